package mastermindpage

import (
	"errors"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mastermind"
)

func viewName(v view) i18n.Message {
	return map[view]i18n.Message{explore: msgExplore, assist: msgAssist, play: msgPlay}[v]
}

func (p *page) Render() app.UI {
	lead := map[view]i18n.Message{explore: msgExploreLead, assist: msgAssistLead, play: msgPlayLead}[p.state.view]
	return app.Div().Class("stack mm").DataSet("view", string(p.state.view)).DataSet("pegs", p.state.Pegs).Body(
		app.Div().Class("mm-head").Body(ui.PageHead(p.Env.T(msgTitle), p.Env.T(lead)), p.viewSwitch()),
		slot(p.damageNotice()),
		p.rulesPanel(),
		p.body(),
	)
}

func (p *page) viewSwitch() app.UI {
	var options []ui.Option[view]
	for _, v := range []view{explore, assist, play} {
		options = append(options, ui.Option[view]{Value: v, Label: p.Env.T(viewName(v))})
	}
	return &ui.Segmented[view]{
		ID: "mm-view", Label: p.Env.T(msgView), HideLabel: true, Options: options, Value: p.state.view,
		OnChange: func(_ app.Context, v view) { p.step(p.state.withView(v)) },
	}
}

func (p *page) body() app.UI {
	if _, unplayable := errors.AsType[*mastermind.GameError](p.position.err); unplayable {
		return ui.Notice(ui.Error, explain(p.Env.Lang, p.position.err)).ID("mm-unplayable")
	}
	switch p.state.view {
	case assist:
		return p.assistView()
	case play:
		return p.playView()
	}
	return p.exploreView()
}

// damage is a link that could not be read in full. Its text stays to be mended.
type damage struct {
	err   error
	query string
}

func (p *page) damageNotice() app.UI {
	d := p.damage
	if d == nil {
		return nil
	}
	retry := func(app.Context) {
		p.history.Step(escapeStray(d.query))
		p.open(d.query)
	}
	return ui.Notice(ui.Warning, explain(p.Env.Lang, d.err),
		app.P().Class("muted").Text(p.Env.T(msgDamageHelp)),
		app.Div().Class("mm-mend").Body(
			&ui.Input{
				ID: "mm-link", Label: p.Env.T(msgLinkText), HideLabel: true, Value: clip(d.query, ui.MaxLink), MaxLength: ui.MaxLink,
				OnInput: func(_ app.Context, text string) { d.query = text }, OnEnter: retry,
			},
			&ui.Button{ID: "mm-link-open", Label: p.Env.T(msgOpenLink), OnClick: retry},
		),
	).ID("mm-damage").Role("alert")
}
