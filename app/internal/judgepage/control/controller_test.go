package control

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/judgejob"
	"github.com/tilemind/tilemind/app/internal/judgepage/form"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/ui/uitest"
)

// visit opens a link in a new tab that has the storage.
func visit(query string, storage store.Storage) (*Controller, *uitest.Frame) {
	frame := uitest.NewFrame(query)
	judgejob.Register(&frame.Server)
	c := New(&ui.Env{Frame: frame}, func() {})
	c.drafts = &drafts{storage: storage}
	c.Navigate()
	return c, frame
}

func parseLink(query string, storage store.Storage) (form.State, error) {
	c, _ := visit(query, storage)
	return c.State, c.LinkErr
}

func TestAnAnswerStaysUntilTheNextOfItsKind(t *testing.T) {
	c, frame := visit("problem=mastermind&in=1+1+0", store.Memory{})
	frame.Settle()
	c.TypeIn("in", c.State.WithInput("1 2 0", false), false)
	if a := c.Shown(); a == nil || a.To.Input != "1 1 0" {
		t.Fatalf("while the worker runs: %+v", a)
	}
	frame.Settle()
	if a := c.Shown(); !strings.HasPrefix(a.Output, "3\n") {
		t.Errorf("one peg of two colours: %+v", a)
	}
	c.Step(form.State{Mastermind: true, Check: true, Input: "1 2 0", Output: "4"})
	if c.Shown() != nil {
		t.Error("an output stands in for a verdict")
	}
}

func TestVersion1Links(t *testing.T) {
	stored := store.Memory{"tilemind.judge/abc": `{"v":1,"data":{"input":"1 2 0","output":"3"}}`}
	for query, want := range map[string]form.State{
		"":                                     {},
		"v=1&problem=riichi&mode=solve&in=0":   {Input: "0"},
		"problem=mastermind&in=3+2+0%0D%0A1+1": {Mastermind: true, Input: "3 2 0\n1 1"},
		"mode=check&in=0&out=Tsumo%21&fbclid=": {Check: true, Input: "0", Output: "Tsumo!"},
		"draft=abc":                            {Input: "1 2 0", Output: "3"},
	} {
		if got, err := parseLink(query, stored); got != want || err != nil {
			t.Errorf("%q = %+v, %v; want %+v", query, got, err, want)
		}
	}
}

func TestDamagedLinksKeepTheText(t *testing.T) {
	for query, want := range map[string]error{
		"in=7&problem=chess": form.BadValue{Name: "problem", Value: "chess", Allowed: "riichi / mastermind"},
		"in=7&mode=x":        form.BadValue{Name: "mode", Value: "x", Allowed: "solve / check"},
		"in=7&v=2":           ui.ErrLinkVersion,
		"in=7&out=%":         ui.ErrLinkEscape,
		"in=7&draft=gone":    ErrDraftGone,
	} {
		if got, err := parseLink(query, store.Memory{}); got.Input != "7" || !errors.Is(err, want) {
			t.Errorf("%q = %+v, %v; want %v", query, got, err, want)
		}
	}
}

func roundTrip(s form.State) (form.State, error) {
	storage := store.Memory{}
	c, frame := visit("", storage)
	c.Step(s)
	return parseLink(frame.Query(), storage) // as after a reload
}

func TestEveryStateSurvivesItsLink(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := func(label string) string {
			return strings.Repeat(rapid.String().Draw(t, label), rapid.IntRange(0, 500).Draw(t, "times"))
		}
		s := form.State{Mastermind: rapid.Bool().Draw(t, "problem"), Check: rapid.Bool().Draw(t, "mode")}.WithTexts(text("in"), text("out"))
		if got, err := roundTrip(s); got != s || err != nil {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}

func TestBackReachesEveryDraft(t *testing.T) {
	storage := store.Memory{}
	kept := &drafts{storage: storage}
	var keys []string
	for i, digit := range "0123456" {
		key, stored := kept.save(draft{Input: strings.Repeat(string(digit), 2_900_000+i*500_000)})
		keys = append(keys, key)
		if stored != (i < 5) {
			t.Errorf("draft %d: stored is %v", i, stored)
		}
	}
	for i, key := range keys {
		_, reloaded := (&drafts{storage: storage}).load(key)
		if got, ok := kept.load(key); !ok || got.Input[0] != byte('0'+i) || reloaded != (i < 5) {
			t.Errorf("draft %d: held %v, %.5q; after a reload %v", i, ok, got.Input, reloaded)
		}
	}
}

func FuzzLink(f *testing.F) {
	f.Add("problem=mastermind&mode=check&in=3+2+0%0D&out=%ff", "")
	f.Add("draft=a", `{"v":1,"data":{"input":"1\r"}}`)
	f.Fuzz(func(t *testing.T, query, stored string) {
		s, err := parseLink(query, store.Memory{"tilemind.judge/a": stored})
		if bad, is := errors.AsType[form.BadValue](err); is && !utf8.ValidString(i18n.Ja.T(i18n.Message{Ja: "{0}"}, bad.Value)) {
			t.Errorf("the message for %v is not text", err)
		}
		if again, err := roundTrip(s); again != s || err != nil {
			t.Errorf("%+v came back as %+v, %v", s, again, err)
		}
	})
}

func TestFilesOpenAsPeopleSaveThem(t *testing.T) {
	for _, file := range []string{"1\n2\n", "\xef\xbb\xbf1\r\n2\r", "\xff\xfe1\x00\r\x00\n\x002\x00\n\x00"} {
		c, _ := visit("", store.Memory{})
		c.OpenFile(ui.File{Data: []byte(file)}, form.State.WithInput)
		c.OpenFile(ui.File{Data: []byte("3\x00\n\x00")}, form.State.WithInput)
		if c.State.Input != "1\n2\n" || !strings.Contains(c.Refused.Problem(i18n.En), "Save the file as UTF-8") {
			t.Errorf("%q reads as %q, and then unmarked UTF-16 gets %q", file, c.State.Input, c.Refused.Problem(i18n.En))
		}
	}
}
