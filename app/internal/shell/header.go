package shell

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/ui"
)

// logo is a tile that bears a peg.
func logo() app.UI {
	slab := func(class, y, height string) markup.HTML {
		return markup.Tag("rect", class).Attr("x", "1").Attr("y", y).Attr("width", "24").Attr("height", height).Attr("rx", "5").With()
	}
	disc := func(class, radius string) markup.HTML {
		return markup.Tag("circle", class).Attr("cx", "13").Attr("cy", "14").Attr("r", radius).With()
	}
	return markup.Tag("svg", "logo").Attr("viewBox", "0 0 26 32").Attr("aria-hidden", "true").
		With(slab("logo-back", "4", "27"), slab("logo-face", "1", "26"), disc("logo-ring", "7"), disc("logo-peg", "3.6")).UI()
}

func (f *frame) header(env ui.Env) app.UI {
	s := f.session
	skip := func(ctx app.Context) { ui.Focus(ctx, mainID) }
	return app.Header().Class("header").DataSet("compact", f.Path != "/").Body(
		app.Div().Class("skip").Body(&ui.Button{ID: "skip", Label: env.T(msgSkip), Look: ui.Primary, OnClick: skip}),
		f.link(env, "/").Class("brand").Body(logo(), app.Span().Text(product)),
		f.nav(env),
		app.Div().Class("tools").Body(
			app.Div().Class("preferences").Body(f.langSwitch(env), f.themeSwitch(env)),
			&ui.Button{
				ID: "show-keys", Label: env.T(msgKeys), Icon: ui.IconKeyboard, IconOnly: true, Look: ui.Quiet,
				OnClick: func(app.Context) { s.showKeys() },
			},
			&ui.Button{ID: "share", Label: env.T(msgShare), Icon: ui.IconShare, OnClick: func(app.Context) { s.share() }},
		),
	)
}

// link leads to another page as it was left, since an installed app may have no
// Back button. On the current page it starts afresh.
func (f *frame) link(env ui.Env, path string) app.HTMLA {
	if path == f.Path {
		return app.A().Href(env.Href(path, "")).Aria("current", "page")
	}
	return app.A().Href(env.Href(path, f.session.positions[path]))
}

func (f *frame) nav(env ui.Env) app.UI {
	var links []app.UI
	for _, r := range routes()[1:] {
		links = append(links, f.link(env, r.path).Text(env.T(r.name)))
	}
	return app.Nav().Class("nav").Aria("label", env.T(msgPages)).Body(links...)
}

func (f *frame) langSwitch(env ui.Env) app.UI {
	var options []ui.Option[i18n.Lang]
	for _, lang := range i18n.Langs() {
		options = append(options, ui.Option[i18n.Lang]{Value: lang, Label: lang.Name()})
	}
	return app.Div().Class("lang-switch").Body(
		ui.IconGlobe.UI(),
		&ui.Select[i18n.Lang]{
			ID: "lang", Label: env.T(msgLanguage), HideLabel: true, Options: options, Value: env.Lang,
			OnChange: func(_ app.Context, lang i18n.Lang) { f.session.chooseLang(lang) },
		},
	)
}

func (f *frame) themeSwitch(env ui.Env) app.UI {
	s := f.session
	label, icon := s.settings.Theme.look()
	return &ui.Button{
		ID: "theme", Label: env.T(label), Icon: icon, IconOnly: true, Look: ui.Quiet,
		OnClick: func(app.Context) {
			s.nextTheme()
			label, _ := s.settings.Theme.look()
			s.Toast(env.T(label))
		},
	}
}

func (t theme) look() (i18n.Message, ui.Icon) {
	switch t {
	case themeLight:
		return msgThemeLight, ui.IconSun
	case themeDark:
		return msgThemeDark, ui.IconMoon
	}
	return msgThemeSystem, ui.IconAuto
}
