package treefile

import (
	"bytes"
	"cmp"
	"io"
	"unicode"

	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/textfile"
)

// Read reads what [WriteJSON], [WriteRows] or [WriteKnuth] wrote, in any encoding that
// package textfile knows, and verifies it. Rows and Knuth's notation do not state their
// game: Read takes the one, with or without repeats, that has their number of secrets.
//
// Its error is the reader's, an [*Error], a [*textfile.Error], a [*mastermind.LineError],
// or one of [mastermind.Verify], of which [*mastermind.TreeError] is the most likely.
func Read(r io.Reader) (*File, error) { return read(r, nil) }

// ReadFor is [Read] with the problem for a format that does not state it.
func ReadFor(r io.Reader, p mastermind.Problem) (*File, error) { return read(r, &p) }

func read(r io.Reader, rules *mastermind.Problem) (*File, error) {
	data, err := readText(r)
	if err != nil {
		return nil, err
	}
	start := bytes.TrimSpace(data)
	afterNumber := bytes.TrimSpace(bytes.TrimLeftFunc(start, unicode.IsDigit))
	switch {
	case len(afterNumber) < len(start) && bytes.HasPrefix(afterNumber, []byte("(")):
		return readKnuth(data, rules)
	case startsRow(start) || startsRow(afterNumber):
		return readRows(data, rules)
	}
	return readJSON(data)
}

// readText joins its blocks only at the end, so that endless input costs no more memory than the limit.
func readText(r io.Reader) ([]byte, error) {
	var blocks [][]byte
	for size := 0; size <= maxFileBytes; {
		block := make([]byte, 32<<10)
		n, err := io.ReadFull(r, block)
		blocks, size = append(blocks, block[:n]), size+n
		switch {
		case err == nil || size > maxFileBytes:
		case err == io.EOF || err == io.ErrUnexpectedEOF:
			return textfile.Decode(bytes.Join(blocks, nil))
		default:
			return nil, err
		}
	}
	return nil, &Error{Cause: TooLarge, Want: maxFileBytes}
}

func startsRow(text []byte) bool {
	rest := bytes.TrimLeftFunc(text, inCode)
	return len(rest) < len(text) && len(rest) > 1 && rest[0] == ':' && unicode.IsDigit(rune(rest[1]))
}

// readUnder verifies a tree under the given rules, or else under each game of its size until one fits.
func readUnder(rules *mastermind.Problem, pegs, secrets int, tree func(mastermind.Problem) (*mastermind.Node, error)) (*File, error) {
	problems := problemsOfSize(pegs, secrets)
	if rules != nil {
		problems = []mastermind.Problem{*rules}
	}
	var first error
	for _, p := range problems {
		root, err := tree(p)
		if err == nil {
			var strategy *mastermind.Strategy
			strategy, err = mastermind.Verify(p, root)
			if err == nil {
				return &File{Strategy: strategy}, nil
			}
		}
		first = cmp.Or(first, err)
	}
	return nil, cmp.Or(first, error(&Error{Cause: UnknownGame, Got: secrets, Want: pegs}))
}

func problemsOfSize(pegs, secrets int) (problems []mastermind.Problem) {
	for _, g := range []mastermind.Game{{}, {NoRepeats: true}, {NoRepeats: true, RepeatsInGuesses: true}} {
		for g.Pegs, g.Colors = pegs, 1; g.Colors <= mastermind.MaxColors; g.Colors++ {
			if g.Size() == int64(secrets) && g.Validate() == nil {
				problems = append(problems, mastermind.Problem{Game: g})
			}
		}
	}
	return problems
}
