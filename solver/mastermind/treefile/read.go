package treefile

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/textfile"
)

// maxFileBytes is the size of the largest file that [Read] takes. The rows of the
// largest game take about 80 MB.
const maxFileBytes = 128 << 20

// maxNodes is ample: a strategy has little more than one node for each secret.
const maxNodes = 2 * mastermind.MaxSecrets

// maxString leaves room for a note under a key of the user's own.
const maxString = textfile.MaxLine

// A File is a saved strategy that has been read and verified.
type File struct {
	// Strategy holds what replaying every secret shows. That is no proof that
	// the tree is optimal, so it is never Proven and its LowerBound is 0.
	Strategy *mastermind.Strategy
	// ClaimsProven is the file's word. Only a new search or a certificate can confirm it.
	ClaimsProven bool
}

func readJSON(data []byte) (*File, error) {
	doc, err := decode(data)
	if err != nil {
		return nil, err
	}
	method, err := mastermind.ParseMethod(cmp.Or(doc.Method, mastermind.Optimal.String()))
	if err != nil {
		return nil, &Error{Cause: BadValue, Key: "method"}
	}
	problem, err := doc.problem()
	if err != nil {
		return nil, err
	}
	tree, err := doc.Tree.node(problem.Game, make([]mastermind.Turn, 0, mastermind.MaxDepth))
	if err != nil {
		return nil, err
	}
	strategy, err := mastermind.Verify(problem, tree)
	if err != nil {
		return nil, err
	}
	strategy.Method = method
	return doc.compare(strategy)
}

// document mirrors the JSON. A nil pointer is a key that is not there.
type document struct {
	Version          *int      `json:"version"`
	Pegs             *int      `json:"pegs"`
	Colors           *int      `json:"colors"`
	NoRepeats        bool      `json:"no_repeats"`
	RepeatsInGuesses bool      `json:"repeats_in_guesses"`
	NoLeadingZero    bool      `json:"no_leading_zero"`
	Blanks           bool      `json:"blanks"`
	BlackOnly        bool      `json:"black_only"`
	Symbols          string    `json:"symbols"`
	Consistent       bool      `json:"consistent"`
	MaxGuesses       int       `json:"max_guesses"`
	After            []string  `json:"after"`
	First            string    `json:"first"`
	Method           string    `json:"method"`
	Total            *int      `json:"total"`
	Secrets          *int      `json:"secrets"`
	Depth            *int      `json:"depth"`
	Proven           bool      `json:"proven"`
	LowerBound       *int      `json:"lower_bound"`
	Lengths          []int     `json:"lengths"`
	Tree             *jsonNode `json:"tree"`
}

type jsonNode struct {
	Guess string               `json:"guess"`
	Next  map[string]*jsonNode `json:"next"`
}

func decode(data []byte) (*document, error) {
	if err := checkShape(data); err != nil {
		return nil, err
	}
	var doc document
	err := json.Unmarshal(data, &doc)
	// A newer format may have other types, so its version matters more than they do.
	if doc.Version != nil && *doc.Version > variantsVersion {
		return nil, &Error{Cause: NewerVersion, Got: *doc.Version, Want: variantsVersion}
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, syntaxError(data, syntax)
	}
	if kind, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && kind.Field != "" {
		key := kind.Field[strings.LastIndexByte(kind.Field, '.')+1:]
		return nil, &Error{Cause: BadValue, Line: lineAt(data, int(kind.Offset)-1), Key: key}
	}
	// What is left of err is JSON that is not an object, and so has no version.
	switch {
	case doc.Version == nil:
		return nil, &Error{Cause: MissingKey, Key: "version"}
	case doc.Pegs == nil:
		return nil, &Error{Cause: MissingKey, Key: "pegs"}
	case doc.Colors == nil:
		return nil, &Error{Cause: MissingKey, Key: "colors"}
	case doc.Tree == nil:
		return nil, &Error{Cause: MissingKey, Key: "tree"}
	case *doc.Version < 1:
		return nil, &Error{Cause: BadValue, Key: "version"}
	case doc.LowerBound != nil && *doc.LowerBound < 0:
		return nil, &Error{Cause: BadValue, Key: "lower_bound"}
	case doc.MaxGuesses < 0:
		return nil, &Error{Cause: BadValue, Key: "max_guesses"}
	case max(len(doc.After), len(doc.Lengths)) > mastermind.MaxDepth:
		return nil, &Error{Cause: TooDeep, Want: mastermind.MaxDepth}
	}
	return &doc, checkRepeats(data)
}

func (d *document) problem() (p mastermind.Problem, err error) {
	p.Game = mastermind.Game{Pegs: *d.Pegs, Colors: *d.Colors, NoRepeats: d.NoRepeats}
	if *d.Version >= variantsVersion {
		// In version 1 these are keys of the user's own.
		p.RepeatsInGuesses, p.NoLeadingZero, p.Blanks, p.BlackOnly, p.Symbols = d.RepeatsInGuesses, d.NoLeadingZero, d.Blanks, d.BlackOnly, d.Symbols
	}
	p.Consistent, p.MaxGuesses = d.Consistent, d.MaxGuesses
	if err := p.Validate(); err != nil {
		return p, err
	}
	for _, text := range d.After {
		turn, err := p.ParseTurn(text)
		if err != nil {
			return p, &Error{Cause: BadValue, Key: "after"}
		}
		p.After = append(p.After, turn)
	}
	if d.First != "" {
		p.First, err = p.ParseCode(d.First)
		if err != nil {
			return p, &Error{Cause: BadValue, Key: "first"}
		}
	}
	return p, nil
}

// node converts a subtree. A null stays nil, for Verify to name the lost secret.
func (n *jsonNode) node(game mastermind.Game, path []mastermind.Turn) (*mastermind.Node, error) {
	if n == nil {
		return nil, nil
	}
	guess, err := game.ParseCode(n.Guess)
	if err != nil {
		return nil, &Error{Cause: BadValue, Key: "guess", Path: path, Game: game}
	}
	node := &mastermind.Node{Guess: guess}
	for _, reply := range slices.Sorted(maps.Keys(n.Next)) {
		turn, err := game.ParseTurn(n.Guess + ":" + reply)
		if err != nil || strings.Trim(reply, "0123456789") != "," && !game.BlackOnly {
			return nil, &Error{Cause: BadValue, Key: "next", Path: path, Game: game}
		}
		next, err := n.Next[reply].node(game, append(path, turn))
		if err != nil {
			return nil, err
		}
		node.Branches = append(node.Branches, mastermind.Branch{Reply: turn.Reply, Next: next})
	}
	return node, nil
}

// compare holds the figures that the file states against those of its tree.
func (d *document) compare(s *mastermind.Strategy) (*File, error) {
	type figure struct {
		key    string
		stated *int
		actual int
	}
	figures := []figure{{"total", d.Total, s.Total}, {"secrets", d.Secrets, s.Secrets}, {"depth", d.Depth, s.Depth}}
	if d.Lengths != nil {
		var stated, actual [mastermind.MaxDepth]int
		copy(stated[:], d.Lengths)
		copy(actual[:], s.Tree.Lengths())
		for i := range stated {
			figures = append(figures, figure{"lengths[" + strconv.Itoa(i) + "]", &stated[i], actual[i]})
		}
	}
	for _, f := range figures {
		if f.stated != nil && *f.stated != f.actual {
			return nil, &Error{Cause: WrongFigure, Key: f.key, Got: *f.stated, Want: f.actual}
		}
	}
	if bound := d.LowerBound; bound != nil && (*bound > s.Total || d.Proven && *bound < s.Total) {
		return nil, &Error{Cause: FalseClaim, Got: *bound, Want: s.Total}
	}
	return &File{Strategy: s, ClaimsProven: d.Proven}, nil
}
