package treefile

import (
	"bufio"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tilemind/tilemind/solver/mastermind"
)

// Knuth's notation gives a position as its number of secrets, and then one of:
//
//	nothing           one or two secrets, which are guessed in order
//	(1123)            a guess that tells them all apart; with x or *, it may leave pairs
//	(1123: a, b; c)   a guess and the position after each reply: black pegs rise
//	                  from one semicolon to the next, and white pegs fall within
//	A                 a name, which a later "A = (...)" defines
//
// Knuth lists the reply of one white peg beside black ones alone, which cannot
// occur. Later papers and mmstrat leave it out.

// knuthReplies returns the replies with so many black pegs, in the order of the notation.
func knuthReplies(g mastermind.Game, black int) (replies []mastermind.Reply) {
	most := g.Pegs - black
	if g.BlackOnly || most == 1 {
		most = 0
	}
	for white := most; white >= 0; white-- {
		replies = append(replies, mastermind.Reply{Black: black, White: white})
	}
	return replies
}

// WriteKnuth writes the tree in the notation of Knuth's "The Computer as Master Mind".
func WriteKnuth(w io.Writer, s *mastermind.Strategy) error {
	k := knuthWriter{out: bufio.NewWriter(w), game: s.Problem.Game, root: s.Tree}
	k.write(strconv.Itoa(s.Secrets))
	k.guess(s.Tree)
	for i, node := range k.named {
		k.out.WriteString("\n\n")
		k.column = 0
		k.write(knuthName(i) + " = ")
		k.guess(node)
	}
	k.out.WriteString("\n")
	return k.out.Flush()
}

type knuthWriter struct {
	out    *bufio.Writer
	game   mastermind.Game
	root   *mastermind.Node
	named  []*mastermind.Node
	column int
}

func knuthName(i int) string { return strings.Repeat(string(rune('A'+i%26)), 1+i/26) }

func (k *knuthWriter) write(text string) {
	k.out.WriteString(text)
	k.column += len(text)
}

func (k *knuthWriter) separate(mark string) {
	const width = 80
	k.write(mark)
	if k.column > width {
		k.out.WriteString("\n   ")
		k.column = 3
	}
	k.write(" ")
}

// obvious reports whether a node guesses its one or two secrets in order.
func obvious(node *mastermind.Node) bool {
	return node.Total == 1 || node.Total == 3 && node.Secrets == 2 && node.Guess < node.Branches[0].Next.Guess
}

func (k *knuthWriter) guess(node *mastermind.Node) {
	const leastNamed = 12
	k.write("(" + k.game.Format(node.Guess))
	defer k.write(")")
	if !slices.ContainsFunc(node.Branches, func(b mastermind.Branch) bool { return b.Next.Total > 1 }) {
		return
	}
	mark := ":"
	for black := range k.game.Pegs + 1 {
		for _, reply := range knuthReplies(k.game, black) {
			k.separate(mark)
			mark = ","
			next := node.Next(reply)
			switch {
			case reply == k.game.Win() && node.Wins:
				k.write("1")
			case next == nil:
				k.write("0")
			case obvious(next):
				k.write(strconv.Itoa(next.Secrets))
			case node == k.root && next.Secrets >= leastNamed:
				k.write(strconv.Itoa(next.Secrets) + knuthName(len(k.named)))
				k.named = append(k.named, next)
			default:
				k.write(strconv.Itoa(next.Secrets))
				k.guess(next)
			}
		}
		mark = ";"
	}
}

// knuthPosition is a position as it is written.
type knuthPosition struct {
	offset  int
	secrets int
	name    string
	guess   string            // with its x, if it has one
	next    [][]knuthPosition // by black pegs
}

type knuthReader struct {
	text  []byte
	rest  string
	nodes int
	names map[string]knuthPosition
	game  mastermind.Game
}

func (k *knuthReader) offset() int { return len(k.text) - len(k.rest) }

func (k *knuthReader) fault(cause Cause, offset int) *Error {
	line, _, _ := strings.Cut(string(k.text[offset:min(offset+64, len(k.text))]), "\n")
	return &Error{Cause: cause, Line: lineAt(k.text, offset), Text: excerpt([]byte(strings.TrimSpace(line)))}
}

// take skips spaces, and then reads the characters that pass a test.
func (k *knuthReader) take(test func(rune) bool) string {
	from := strings.TrimLeftFunc(k.rest, unicode.IsSpace)
	k.rest = strings.TrimLeftFunc(from, test)
	return from[:len(from)-len(k.rest)]
}

func (k *knuthReader) accept(mark string) (found bool) {
	k.rest, found = strings.CutPrefix(strings.TrimLeftFunc(k.rest, unicode.IsSpace), mark)
	return found
}

func inCode(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == mastermind.Blank }

func (k *knuthReader) position(depth int) (p knuthPosition, err error) {
	digits := k.take(unicode.IsDigit)
	p.offset = k.offset() - len(digits)
	p.secrets, err = strconv.Atoi(digits)
	if err != nil {
		return p, k.fault(NotKnuth, p.offset)
	}
	if k.accept("(") {
		return p, k.guess(&p, depth)
	}
	if depth > 0 {
		p.name = k.take(unicode.IsLetter)
	}
	return p, nil
}

// guess reads what follows an opening bracket.
func (k *knuthReader) guess(p *knuthPosition, depth int) error {
	k.nodes++
	switch {
	case depth == mastermind.MaxDepth:
		return &Error{Cause: TooDeep, Line: lineAt(k.text, k.offset()), Want: mastermind.MaxDepth}
	case k.nodes > maxNodes:
		return &Error{Cause: TooManyNodes, Want: maxNodes}
	}
	p.guess = k.take(inCode)
	k.accept("*")
	for more := k.accept(":"); more && len(p.next) <= mastermind.MaxPegs; more = k.accept(";") {
		var row []knuthPosition
		for more := true; more && len(row) <= mastermind.MaxPegs; more = k.accept(",") {
			next, err := k.position(depth + 1)
			if err != nil {
				return err
			}
			row = append(row, next)
		}
		p.next = append(p.next, row)
	}
	if p.guess == "" || !k.accept(")") {
		return k.fault(NotKnuth, k.offset())
	}
	return nil
}

// readKnuth reads the root and the definitions after it, and then plays them.
func readKnuth(text []byte, rules *mastermind.Problem) (*File, error) {
	k := knuthReader{text: text, rest: string(text), names: map[string]knuthPosition{}}
	root, err := k.position(0)
	for err == nil && strings.TrimSpace(k.rest) != "" {
		name := k.take(unicode.IsLetter)
		p := knuthPosition{offset: k.offset() - len(name)}
		if _, twice := k.names[name]; twice {
			return nil, &Error{Cause: RepeatedKey, Line: lineAt(k.text, p.offset), Key: excerpt([]byte(name))}
		}
		if name == "" || !k.accept("=") || !k.accept("(") {
			return nil, k.fault(NotKnuth, p.offset)
		}
		err = k.guess(&p, 1)
		k.names[name] = p
	}
	if err != nil {
		return nil, err
	}
	return readUnder(rules, len([]rune(strings.TrimSuffix(root.guess, "x"))), root.secrets, func(p mastermind.Problem) (*mastermind.Node, error) {
		secrets, err := p.Secrets()
		if err != nil {
			return nil, err
		}
		k.game = p.Game
		return k.node(root, secrets, 0)
	})
}

// node plays a position's secrets, to fill in the guesses that the notation leaves out.
func (k *knuthReader) node(p knuthPosition, secrets []mastermind.Code, depth int) (*mastermind.Node, error) {
	if p.secrets != len(secrets) {
		return nil, &Error{Cause: WrongFigure, Line: lineAt(k.text, p.offset), Key: "secrets", Got: p.secrets, Want: len(secrets)}
	}
	if p.name != "" {
		defined, found := k.names[p.name]
		if !found {
			return nil, k.fault(NoGuess, p.offset)
		}
		p = defined
	}
	switch {
	case depth == mastermind.MaxDepth:
		return nil, &Error{Cause: TooDeep, Line: lineAt(k.text, p.offset), Want: mastermind.MaxDepth}
	case p.guess == "" && (len(secrets) > 2 || len(secrets) == 0):
		return nil, k.fault(NoGuess, p.offset)
	}
	node := &mastermind.Node{Guess: secrets[0]}
	if p.guess != "" {
		text := p.guess
		if len([]rune(text)) > k.game.Pegs {
			text = strings.TrimSuffix(text, "x")
		}
		guess, err := k.game.ParseCode(text)
		if err != nil {
			return nil, &mastermind.LineError{Line: lineAt(k.text, p.offset), Err: err}
		}
		node.Guess = guess
	}
	return node, k.branch(node, p, secrets, depth)
}

func (k *knuthReader) branch(node *mastermind.Node, p knuthPosition, secrets []mastermind.Code, depth int) error {
	var cells [mastermind.MaxPegs + 1][mastermind.MaxPegs + 1][]mastermind.Code
	for _, secret := range secrets {
		r := k.game.Score(node.Guess, secret)
		cells[r.Black][r.White] = append(cells[r.Black][r.White], secret)
	}
	if p.next != nil && len(p.next) != k.game.Pegs+1 {
		return k.fault(NotKnuth, p.offset)
	}
	for black := range k.game.Pegs + 1 {
		replies := knuthReplies(k.game, black)
		var row []knuthPosition
		if p.next != nil {
			row = p.next[black]
			if black == k.game.Pegs-1 && len(row) == 2 && row[0].secrets == 0 {
				row = row[1:]
			}
			if len(row) != len(replies) {
				return k.fault(NotKnuth, row[0].offset)
			}
		}
		for i, reply := range replies {
			cell := cells[black][reply.White]
			next := knuthPosition{offset: p.offset, secrets: len(cell)}
			if row != nil {
				next = row[i]
			}
			if next.secrets == len(cell) && (len(cell) == 0 || reply == k.game.Win()) {
				continue
			}
			child, err := k.node(next, cell, depth+1)
			if err != nil {
				return err
			}
			node.Branches = append(node.Branches, mastermind.Branch{Reply: reply, Next: child})
		}
	}
	return nil
}
