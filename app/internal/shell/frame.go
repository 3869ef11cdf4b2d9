package shell

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/ui"
)

const (
	mainID      = "main"
	announcerID = "announcer"
	toastID     = "toast"
)

// frame is the root component. It stays mounted while pages come and go.
type frame struct {
	app.Compo
	Path string

	session *session
	redraws int
	updated bool // a new version waits for a reload
}

func (f *frame) OnMount(ctx app.Context) {
	f.session.frame = ctx
	f.updated = ctx.AppUpdateAvailable()
}

func (f *frame) OnAppUpdate(app.Context) { f.updated = true }

func (f *frame) OnNav(ctx app.Context) {
	s := f.session
	s.positions[f.Path], s.undoOffer = s.Query(), ""
	if s.ready {
		if s.crash != nil && s.crash.again {
			ctx.Reload() // the page was not mounted, so it missed this event
		}
		s.crash = nil
		return
	}
	ctx.Defer(func(app.Context) {
		s.ready = true
		app.Window().Call("tilemindStarted") // see web/boot.js
	})
}

// enter makes the session follow the route. It runs in Render because the old
// page must be left before the new one is mounted.
func (f *frame) enter() {
	s := f.session
	first := f.redraws == 0
	if !first && s.path == f.Path {
		return
	}
	s.leavePage()
	s.path = f.Path
	s.SetTitle("")
	if !first {
		app.Window().Call("scrollTo", 0, 0)
		app.Window().GetElementByID(mainID).Call("focus", map[string]any{"preventScroll": true})
		s.Announce(s.lang.T(findRoute(f.Path).name))
	}
}

func (f *frame) Render() app.UI {
	s := f.session
	if app.IsClient {
		f.enter()
	}
	f.redraws++
	env := ui.Env{Frame: s, Lang: s.lang, Base: s.base, Slash: s.slash, Store: s.storage, Redraw: f.redraws}
	var page app.UI
	if s.crash == nil || !s.crash.again {
		page = findRoute(f.Path).page(env)
	}
	return app.Div().Class("frame").Body(
		f.header(env),
		app.Main().ID(mainID).TabIndex(-1).Body(
			// A wrapper of their own keeps the page in its place, and so mounted.
			app.Div().Class("frame-notices").Body(f.crashNotice(env)),
			page,
		),
		app.Footer().Class("footer").Body(
			app.P().Body(app.Text(env.T(msgFooter)+" "), offlineStatus(env)),
			app.P().Text(env.T(msgCredit)),
		),
		app.Div().Class("frame-offers").Body(f.updateNotice(env), f.undoNotice(env)),
		s.keysDialog(env),
		app.Div().ID(announcerID).Class("sr-only").Role("status"),
		app.Div().ID(toastID).Class("toast").Role("status"),
	)
}

func (f *frame) updateNotice(env ui.Env) app.UI {
	if !f.updated {
		return nil
	}
	reload := &ui.Button{ID: "update-reload", Label: env.T(msgReload), Look: ui.Primary, OnClick: app.Context.Reload}
	later := &ui.Button{ID: "update-later", Label: env.T(msgLater), Look: ui.Quiet, OnClick: func(app.Context) { f.updated = false }}
	text := msgUpdate
	if f.session.limits.Unsaved {
		text = msgUpdateUnsaved
	}
	return ui.Notice(ui.Info, env.T(text), reload, later).ID("update").Role("alert")
}

func (f *frame) undoNotice(env ui.Env) app.UI {
	if f.session.undoOffer == "" {
		return nil
	}
	undo := &ui.Button{ID: "undo", Label: env.T(ui.MsgUndo), Icon: ui.IconUndo, OnClick: func(app.Context) { app.Window().Get("history").Call("back") }}
	return ui.Notice(ui.Info, f.session.undoOffer, undo).ID("undo-offer").Role("status")
}

// offlineStatus has a sentence for each value of the root's data-offline, which web/offline.js sets.
func offlineStatus(env ui.Env) app.UI {
	sentence := func(status string, m i18n.Message) app.UI {
		return app.Span().Class("offline-" + status).Text(env.T(m))
	}
	return app.Span().ID("offline").Body(sentence("storing", msgStoring), sentence("stored", msgStored), sentence("unavailable", msgNotStored))
}

func (f *frame) crashNotice(env ui.Env) app.UI {
	c := f.session.crash
	if c == nil {
		return nil
	}
	text, exit := msgRecovered, app.UI(nil)
	if c.again {
		text, exit = msgBrokenPage, app.A().Class("button").Href(env.Href("/", "")).Text(env.T(msgGoHome))
	}
	return ui.Notice(ui.Error, env.T(text), ui.Details(env.Lang, c.detail), exit).ID("crash").Role("alert")
}
