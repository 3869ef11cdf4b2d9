package peg

import (
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/solver/mastermind"
)

func TestTapsContinueWhatWasTyped(t *testing.T) {
	for _, c := range []struct{ typed, afterTap, afterErase string }{
		{"", "B", ""},
		{" １a", "1AB", "１"},
		{"12 34", "12B", "12 3"},
		{"12x", "12B", "12"},
		{"123", "B", "12"},
		{"1二", "1B", "1"},
	} {
		var heard string
		f := Field{Game: mastermind.Game{Pegs: 3, Colors: 12}, Value: c.typed, WithReply: true, OnInput: func(_ app.Context, text string) { heard = text }}
		f.add(nil, 'B')
		if heard != c.afterTap {
			t.Errorf("%q and a tap make %q, want %q", c.typed, heard, c.afterTap)
		}
		f.Value = c.typed
		f.erase(nil)
		if heard != c.afterErase {
			t.Errorf("%q less a peg is %q, want %q", c.typed, heard, c.afterErase)
		}
	}
}
