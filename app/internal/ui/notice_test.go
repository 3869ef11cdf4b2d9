package ui

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
	"pgregory.net/rapid"
)

func TestPointerMarksThePlaceAndKeepsTextAsText(t *testing.T) {
	if html := app.HTMLString(Pointer("1m<b>2m", 2, 5)); !strings.Contains(html, "<mark>&lt;b&gt;</mark>") {
		t.Errorf("got %s", html)
	}
}

func TestExcerptIsShortWholeTextForAnyRange(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, place := rapid.StringN(0, 200, -1).Draw(t, "text"), rapid.IntRange(-5, 900)
		before, marked, after := excerpt(text, place.Draw(t, "from"), place.Draw(t, "to"))
		whole := before + marked + after
		if !utf8.ValidString(before) || !utf8.ValidString(marked) || len(whole) > 180 || !strings.Contains(text, strings.Trim(whole, "…")) {
			t.Fatalf("got %q, %q, %q", before, marked, after)
		}
	})
}
