package shell

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/store"
)

// settings holds what the user chose. An empty field follows the browser.
type settings struct {
	Lang  string `json:"lang"`
	Theme theme  `json:"theme"`
}

// web/early.js reads this slot too.
var settingsSlot = store.Slot[settings]{Name: "settings", Version: 1}

type theme string

const (
	themeSystem theme = ""
	themeLight  theme = "light"
	themeDark   theme = "dark"
)

func loadSettings(from store.Storage) settings {
	s, _ := settingsSlot.Load(from)
	if s.Theme != themeLight && s.Theme != themeDark {
		s.Theme = themeSystem
	}
	if i18n.Match(s.Lang).Tag() != s.Lang {
		s.Lang = ""
	}
	return s
}

// next goes through all three themes, and first to the one that looks different.
func (t theme) next(systemIsDark bool) theme {
	same, other := themeLight, themeDark
	if systemIsDark {
		same, other = other, same
	}
	switch t {
	case themeSystem:
		return other
	case other:
		return same
	}
	return themeSystem
}

func (s *session) chooseLang(lang i18n.Lang) {
	s.changeSettings(func(chosen *settings) { chosen.Lang = lang.Tag() })
}

func (s *session) nextTheme() {
	next := s.settings.Theme.next(matchesMedia("(prefers-color-scheme: dark)"))
	s.changeSettings(func(chosen *settings) { chosen.Theme = next })
}

// changeSettings starts from what is stored, since another tab may have changed that.
func (s *session) changeSettings(change func(*settings)) {
	s.followSettings()
	change(&s.settings)
	settingsSlot.Save(s.storage, s.settings)
	s.applySettings()
}

func (s *session) followSettings() {
	if _, stored := settingsSlot.Load(s.storage); stored {
		s.settings = loadSettings(s.storage)
		s.applySettings()
	}
}

func (s *session) applySettings() {
	s.lang = i18n.Match(append([]string{s.settings.Lang}, browserLanguages()...)...)
	root().Set("lang", s.lang.Tag())
	root().Call("setAttribute", "data-theme", string(s.settings.Theme))
	s.SetTitle(s.titleDetail)
}

func browserLanguages() []string {
	list := app.Window().Get("navigator").Get("languages")
	tags := make([]string, list.Length())
	for i := range tags {
		tags[i] = list.Index(i).String()
	}
	return tags
}

func matchesMedia(query string) bool {
	return app.Window().Call("matchMedia", query).Get("matches").Bool()
}

func document() app.Value { return app.Window().Get("document") }
func root() app.Value     { return document().Get("documentElement") }
