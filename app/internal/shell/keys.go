package shell

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/ui"
)

const keysID = "keys"

func (s *session) commonKeys() []ui.Key {
	return []ui.Key{
		{Keys: []string{"?"}, Help: msgKeyList, Do: s.showKeys},
		{Keys: []string{"Tab"}, Help: msgKeyTab},
		{Keys: []string{"Enter", " "}, Help: msgKeyPress},
		{Keys: []string{"Escape"}, Help: msgKeyEscape},
	}
}

func (s *session) showKeys() {
	s.frame.Dispatch(func(ctx app.Context) {
		s.keysAsked = true
		ctx.Defer(func(app.Context) { app.Window().GetElementByID(keysID).Call("showModal") })
	})
}

// keyDown runs the binding of a key that nothing else has a use for.
func (s *session) keyDown(e app.Value) {
	target := e.Get("target")
	if e.Get("defaultPrevented").Truthy() || e.Get("altKey").Truthy() || ui.Composing(e) || !target.Get("closest").Truthy() {
		return
	}
	name := e.Get("key").String()
	if target.Call("closest", "textarea, input:not([type=radio], [type=checkbox], [type=file])").Truthy() {
		if name == "Escape" {
			target.Call("blur")
		}
		return
	}
	if target.Call("closest", ownersOf(name)).Truthy() {
		return
	}
	if e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() {
		name = "Ctrl+" + name
	}
	for _, key := range slices.Concat(s.keys, s.commonKeys()) {
		if key.Do != nil && slices.Contains(key.Keys, name) {
			e.Call("preventDefault")
			s.dispatch(key.Do)
			return
		}
	}
}

// ownersOf selects the elements in which the browser gives a key its own meaning.
func ownersOf(key string) string {
	switch {
	case key == "?":
		return "dialog"
	case key == "Enter", key == " ":
		return "dialog, select, input, button, a, summary"
	case strings.HasPrefix(key, "Arrow"):
		return "dialog, select, input[type=radio]"
	}
	return "dialog, select"
}

// keysDialog is empty until it is first asked for, which shortens the app's start.
func (s *session) keysDialog(env ui.Env) app.UI {
	dialog := app.Dialog().ID(keysID).Class("dialog").Attr("closedby", "any")
	if !s.keysAsked {
		return dialog
	}
	closeDialog := func(app.Context) { app.Window().GetElementByID(keysID).Call("close") }
	return dialog.Aria("labelledby", "keys-title").Body(
		app.Div().Class("dialog-head").Body(
			app.H2().ID("keys-title").Text(env.T(msgKeys)),
			&ui.Button{ID: "keys-close", Label: env.T(msgClose), Icon: ui.IconClose, IconOnly: true, Look: ui.Quiet, OnClick: closeDialog},
		),
		keyList(env, env.T(msgKeysPage), s.keys),
		keyList(env, env.T(msgKeysCommon), s.commonKeys()),
	)
}

func keyList(env ui.Env, title string, keys []ui.Key) app.UI {
	if len(keys) == 0 {
		return nil
	}
	var rows []app.UI
	for _, key := range keys {
		var caps []app.UI
		for _, name := range key.Keys {
			caps = append(caps, app.Kbd().Text(keyCap(env, name)))
		}
		rows = append(rows, app.Dt().Body(caps...), app.Dd().Text(env.T(key.Help)))
	}
	return app.Section().Body(app.H3().Text(title), app.Dl().Class("key-list").Body(rows...))
}

func keyCap(env ui.Env, name string) string {
	if name == " " {
		return env.T(msgSpace)
	}
	return strings.NewReplacer("ArrowLeft", "←", "ArrowRight", "→", "ArrowUp", "↑", "ArrowDown", "↓", "Escape", "Esc").Replace(name)
}
