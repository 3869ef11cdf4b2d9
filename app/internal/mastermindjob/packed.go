package mastermindjob

import (
	"encoding/binary"
	"errors"
	"slices"

	"github.com/tilemind/tilemind/solver/mastermind"
)

// Packed is a tree in four bytes a node, in pre-order:
//
//	node   = guess (2 bytes, big-endian index in Game.Codes; see shortIndexes)
//	         1 byte: 0x80 if the guess can win, plus the number of branches
//	         branch...
//	branch = 1 byte: black × 16 + white
//	         node
//
// Browsers store this, so it must not change within a version.
type Packed []byte

const winsBit = 0x80

var errDamaged = errors.New("the packed tree is damaged")

// shortIndexes returns the codes that two bytes can index. In a game with more, or
// with guesses that are no secrets, it returns nil, and a guess is its four bytes.
func shortIndexes(g mastermind.Game) []mastermind.Code {
	if g.Size() > 1<<16 || g.GuessCount() != g.Size() {
		return nil
	}
	return g.Codes()
}

// Pack packs a tree of the game.
func Pack(g mastermind.Game, root *mastermind.Node) Packed {
	return appendNode(make(Packed, 0, 5*root.Secrets), shortIndexes(g), root)
}

func appendNode(b Packed, codes []mastermind.Code, n *mastermind.Node) Packed {
	if index, short := slices.BinarySearch(codes, n.Guess); short {
		b = binary.BigEndian.AppendUint16(b, uint16(index))
	} else {
		b = binary.BigEndian.AppendUint32(b, uint32(n.Guess))
	}
	shape := byte(len(n.Branches))
	if n.Wins {
		shape |= winsBit
	}
	b = append(b, shape)
	for _, branch := range n.Branches {
		b = appendNode(append(b, byte(branch.Reply.Black<<4|branch.Reply.White)), codes, branch.Next)
	}
	return b
}

// Unpack rebuilds the tree and its counts in one pass. It checks the form
// only: a tree from outside the worker must also pass [mastermind.Verify].
func (p Packed) Unpack(g mastermind.Game) (*mastermind.Node, error) {
	u := unpacker{rest: p, codes: shortIndexes(g)}
	root := u.node(1)
	if root == nil || len(u.rest) > 0 {
		return nil, errDamaged
	}
	return root, nil
}

type unpacker struct {
	rest  Packed
	codes []mastermind.Code
}

// guess returns zero if there is none.
func (u *unpacker) guess() (guess mastermind.Code) {
	switch {
	case u.codes == nil && len(u.rest) >= 4:
		guess, u.rest = mastermind.Code(binary.BigEndian.Uint32(u.rest)), u.rest[4:]
	case len(u.rest) >= 2 && int(binary.BigEndian.Uint16(u.rest)) < len(u.codes):
		guess, u.rest = u.codes[binary.BigEndian.Uint16(u.rest)], u.rest[2:]
	}
	return guess
}

func (u *unpacker) node(depth int) *mastermind.Node {
	guess := u.guess()
	if guess == 0 || len(u.rest) == 0 || u.rest[0] == 0 || depth > mastermind.MaxDepth {
		return nil
	}
	shape := u.rest[0]
	u.rest = u.rest[1:]
	n := &mastermind.Node{Guess: guess, Wins: shape&winsBit != 0}
	if n.Wins {
		n.Secrets = 1
	}
	for range shape &^ winsBit {
		branch := u.branch(depth)
		if branch.Next == nil {
			return nil
		}
		n.Branches = append(n.Branches, branch)
		n.Secrets += branch.Next.Secrets
		n.Total += branch.Next.Total
	}
	n.Total += n.Secrets
	return n
}

func (u *unpacker) branch(depth int) mastermind.Branch {
	if len(u.rest) == 0 {
		return mastermind.Branch{}
	}
	reply := mastermind.Reply{Black: int(u.rest[0] >> 4), White: int(u.rest[0] & 15)}
	u.rest = u.rest[1:]
	return mastermind.Branch{Reply: reply, Next: u.node(depth + 1)}
}
