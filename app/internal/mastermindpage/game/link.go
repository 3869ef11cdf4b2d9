package game

import (
	"cmp"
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
	Route = "/mastermind"
	// MaxTyped is the most characters in a field of codes, or in a seed.
	MaxTyped = 40
	// maxAt has room for the path to the deepest node.
	maxAt = 4 * mastermind.MaxDepth
	// noTurns stands for an empty list of turns.
	noTurns = "none"
)

// The causes of a [badValue] that are not the solver's.
var (
	ErrGivenTwice = errors.New("given twice")
	ErrTooLong    = errors.New("too long")
	ErrNoSeed     = errors.New("guesses without a seed")
)

// BadValue is a parameter that could not be read. Either cause says why, or
// Allowed lists what it may be.
type BadValue struct {
	Name, Value, Allowed string
	Cause                error
}

func (e *BadValue) Error() string { return e.Name + " cannot be " + strconv.Quote(e.Value) }

// Query writes the state, and leaves out what has its usual value.
func (s State) Query() string {
	var q queryWriter
	if s.View != Explore {
		q.add("view", string(s.View))
	}
	q.add("pegs", strconv.Itoa(s.Pegs))
	q.add("colors", strconv.Itoa(s.Colors))
	q.add("symbols", s.Symbols)
	for _, rule := range linkSwitches(&s.Game) {
		q.flag(rule.name, *rule.on)
	}
	q.flag("consistent", s.Consistent)
	if s.MaxGuesses > 0 {
		q.add("max", strconv.Itoa(s.MaxGuesses))
	}
	own, other, otherName := s.linkTurns()
	for _, turn := range *own {
		q.add("after", s.FormatTurns(turn))
	}
	if !slices.Equal(*own, *other) {
		q.add(otherName, cmp.Or(s.FormatTurns(*other...), noTurns))
	}
	q.add("first", s.First)
	if s.Goal != mastermindjob.Optimal {
		q.add("method", string(s.Goal))
	}
	q.add("file", s.File)
	q.add("secret", s.Secret)
	q.add("at", s.at)
	q.add("seed", s.Round.Seed)
	q.add("order", s.Round.order)
	for _, guess := range s.Round.Guesses {
		q.add("guess", s.Format(guess))
	}
	for _, turn := range s.Round.hints {
		q.add("hint", strconv.Itoa(turn))
	}
	q.flag("gaveup", s.Round.GaveUp)
	return strings.Join(q, "&")
}

// linkTurns returns the turns that a link calls "after", and those of the other view with their name.
func (s *State) linkTurns() (own, other *[]mastermind.Turn, otherName string) {
	if s.View == Explore {
		return &s.Start, &s.After, "rows"
	}
	return &s.After, &s.Start, "start"
}

type linkSwitch struct {
	name string
	on   *bool
}

func linkSwitches(g *mastermind.Game) []linkSwitch {
	return []linkSwitch{
		{"norepeats", &g.NoRepeats},
		{"repeatsinguesses", &g.RepeatsInGuesses},
		{"noleadingzero", &g.NoLeadingZero},
		{"blanks", &g.Blanks},
		{"blackonly", &g.BlackOnly},
	}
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

// ParseLink reads a query. With an error it still returns all that it could read.
func ParseLink(query string) (State, error) {
	values, err := ui.ParseLink(query)
	r, s := queryReader{values, err}, NewState()
	s.View = choice(&r, "view", []View{Explore, Assist, Play})
	s.Pegs = r.number("pegs", r.one("pegs"), s.Pegs, 1, mastermind.MaxPegs)
	s.Colors = r.number("colors", r.one("colors"), s.Colors, 1, mastermind.MaxColors)
	s.Game = r.symbols(s.Game)
	for _, rule := range linkSwitches(&s.Game) {
		*rule.on = r.flag(rule.name)
	}
	s.Consistent = r.flag("consistent")
	s.MaxGuesses = r.number("max", r.one("max"), 0, 0, mastermind.MaxDepth)
	own, other, otherName := s.linkTurns()
	*own = r.turns(s.Game, "after", r.values["after"])
	switch text := r.one(otherName); text {
	case "":
		*other = *own
	case noTurns:
	default:
		*other = r.turns(s.Game, otherName, strings.Fields(text))
	}
	s.Goal = choice(&r, "method", mastermindjob.Goals())
	s.First, s.Secret = r.text("first", MaxTyped), r.text("secret", MaxTyped)
	s.at, s.File = r.text("at", maxAt), r.text("file", MaxTyped)
	s.Round = r.round(s.Rules)
	return s, r.err
}

// queryReader keeps the first fault that it meets.
type queryReader struct {
	values url.Values
	err    error
}

func (r *queryReader) refuse(bad BadValue) {
	if r.err == nil {
		bad.Value = Clip(bad.Value, MaxTyped)
		r.err = &bad
	}
}

func (r *queryReader) one(name string) string {
	if all := slices.Compact(r.values[name]); len(all) > 1 {
		r.refuse(BadValue{Name: name, Value: all[1], Cause: ErrGivenTwice})
	}
	return r.values.Get(name)
}

func (r *queryReader) text(name string, most int) string {
	text := r.one(name)
	if Clip(text, most) != text {
		r.refuse(BadValue{Name: name, Value: text, Cause: ErrTooLong})
	}
	return Clip(text, most)
}

func (r *queryReader) number(name, text string, usual, least, most int) int {
	if text == "" {
		return usual
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		r.refuse(BadValue{Name: name, Value: text, Allowed: strconv.Itoa(least) + "–" + strconv.Itoa(most)})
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
		r.refuse(BadValue{Name: name, Value: text, Allowed: strings.Join(names, " / ")})
	}
	return options[0]
}

// symbols names the colours, and counts them if the link does not.
func (r *queryReader) symbols(g mastermind.Game) mastermind.Game {
	text := r.text("symbols", MaxTyped)
	if text == "" {
		return g
	}
	named := mastermind.Game{Pegs: 1}.WithSymbols(text)
	if r.values.Has("colors") && named.Colors != g.Colors {
		named.Colors, named.Symbols = g.Colors, text
	}
	if err := named.Validate(); err != nil {
		r.refuse(BadValue{Name: "symbols", Value: text, Cause: err})
		return g
	}
	return g.WithSymbols(text)
}

// turns stops at the first that it cannot read, because the later ones mean
// nothing without it. A reply that cannot occur is read: Assist repairs it.
func (r *queryReader) turns(g mastermind.Game, name string, texts []string) (turns []mastermind.Turn) {
	for _, text := range texts {
		turn, err := parseTurn(g, text)
		if err == nil && len(turns) == MaxTurns {
			err = mastermindjob.ErrTooManyTurns
		}
		if err != nil {
			r.refuse(BadValue{Name: name, Value: text, Cause: err})
			break
		}
		turns = append(turns, turn)
	}
	return turns
}

func (r *queryReader) round(by Rules) Round {
	played := Round{Seed: r.text("seed", MaxTyped)}
	if played.Seed == "" {
		if r.values.Has("guess") {
			r.refuse(BadValue{Name: "guess", Value: r.values.Get("guess"), Cause: ErrNoSeed})
		}
		return played
	}
	sorted := func(symbols string) []rune { return slices.Sorted(slices.Values([]rune(strings.ToUpper(symbols)))) }
	if order := r.one("order"); slices.Equal(sorted(order), sorted(by.Alphabet())) {
		played.order = order
	} else if order != "" {
		r.refuse(BadValue{Name: "order", Value: order, Cause: &mastermind.GameError{Game: by.Game, Cause: mastermind.BadSymbols}})
	}
	for _, text := range r.values["guess"] {
		var err error
		played, err = played.WithGuess(by, text)
		if err != nil {
			r.refuse(BadValue{Name: "guess", Value: text, Cause: err})
			break
		}
	}
	for _, text := range r.values["hint"] {
		if turn := r.number("hint", text, 0, 1, len(played.Guesses)+1); turn > 0 && !played.Hinted(turn) {
			played.hints = append(played.hints, turn)
		}
	}
	played.GaveUp = r.flag("gaveup")
	return played
}

// EscapeStray makes a query that was edited by hand fit for an address.
func EscapeStray(query string) string { return strings.ReplaceAll(query, "#", "%23") }
