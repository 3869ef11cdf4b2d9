package view

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/internal/preset"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// usualCaps is the highest cap that the list offers. A link may set more.
const usualCaps = 15

type presetChip struct {
	id   string
	name i18n.Message
	game mastermind.Game
}

func named(id string, name i18n.Message, presetName string) presetChip {
	game, _ := preset.Named(presetName)
	return presetChip{id, name, game}
}

func presets() []presetChip {
	return []presetChip{
		{"sample", msgSample, mastermind.Game{Pegs: 3, Colors: 2}},
		named("classic", msgClassic, "classic"), named("bulls", msgBulls, "bulls-and-cows"), named("large", msgLarge, "super"),
	}
}

// morePresets are folded away with the variants.
func morePresets() []presetChip {
	return []presetChip{named("number", msgNumber, "number"), named("bagels", msgBagels, "bagels"), named("number-mind", msgNumberMind, "number-mind")}
}

func goalName(goal mastermindjob.Goal) i18n.Message {
	return map[mastermindjob.Goal]i18n.Message{
		mastermindjob.Optimal: msgOptimal, mastermindjob.WorstCase: msgWorstCase,
		"knuth": msgKnuth, "parts": msgParts, "entropy": msgEntropy, "expected": msgExpected,
	}[goal]
}

// changeRules returns a handler that applies one change to the rules.
func changeRules[T any](p Screen, change func(*game.Rules, T)) func(app.Context, T) {
	return func(_ app.Context, value T) {
		r := p.State.Rules
		change(&r, value)
		p.Step(p.State.WithRules(r))
	}
}

// rulesPanel sets the game. On a phone it folds to one line while a game is played.
type rulesPanel struct {
	app.Compo
	Screen
	Drawing int

	open bool
}

func (p *rulesPanel) Render() app.UI {
	s, lang := p.State, p.Env.Lang
	toggle := app.Button().Type("button").ID("mm-variants").Class("button mm-variants-toggle").Aria("expanded", p.open).
		OnClick(func(app.Context, app.Event) { p.open = !p.open }).
		Body(app.Span().Text(lang.T(msgVariants)), app.Span().Text(lang.T(msgEdgeLabel, msgRules, size(s.Game))))
	return app.Section().Class("mm-rules").DataSet("open", p.open).Aria("label", lang.T(msgRules)).Body(
		p.presetChips(presets(), msgPresets),
		&ui.Stepper{
			Lang: lang, ID: "mm-pegs", Label: lang.T(msgPegs), Value: s.Pegs, Min: 1, Max: mastermind.MaxPegs,
			OnChange: changeRules(p.Screen, func(r *game.Rules, n int) { r.Pegs = n }),
		},
		&ui.Stepper{
			Lang: lang, ID: "mm-colors", Label: lang.T(msgColors), Value: s.Colors, Min: 1, Max: mastermind.MaxColors,
			OnChange: changeRules(p.Screen, func(r *game.Rules, n int) { *r = r.WithColors(n) }),
		},
		ui.Slot(ui.When(s.View == game.Explore, p.firstField)),
		toggle,
		p.variantsPanel(p.open),
	)
}

func (p Screen) presetChips(presets []presetChip, label i18n.Message) app.UI {
	var chips []app.UI
	for _, preset := range presets {
		choose := func(app.Context, app.Event) {
			s := p.State.WithRules(game.Rules{Game: preset.game})
			if s.View == game.Explore {
				s = s.WithFirst("").WithGoal(mastermindjob.Optimal)
			}
			if preset.game != p.State.Game && s.View == game.Explore {
				s = s.WithStart(nil)
			}
			p.Step(s)
		}
		chips = append(chips, app.Button().Type("button").ID("mm-preset-"+preset.id).Class("chip").
			Aria("pressed", p.State.Game == preset.game).OnClick(choose, preset.id).
			Body(app.Strong().Text(size(preset.game)), app.Span().Text(p.Env.T(preset.name))))
	}
	return app.Div().Class("mm-presets").Role("group").Aria("label", p.Env.T(label)).Body(chips...)
}

func (p Screen) firstField() app.UI {
	label := msgFirst
	if len(p.State.Start) > 0 {
		label = msgNext
	}
	field := p.codeField("mm-first", label, p.State.First, nil)
	field.Folded, field.Invalid = true, p.Position.FirstErr != nil && !unfinished(p.Position.FirstErr)
	field.OnInput = func(_ app.Context, text string) { p.TypeIn(field.ID, p.State.WithFirst(text)) }
	if field.Invalid {
		field.Note = explain(p.Env.Lang, p.Position.FirstErr)
	}
	return field
}

// codeField shows the fault under the field, unless it is nil.
func (p Screen) codeField(id string, label i18n.Message, text string, fault error) *peg.Field {
	field := &peg.Field{Lang: p.Env.Lang, ID: id, Label: p.Env.T(label), Game: p.State.Game, Value: text, MaxLength: game.MaxTyped}
	if fault != nil {
		field.Note, field.Invalid = explain(p.Env.Lang, fault), true
	}
	return field
}

// unfinished reports that a code's only fault is that it is still being typed.
func unfinished(err error) bool {
	code, ok := errors.AsType[*mastermind.CodeError](err)
	return ok && code.Cause == mastermind.WrongLength && utf8.RuneCountInString(code.Text) < code.Game.Pegs
}

func (p Screen) variantsPanel(open bool) app.UI {
	s, lang := p.State, p.Env.Lang
	if !open {
		return app.P().Class("mm-variants muted").Text(strings.Join(p.variants(), " · "))
	}
	caps := []ui.Option[int]{{Label: lang.T(msgNoCap)}}
	for n := 1; n <= max(usualCaps, s.MaxGuesses); n++ {
		caps = append(caps, ui.Option[int]{Value: n, Label: lang.T(msgGuessCount, n)})
	}
	var goals []ui.Option[mastermindjob.Goal]
	for _, goal := range mastermindjob.Goals() {
		goals = append(goals, ui.Option[mastermindjob.Goal]{Value: goal, Label: lang.T(goalName(goal))})
	}
	return app.Div().Class("mm-variants row").Body(
		p.presetChips(morePresets(), msgMorePresets),
		p.symbolsPicker(),
		p.ruleSwitches(),
		&ui.Checkbox{
			ID: "mm-consistent", Label: lang.T(msgConsistent), Checked: s.Consistent,
			OnChange: changeRules(p, func(r *game.Rules, on bool) { r.Consistent = on }),
		},
		&ui.Select[int]{
			ID: "mm-max", Label: lang.T(msgCap), Options: caps, Value: s.MaxGuesses,
			OnChange: changeRules(p, func(r *game.Rules, n int) { r.MaxGuesses = n }),
		},
		ui.When(s.View == game.Explore, func() app.UI {
			return &ui.Select[mastermindjob.Goal]{
				ID: "mm-method", Label: lang.T(msgMethod), Options: goals, Value: s.Goal,
				OnChange: func(_ app.Context, goal mastermindjob.Goal) { p.Step(p.State.WithGoal(goal)) },
			}
		}),
	)
}

// variants names the rules that differ from the usual ones.
func (p Screen) variants() (names []string) {
	s := p.State
	names = ruleNames(p.Env.Lang, s.Game)
	add := func(on bool, name i18n.Message, args ...any) {
		if on {
			names = append(names, p.Env.T(name, args...))
		}
	}
	add(s.Consistent, msgConsistent)
	add(s.MaxGuesses > 0, msgAtMost, s.MaxGuesses)
	add(s.View == game.Explore && s.Goal != mastermindjob.Optimal, goalName(s.Goal))
	return names
}

// describe names the problem in one line.
func (p Screen) describe() string {
	parts := append([]string{p.Env.T(msgTitle) + " " + size(p.State.Game)}, p.variants()...)
	for _, turn := range p.State.Start {
		parts = append(parts, p.State.FormatTurns(turn))
	}
	if first := p.Position.Problem.First; first != 0 {
		parts = append(parts, p.Env.T(msgStartsWith, p.State.Format(first)))
	}
	return strings.Join(parts, " · ")
}
