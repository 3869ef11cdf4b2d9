package view

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/internal/preset"
	"github.com/tilemind/tilemind/solver/mastermind"
)

type ruleSwitch struct {
	id   string
	name i18n.Message
	on   *bool
}

func switchesOf(g *mastermind.Game) []ruleSwitch {
	return []ruleSwitch{
		{"norepeats", msgNoRepeats, &g.NoRepeats},
		{"repeatsinguesses", msgRepeatsInGuesses, &g.RepeatsInGuesses},
		{"noleadingzero", msgNoLeadingZero, &g.NoLeadingZero},
		{"blanks", msgBlanks, &g.Blanks},
		{"blackonly", msgBlackOnly, &g.BlackOnly},
	}
}

// ruleNames names the rules of a game that differ from the usual ones.
func ruleNames(lang i18n.Lang, g mastermind.Game) (names []string) {
	if g.Symbols != "" {
		names = append(names, lang.T(msgEdgeLabel, msgSymbols, g.Symbols))
	}
	for _, rule := range switchesOf(&g) {
		if *rule.on {
			names = append(names, lang.T(rule.name))
		}
	}
	return names
}

func describeGame(lang i18n.Lang, g mastermind.Game) string {
	return strings.Join(append([]string{size(g)}, ruleNames(lang, g)...), " · ")
}

// ruleSwitches leaves out those that have no meaning in the game as it stands.
func (p Screen) ruleSwitches() app.UI {
	g := p.State.Game
	var boxes []app.UI
	for i, rule := range switchesOf(&g) {
		meaningless := rule.on == &g.RepeatsInGuesses && !g.NoRepeats || rule.on == &g.NoLeadingZero && !strings.Contains(g.Alphabet(), "0")
		boxes = append(boxes, ui.Slot(ui.When(*rule.on || !meaningless, func() app.UI {
			return &ui.Checkbox{
				ID: "mm-" + rule.id, Label: p.Env.T(rule.name), Checked: *rule.on,
				OnChange: changeRules(p, func(r *game.Rules, on bool) {
					*switchesOf(&r.Game)[i].on = on
					r.RepeatsInGuesses = r.RepeatsInGuesses && r.NoRepeats
				}),
			}
		})))
	}
	return app.Div().Class("mm-switches row").Body(boxes...)
}

// symbolsPicker chooses what the pegs are: numbered colours, the colours of one's own board, digits, or anything typed.
func (p Screen) symbolsPicker() app.UI {
	g, lang := p.State.Game, p.Env.Lang
	kind := func(id string, name i18n.Message, chosen bool, symbols string) app.UI {
		return app.Button().Type("button").ID("mm-symbols-"+id).Class("chip").Aria("pressed", chosen).Text(lang.T(name)).
			OnClick(func(app.Context, app.Event) { p.useSymbols(game.Clip(symbols, p.State.Colors)) }, id)
	}
	own := &ui.Input{
		ID: "mm-symbols", Label: lang.T(msgSymbols), Value: g.Alphabet(), MaxLength: game.MaxTyped,
		OnInput: func(app.Context, string) { p.SymbolsFault = nil }, OnCommit: func(_ app.Context, text string) { p.useSymbols(text) },
	}
	note := ""
	if p.SymbolsFault != nil {
		own.ErrorID, note = "mm-symbols-note", explain(lang, p.SymbolsFault)
	}
	return app.Div().Class("mm-symbols").Body(
		app.Div().Class("row").Body(
			app.Div().Class("row").Role("group").Aria("label", lang.T(msgPegLook)).Body(
				kind("usual", msgNumberedColors, g.Symbols == "", mastermind.Game{Colors: mastermind.MaxColors}.Alphabet()),
				kind("board", msgOwnBoard, peg.HasColorLetters(g), peg.Letters),
				kind("digits", msgPlainDigits, peg.HasPlainDigits(g), preset.Digits),
			),
			own,
		),
		ui.Slot(ui.When(peg.HasColorLetters(g), p.boardColors)),
		app.P().ID("mm-symbols-note").Class("peg-field-note").DataSet("invalid", true).Aria("live", "polite").Text(note),
	)
}

func (p Screen) useSymbols(symbols string) {
	r := p.State.Rules
	r.Game = r.WithSymbols(peg.Tidy(symbols))
	r.NoLeadingZero = r.NoLeadingZero && strings.Contains(r.Alphabet(), "0")
	p.SymbolsFault = mastermind.Game{Pegs: 1, Colors: r.Colors, Symbols: r.Symbols}.Validate()
	if p.SymbolsFault == nil {
		p.Step(p.State.WithRules(r))
	}
}

// boardColors has a switch for each colour that a board may have.
func (p Screen) boardColors() app.UI {
	all := mastermind.Game{}.WithSymbols(peg.Letters)
	var keys []app.UI
	for i, letter := range peg.Letters {
		toggle := func(app.Context, app.Event) {
			before, after, had := strings.Cut(strings.ToUpper(p.State.Symbols), string(letter))
			if !had {
				after = string(letter)
			}
			p.useSymbols(before + after)
		}
		keys = append(keys, app.Button().Type("button").ID("mm-color-"+string(letter)).Class("peg-key").
			Aria("label", strings.Split(p.Env.T(msgColorNames), ",")[i]).Aria("pressed", strings.ContainsRune(strings.ToUpper(p.State.Symbols), letter)).
			OnClick(toggle, letter).Body(peg.HTML(all, letter).UI()))
	}
	return app.Div().Class("peg-field-palette mm-board-colors").Role("group").Aria("label", p.Env.T(msgOwnBoard)).Body(keys...)
}

// rulesOffer is a button for the rules that would read a code, if there are any.
func (p Screen) rulesOffer(id string, fault error, use func(app.Context, game.State)) app.UI {
	code, ok := errors.AsType[*mastermind.CodeError](fault)
	if !ok || unfinished(code) {
		return nil
	}
	other, found := code.Suggestion()
	if !found {
		return nil
	}
	return &ui.Button{ID: id, Label: p.Env.T(msgUseRules), OnClick: func(ctx app.Context) {
		r := p.State.Rules
		r.Game = other
		use(ctx, p.State.WithRules(r))
	}}
}
