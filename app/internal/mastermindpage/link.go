package mastermindpage

import (
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mastermind"
)

const (
	route = "/mastermind"
	// maxTyped is the most characters in a field of codes, or in a seed.
	maxTyped = 40
	// maxAt has room for the path to the deepest node.
	maxAt = 4 * mastermind.MaxDepth
)

// The causes of a [badValue] that are not the solver's.
var (
	errGivenTwice = errors.New("given twice")
	errTooLong    = errors.New("too long")
	errNoSeed     = errors.New("guesses without a seed")
)

// badValue is a parameter that could not be read. Either cause says why, or
// allowed lists what it may be.
type badValue struct {
	name, value, allowed string
	cause                error
}

func (e *badValue) Error() string { return e.name + " cannot be " + strconv.Quote(e.value) }

// query writes the state, and leaves out what has its usual value.
func (s state) query() string {
	var q queryWriter
	if s.view != explore {
		q.add("view", string(s.view))
	}
	q.add("pegs", strconv.Itoa(s.Pegs))
	q.add("colors", strconv.Itoa(s.Colors))
	q.flag("norepeats", s.NoRepeats)
	q.flag("consistent", s.consistent)
	if s.maxGuesses > 0 {
		q.add("max", strconv.Itoa(s.maxGuesses))
	}
	for _, turn := range s.after {
		q.add("after", turn.String())
	}
	q.add("first", s.first)
	if s.goal != mastermindjob.Optimal {
		q.add("method", string(s.goal))
	}
	q.add("file", s.file)
	q.add("secret", s.secret)
	q.add("at", s.at)
	q.add("seed", s.round.seed)
	for _, guess := range s.round.guesses {
		q.add("guess", guess.String())
	}
	for _, turn := range s.round.hints {
		q.add("hint", strconv.Itoa(turn))
	}
	q.flag("gaveup", s.round.gaveUp)
	return strings.Join(q, "&")
}

type queryWriter []string

// Colons and commas are legal in a query, and turns read better with them.
var keepPunctuation = strings.NewReplacer("%3A", ":", "%2C", ",")

func (q *queryWriter) add(name, value string) {
	if value != "" {
		*q = append(*q, name+"="+keepPunctuation.Replace(url.QueryEscape(value)))
	}
}

func (q *queryWriter) flag(name string, on bool) {
	if on {
		q.add(name, "1")
	}
}

// parseLink reads a query. With an error it still returns all that it could read.
func parseLink(query string) (state, error) {
	values, err := ui.ParseLink(query)
	r, s := queryReader{values, err}, newState()
	s.view = choice(&r, "view", []view{explore, assist, play})
	s.Pegs = r.number("pegs", r.one("pegs"), s.Pegs, 1, mastermind.MaxPegs)
	s.Colors = r.number("colors", r.one("colors"), s.Colors, 1, mastermind.MaxColors)
	s.NoRepeats, s.consistent = r.flag("norepeats"), r.flag("consistent")
	s.maxGuesses = r.number("max", r.one("max"), 0, 0, mastermind.MaxDepth)
	s.after = r.turns(s.Game)
	s.goal = choice(&r, "method", mastermindjob.Goals())
	s.first, s.secret = r.text("first", maxTyped), r.text("secret", maxTyped)
	s.at, s.file = r.text("at", maxAt), r.text("file", maxTyped)
	s.round = r.round(s.rules)
	return s, r.err
}

// queryReader keeps the first fault that it meets.
type queryReader struct {
	values url.Values
	err    error
}

func (r *queryReader) refuse(bad badValue) {
	if r.err == nil {
		bad.value = clip(bad.value, maxTyped)
		r.err = &bad
	}
}

func (r *queryReader) one(name string) string {
	if all := slices.Compact(r.values[name]); len(all) > 1 {
		r.refuse(badValue{name: name, value: all[1], cause: errGivenTwice})
	}
	return r.values.Get(name)
}

func (r *queryReader) text(name string, most int) string {
	text := r.one(name)
	if clip(text, most) != text {
		r.refuse(badValue{name: name, value: text, cause: errTooLong})
	}
	return clip(text, most)
}

func (r *queryReader) number(name, text string, usual, least, most int) int {
	if text == "" {
		return usual
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		r.refuse(badValue{name: name, value: text, allowed: strconv.Itoa(least) + "–" + strconv.Itoa(most)})
		return usual
	}
	return n
}

func (r *queryReader) flag(name string) bool { return choice(r, name, []string{"0", "1"}) == "1" }

// choice returns one of the options, the first if the link names none.
func choice[T ~string](r *queryReader, name string, options []T) T {
	text := r.one(name)
	if value := T(strings.ToLower(text)); slices.Contains(options, value) {
		return value
	}
	if text != "" {
		var names []string
		for _, option := range options {
			names = append(names, string(option))
		}
		r.refuse(badValue{name: name, value: text, allowed: strings.Join(names, " / ")})
	}
	return options[0]
}

// turns stops at the first that it cannot read, because the later ones mean
// nothing without it. A reply that cannot occur is read: Assist repairs it.
func (r *queryReader) turns(g mastermind.Game) (turns []mastermind.Turn) {
	for _, text := range r.values["after"] {
		turn, err := parseTurn(g, text)
		if err == nil && len(turns) == maxTurns {
			err = mastermindjob.ErrTooManyTurns
		}
		if err != nil {
			r.refuse(badValue{name: "after", value: text, cause: err})
			break
		}
		turns = append(turns, turn)
	}
	return turns
}

func (r *queryReader) round(by rules) round {
	played := round{seed: r.text("seed", maxTyped)}
	if played.seed == "" {
		if r.values.Has("guess") {
			r.refuse(badValue{name: "guess", value: r.values.Get("guess"), cause: errNoSeed})
		}
		return played
	}
	for _, text := range r.values["guess"] {
		var err error
		if played, err = played.withGuess(by, text); err != nil {
			r.refuse(badValue{name: "guess", value: text, cause: err})
			break
		}
	}
	for _, text := range r.values["hint"] {
		if turn := r.number("hint", text, 0, 1, len(played.guesses)+1); turn > 0 && !played.hinted(turn) {
			played.hints = append(played.hints, turn)
		}
	}
	played.gaveUp = r.flag("gaveup")
	return played
}

// escapeStray makes a query that was edited by hand fit for an address.
func escapeStray(query string) string { return strings.ReplaceAll(query, "#", "%23") }
