package judgepage

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/judge"
)

func TestVersion1Links(t *testing.T) {
	stored := store.Memory{"tilemind.judge/abc": `{"v":1,"data":{"input":"1 2 0","output":"3"}}`}
	for query, want := range map[string]state{
		"":                                     {},
		"v=1&problem=riichi&mode=solve&in=0":   {Input: "0"},
		"problem=mastermind&in=3+2+0%0D%0A1+1": {Mastermind: true, Input: "3 2 0\n1 1"},
		"mode=check&in=0&out=Tsumo%21&fbclid=": {Check: true, Input: "0", Output: "Tsumo!"},
		"draft=abc":                            {Input: "1 2 0", Output: "3"},
	} {
		if got, err := parseLink(query, &drafts{storage: stored}); got != want || err != nil {
			t.Errorf("%q = %+v, %v; want %+v", query, got, err, want)
		}
	}
}

func TestDamagedLinksKeepTheText(t *testing.T) {
	for query, want := range map[string]error{
		"in=7&problem=chess": badValue{"problem", "chess", "riichi / mastermind"},
		"in=7&mode=x":        badValue{"mode", "x", "solve / check"},
		"in=7&v=2":           ui.ErrLinkVersion,
		"in=7&out=%":         ui.ErrLinkEscape,
		"in=7&draft=gone":    errDraftGone,
	} {
		if got, err := parseLink(query, &drafts{storage: store.Memory{}}); got.Input != "7" || !errors.Is(err, want) {
			t.Errorf("%q = %+v, %v; want %v", query, got, err, want)
		}
	}
}

func roundTrip(s state) (state, error) {
	storage := store.Memory{}
	query, fits := s.link()
	if !fits {
		query, _ = s.draftLink(&drafts{storage: storage})
	}
	return parseLink(query, &drafts{storage: storage}) // as after a reload
}

func TestEveryStateSurvivesItsLink(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := func(label string) string {
			return unixLines(strings.Repeat(rapid.String().Draw(t, label), rapid.IntRange(0, 500).Draw(t, "times")))
		}
		s := state{Mastermind: rapid.Bool().Draw(t, "problem"), Check: rapid.Bool().Draw(t, "mode"), Input: text("in"), Output: text("out")}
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

func TestAFilePicksItsProblemAndACaseItsLine(t *testing.T) {
	hands := state{}.sample()
	hands.Mastermind = true
	if hands.withInput(hands.Input, true).Mastermind {
		t.Error("a file of hands is read as games")
	}
	if got := (state{Input: "2\n\n 1w \n2w\n"}).caseLine(1); got != "1w" {
		t.Errorf("case 1 is %q", got)
	}
}

func FuzzLink(f *testing.F) {
	f.Add("problem=mastermind&mode=check&in=3+2+0%0D&out=%ff", "")
	f.Add("draft=a", `{"v":1,"data":{"input":"1\r"}}`)
	f.Fuzz(func(t *testing.T, query, stored string) {
		s, err := parseLink(query, &drafts{storage: store.Memory{"tilemind.judge/a": stored}})
		if err != nil && !utf8.ValidString(linkProblem(i18n.Ja, err)) {
			t.Errorf("the message for %v is not text", err)
		}
		if again, err := roundTrip(s); again != s || err != nil {
			t.Errorf("%+v came back as %+v, %v", s, again, err)
		}
	})
}

func TestTheTextPicksTheProblemOnlyWhenItChangesFormat(t *testing.T) {
	games := state{Mastermind: true}.sample()
	if !(state{}).withInput(games.Input, false).Mastermind || games.withInput(state{}.sample().Input, false).Mastermind {
		t.Error("pasting the other problem's input did not switch")
	}
	if !games.withInput("3", false).Mastermind {
		t.Error("half a line switched the problem")
	}
	games.Mastermind = false
	if games.withInput(games.Input+"1 1 0", false).Mastermind {
		t.Error("an edit undid the user's choice")
	}
}

func TestDecodeReadsFilesAsPeopleSaveThem(t *testing.T) {
	for _, file := range []string{"1\n2\n", "\xef\xbb\xbf1\r\n2\r", "\xff\xfe1\x00\r\x00\n\x002\x00\n\x00"} {
		if got := unixLines(string(ui.File{Data: []byte(file)}.Decoded().Data)); got != "1\n2\n" {
			t.Errorf("%q reads as %q", file, got)
		}
	}
	if got := (ui.File{Data: []byte("1\x00\n\x00")}).Decoded().Problem(i18n.En); !strings.Contains(got, "Save the file as UTF-8") {
		t.Errorf("unmarked UTF-16 gets %q", got)
	}
}

func TestLinesAndClips(t *testing.T) {
	const text = "ab\n\n🀄c"
	for number, want := range map[int]string{1: "ab", 2: "", 3: "🀄c", 4: ""} {
		if from, to := lineAt(text, number); text[from:to] != want {
			t.Errorf("line %d = %q, want %q", number, text[from:to], want)
		}
	}
	if clip(text, 6) != "ab\n\n" || clip("a🀄", 3) != "a" || utf16Len(text) != 7 || countLines(text+"\n") != 3 {
		t.Error("a line or a character was split")
	}
}

// The solver names a cause or a fault by its number only when it has no such one.
func TestEveryCauseAndFaultIsTranslated(t *testing.T) {
	for n := 1; n < 64; n++ {
		cause, fault := judge.Cause(n), judge.Fault(n)
		if text := (&judge.Error{Cause: cause}).Error(); !strings.Contains(text, ": cause ") && causeMessage(cause) == msgUnknownFault {
			t.Errorf("no message for %q", text)
		}
		if text := (judge.Verdict{Fault: fault}).String(); !strings.Contains(text, ": fault ") && faultMessage(fault) == msgUnknownFault {
			t.Errorf("no message for %q", text)
		}
	}
}
