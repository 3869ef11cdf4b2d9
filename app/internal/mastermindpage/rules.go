package mastermindpage

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// usualCaps is the highest cap that the list offers. A link may set more.
const usualCaps = 15

type preset struct {
	id   string
	name i18n.Message
	game mastermind.Game
}

func presets() []preset {
	return []preset{
		{"sample", msgSample, mastermind.Game{Pegs: 3, Colors: 2}},
		{"classic", msgClassic, classic()},
		{"bulls", msgBulls, mastermind.Game{Pegs: 4, Colors: 10, NoRepeats: true}},
		{"large", msgLarge, mastermind.Game{Pegs: 5, Colors: 8}},
	}
}

func goalName(goal mastermindjob.Goal) i18n.Message {
	return map[mastermindjob.Goal]i18n.Message{
		mastermindjob.Optimal: msgOptimal, mastermindjob.WorstCase: msgWorstCase,
		"knuth": msgKnuth, "parts": msgParts, "entropy": msgEntropy, "expected": msgExpected,
	}[goal]
}

// changeRules returns a handler that applies one change to the rules.
func changeRules[T any](p *page, change func(*rules, T)) func(app.Context, T) {
	return func(_ app.Context, value T) {
		r := p.state.rules
		change(&r, value)
		p.step(p.state.withRules(r))
	}
}

func (p *page) rulesPanel() app.UI {
	s, lang := p.state, p.Env.Lang
	toggle := app.Button().Type("button").ID("mm-variants").Class("button mm-variants-toggle").Aria("expanded", p.variantsOpen).
		OnClick(func(app.Context, app.Event) { p.variantsOpen = !p.variantsOpen }).Text(lang.T(msgVariants))
	return app.Section().Class("mm-rules").Aria("label", lang.T(msgRules)).Body(
		p.presetChips(),
		&ui.Stepper{
			Lang: lang, ID: "mm-pegs", Label: lang.T(msgPegs), Value: s.Pegs, Min: 1, Max: mastermind.MaxPegs,
			OnChange: changeRules(p, func(r *rules, n int) { r.Pegs = n }),
		},
		&ui.Stepper{
			Lang: lang, ID: "mm-colors", Label: lang.T(msgColors), Value: s.Colors, Min: 1, Max: mastermind.MaxColors,
			OnChange: changeRules(p, func(r *rules, n int) { r.Colors = n }),
		},
		slot(when(s.view == explore, p.firstField)),
		toggle,
		p.variantsPanel(),
	)
}

func (p *page) presetChips() app.UI {
	var chips []app.UI
	for _, preset := range presets() {
		choose := func(app.Context, app.Event) {
			s := p.state.withRules(rules{Game: preset.game})
			if s.view == explore {
				s = s.withFirst("").withGoal(mastermindjob.Optimal)
			}
			if preset.game != p.state.Game {
				s = s.withTurns(nil)
			}
			p.step(s)
		}
		chips = append(chips, app.Button().Type("button").ID("mm-preset-"+preset.id).Class("chip").
			Aria("pressed", p.state.Game == preset.game).OnClick(choose, preset.id).
			Body(app.Strong().Text(size(preset.game)), app.Span().Text(p.Env.T(preset.name))))
	}
	return app.Div().Class("mm-presets").Role("group").Aria("label", p.Env.T(msgPresets)).Body(chips...)
}

func (p *page) firstField() app.UI {
	label := msgFirst
	if len(p.state.after) > 0 {
		label = msgNext
	}
	field := p.codeField("mm-first", label, p.state.first, nil)
	field.Folded, field.Invalid = true, p.position.firstErr != nil && !unfinished(p.position.firstErr)
	field.OnInput = func(_ app.Context, text string) { p.typed(field.ID, p.state.withFirst(text)) }
	if field.Invalid {
		field.Note = explain(p.Env.Lang, p.position.firstErr)
	}
	return field
}

// codeField shows the fault under the field, unless it is nil.
func (p *page) codeField(id string, label i18n.Message, text string, fault error) *peg.Field {
	field := &peg.Field{Lang: p.Env.Lang, ID: id, Label: p.Env.T(label), Game: p.state.Game, Value: text, MaxLength: maxTyped}
	if fault != nil {
		field.Note, field.Invalid = explain(p.Env.Lang, fault), true
	}
	return field
}

// unfinished reports that a code's only fault is that it is still being typed.
func unfinished(err error) bool {
	code, ok := errors.AsType[*mastermind.CodeError](err)
	return ok && code.Cause == mastermind.WrongLength && len(code.Text) < code.Game.Pegs
}

func (p *page) variantsPanel() app.UI {
	s, lang := p.state, p.Env.Lang
	if !p.variantsOpen {
		return app.P().Class("mm-variants muted").Text(strings.Join(p.variants(), " · "))
	}
	caps := []ui.Option[int]{{Label: lang.T(msgNoCap)}}
	for n := 1; n <= max(usualCaps, s.maxGuesses); n++ {
		caps = append(caps, ui.Option[int]{Value: n, Label: lang.T(msgGuessCount, n)})
	}
	var goals []ui.Option[mastermindjob.Goal]
	for _, goal := range mastermindjob.Goals() {
		goals = append(goals, ui.Option[mastermindjob.Goal]{Value: goal, Label: lang.T(goalName(goal))})
	}
	return app.Div().Class("mm-variants row").Body(
		&ui.Checkbox{
			ID: "mm-norepeats", Label: lang.T(msgNoRepeats), Checked: s.NoRepeats,
			OnChange: changeRules(p, func(r *rules, on bool) { r.NoRepeats = on }),
		},
		&ui.Checkbox{
			ID: "mm-consistent", Label: lang.T(msgConsistent), Checked: s.consistent,
			OnChange: changeRules(p, func(r *rules, on bool) { r.consistent = on }),
		},
		&ui.Select[int]{
			ID: "mm-max", Label: lang.T(msgCap), Options: caps, Value: s.maxGuesses,
			OnChange: changeRules(p, func(r *rules, n int) { r.maxGuesses = n }),
		},
		when(s.view == explore, func() app.UI {
			return &ui.Select[mastermindjob.Goal]{
				ID: "mm-method", Label: lang.T(msgMethod), Options: goals, Value: s.goal,
				OnChange: func(_ app.Context, goal mastermindjob.Goal) { p.step(p.state.withGoal(goal)) },
			}
		}),
	)
}

// variants names the rules that differ from the usual ones.
func (p *page) variants() (names []string) {
	s := p.state
	add := func(on bool, name i18n.Message, args ...any) {
		if on {
			names = append(names, p.Env.T(name, args...))
		}
	}
	add(s.NoRepeats, msgNoRepeats)
	add(s.consistent, msgConsistent)
	add(s.maxGuesses > 0, msgAtMost, s.maxGuesses)
	add(s.view == explore && s.goal != mastermindjob.Optimal, goalName(s.goal))
	return names
}

// describe names the problem in one line.
func (p *page) describe() string {
	parts := append([]string{p.Env.T(msgTitle) + " " + size(p.state.Game)}, p.variants()...)
	for _, turn := range p.state.after {
		parts = append(parts, turn.String())
	}
	if first := p.position.problem.First; first != 0 {
		parts = append(parts, p.Env.T(msgStartsWith, first.String()))
	}
	return strings.Join(parts, " · ")
}
