// Package view holds the components and the messages of the Mastermind page.
package view

import (
	"errors"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/control"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/tree"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mastermind"
)

func viewName(v game.View) i18n.Message {
	return map[game.View]i18n.Message{game.Explore: msgExplore, game.Assist: msgAssist, game.Play: msgPlay}[v]
}

// Screen is a controller as the components see it.
type Screen struct{ *control.Controller }

// Title names the view and the game.
func (p Screen) Title() string { return p.Env.T(viewName(p.State.View)) + " " + size(p.State.Game) }

// News is what a screen reader should hear about the page as it stands.
func (p Screen) News() string {
	switch {
	case p.Position.Err != nil:
		return explain(p.Env.Lang, p.Position.Err)
	case p.State.View == game.Explore:
		return p.exploreNews()
	case p.State.View == game.Assist:
		return p.assistNews()
	}
	return p.playNews()
}

// Keys lists the page's keys.
func (p Screen) Keys(ctx app.Context) []ui.Key {
	typeCode := func() {
		if p.State.View == game.Explore {
			ui.Focus(ctx, secretID)
		} else {
			ui.Focus(ctx, guessID)
		}
	}
	return append([]ui.Key{
		{Keys: []string{"/"}, Help: msgKeyType, Do: typeCode},
		{Keys: []string{"t"}, Help: msgKeyTree, Do: func() { ui.Focus(ctx, treeID) }},
		{Keys: []string{"u"}, Help: msgKeyUse, Do: func() { p.useAdvice(ctx) }},
		{Keys: []string{"h"}, Help: msgKeyHint, Do: p.AskHint},
		{Keys: []string{"x"}, Help: msgKeyCancel, Do: p.CancelSearch},
	}, tree.Keys()...)
}

// Page draws the whole page. Each drawing has a new number, which makes every component follow it.
func (p Screen) Page(drawing int) app.UI {
	lead := map[game.View]i18n.Message{game.Explore: msgExploreLead, game.Assist: msgAssistLead, game.Play: msgPlayLead}[p.State.View]
	return app.Div().Class("stack mm").DataSet("view", string(p.State.View)).DataSet("pegs", p.State.Pegs).Body(
		app.Div().Class("mm-head").Body(ui.PageHead(p.Env.T(msgTitle), p.Env.T(lead)), p.viewSwitch()),
		ui.Slot(p.damageNotice()),
		&rulesPanel{Screen: p, Drawing: drawing},
		p.body(drawing),
	)
}

func (p Screen) viewSwitch() app.UI {
	var options []ui.Option[game.View]
	for _, v := range []game.View{game.Explore, game.Assist, game.Play} {
		options = append(options, ui.Option[game.View]{Value: v, Label: p.Env.T(viewName(v))})
	}
	return &ui.Segmented[game.View]{
		ID: "mm-view", Label: p.Env.T(msgView), HideLabel: true, Options: options, Value: p.State.View,
		OnChange: func(_ app.Context, v game.View) { p.Step(p.State.WithView(v)) },
	}
}

func (p Screen) body(drawing int) app.UI {
	if _, unplayable := errors.AsType[*mastermind.GameError](p.Position.Err); unplayable {
		return ui.Notice(ui.Error, explain(p.Env.Lang, p.Position.Err)).ID("mm-unplayable")
	}
	switch p.State.View {
	case game.Assist:
		return &assistView{Screen: p, Drawing: drawing}
	case game.Play:
		return &playView{Screen: p, Drawing: drawing}
	}
	return &exploreView{Screen: p, Drawing: drawing}
}

func (p Screen) damageNotice() app.UI {
	d := p.Damage
	if d == nil {
		return nil
	}
	retry := func(app.Context) { p.RetryLink() }
	return ui.Notice(ui.Warning, explain(p.Env.Lang, d.Err),
		app.P().Class("muted").Text(p.Env.T(msgDamageHelp)),
		app.Div().Class("mm-mend").Body(
			&ui.Input{
				ID: "mm-link", Label: p.Env.T(msgLinkText), HideLabel: true, Value: game.Clip(d.Query, ui.MaxLink), MaxLength: ui.MaxLink,
				OnInput: func(_ app.Context, text string) { d.Query = text }, OnEnter: retry,
			},
			&ui.Button{ID: "mm-link-open", Label: p.Env.T(msgOpenLink), OnClick: retry},
		),
	).ID("mm-damage").Role("alert")
}
