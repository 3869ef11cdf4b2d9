package mastermindjob

import (
	"encoding/binary"
	"errors"
	"slices"

	"github.com/tilemind/tilemind/solver/mastermind"
)

// Packed is a tree in four bytes a node, in pre-order:
//
//	node   = guess (2 bytes, big-endian index in Game.Codes)
//	         1 byte: 0x80 if the guess can win, plus the number of branches
//	         branch...
//	branch = 1 byte: black × 16 + white
//	         node
//
// Browsers store this, so it must not change within a version.
type Packed []byte

const winsBit = 0x80

var errDamaged = errors.New("the packed tree is damaged")

// Pack packs a tree of the game.
func Pack(g mastermind.Game, root *mastermind.Node) Packed {
	return appendNode(make(Packed, 0, 5*root.Secrets), g.Codes(), root)
}

func appendNode(b Packed, codes []mastermind.Code, n *mastermind.Node) Packed {
	index, _ := slices.BinarySearch(codes, n.Guess)
	shape := byte(len(n.Branches))
	if n.Wins {
		shape |= winsBit
	}
	b = append(binary.BigEndian.AppendUint16(b, uint16(index)), shape)
	for _, branch := range n.Branches {
		b = appendNode(append(b, byte(branch.Reply.Black<<4|branch.Reply.White)), codes, branch.Next)
	}
	return b
}

// Unpack rebuilds the tree and its counts in one pass. It checks the form
// only: a tree from outside the worker must also pass [mastermind.Verify].
func (p Packed) Unpack(g mastermind.Game) (*mastermind.Node, error) {
	u := unpacker{rest: p, codes: g.Codes()}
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

func (u *unpacker) node(depth int) *mastermind.Node {
	if len(u.rest) < 3 || depth > mastermind.MaxDepth {
		return nil
	}
	index, shape := int(binary.BigEndian.Uint16(u.rest)), u.rest[2]
	if u.rest = u.rest[3:]; index >= len(u.codes) || shape == 0 {
		return nil
	}
	n := &mastermind.Node{Guess: u.codes[index], Wins: shape&winsBit != 0}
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
