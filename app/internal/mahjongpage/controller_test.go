package mahjongpage

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/view"
	"github.com/tilemind/tilemind/app/internal/tree"
)

const (
	ready        = "q=123m456p789s11p226z"
	oneShanten   = "q=33789m35689p2334s"
	threeShanten = "q=5677m4456899p25s3z"
)

func (r *rig) shows(t *testing.T, texts ...string) {
	t.Helper()
	for _, want := range texts {
		if text := r.text(); !strings.Contains(text, want) {
			t.Errorf("%s: no %q in:\n%s", r.Query(), want, text)
		}
	}
}

func TestAnswers(t *testing.T) {
	for query, want := range map[string][]string{
		"":                                 {"What should you discard?"},
		"q=123m":                           {"3 tiles", "Add another tile"},
		"q=1123m":                          {"Tenpai", "as if 3 more sets"},
		ready:                              {"Tenpai Discard to wait on 4 tiles", "shanpon", "no yaku 1,500 1 han 30 fu", "A step back, to 1-shanten"},
		ready + "&riichi=1":                {"2,000 1 han 40 fu"},
		ready + "&discards=2z":             {"Furiten"},
		oneShanten:                         {"1-shanten", "8 tiles (tied with 3 more)", "Good wait 50% Next step 5.5"},
		"q=1113456666788s":                 {"with 12 tiles left", "4 ways to read it", "Full flush"},
		"q=123456789m1111p":                {"1-shanten", "needs a fifth copy"},
		"q=1w2w3w4w5w6w7w8w9w1b1b1b1b":     {"Tenpai", "selects the judge's rules"},
		"q=1w1w1w2w2w2w3w3w3w4b5b6b7z7z":   {"Tsumo!", "triplet triplet triplet run pair", "run run run run pair"},
		"q=123406m11z789m[777z]&seat=S":    {"Tsumo! 8,000 points · 5 han 30 fu · Mangan", "Red five 1", "Open triplet 4", "The dealer 4,000"},
		"q=123m456p789s11p222z&ron=1":      {"Complete, but no yaku"},
		"q=123m456p11z789m[777z]&riichi=1": {"Riichi with a called meld"},
		"q=123m456p11z78m[777z]&riichi=1":  {"Riichi with a called meld"},
		"q=123m456p789s11p222z&win=9m":     {"9 man, is not among the concealed tiles"},
		"q=19m19p19s12345677z":             {"Yakuman", "Thirteen orphans"},
		"q=44555555m123p678s":              {"A fifth 5 man"},
		"q=11m&seen=1x":                    {"Seen: "},
		ready + "&line=9m&draws=99":        {"Move 1 of the line", "draws cannot be “99”", "Tenpai"},
	} {
		newRig(query).shows(t, want...)
	}
}

func TestWhy(t *testing.T) {
	r := newRig("q=12577m222468p445s")
	r.do("why 4p")
	r.shows(t, "edge pair triplet gap two-sided floating", "Against the best, Gains 4 4 Loses 4 4")
	r.do("why 2p")
	r.shows(t, "a step farther")
	if r.do("play 4p"); r.Explained != 0 {
		t.Error("the next hand opens with the last one's explanations")
	}
}

func TestHistoryAndUndo(t *testing.T) {
	r := newRig("")
	for _, text := range []string{"1", "12", "12m"} {
		r.typed(study.Hand, text)
	}
	r.do("add 3m")
	r.do("set view settings")
	if want := []string{"", "q=12m", "q=123m", "q=123m&view=settings"}; !slices.Equal(r.history, want) {
		t.Errorf("the history is %q, want %q", r.history, want)
	}
	r.do("clear")
	for _, want := range []string{"q=123m", "q=12m", "", ""} {
		if r.do("undo"); r.Query() != want {
			t.Errorf("undo led to %q, want %q", r.Query(), want)
		}
	}
	if r.goBack(); r.Text(study.Hand) != "12m" || !r.CanUndo {
		t.Errorf("Back led to %q", r.Text(study.Hand))
	}
}

func TestPalette(t *testing.T) {
	r := newRig("q=123m456p789s11p2z")
	for i, step := range []struct {
		action string
		folded bool
	}{{"add 2z", false}, {"add 6z", true}, {"remove 0 6z", false}, {"aim 1", false}, {"add 3p", false}, {"play 9m", true}} {
		if r.do(step.action); r.Palette.Folded != step.folded {
			t.Errorf("step %d, %s: folded is %v", i, step.action, r.Palette.Folded)
		}
	}
	if r.do("add 1m"); r.toast != msgDiscardFirst.En {
		t.Errorf("a second draw says %q", r.toast)
	}
	r = newRig("q=11z")
	for _, action := range []string{"meld 0", "red", "add 4s", "add 1m"} {
		r.do(action)
	}
	if got := r.Text(study.Hand); got != "1m11z[406s]" {
		t.Errorf("got %s", got)
	}
	keys := newRig("q=1111m456p789s112z").Keys()
	if want := []view.Key{{Label: "1 man, 0 left", Left: "0"}, {Label: "2 man, 4 left", Left: "4", Usable: true, Wanted: true}}; !slices.Equal(keys[:2], want) {
		t.Errorf("the first keys are %+v", keys[:2])
	}
}

func TestArrowKeysWalkTheBestLine(t *testing.T) {
	r := newRig(oneShanten)
	for range 6 {
		r.do(r.forward())
	}
	if len(r.Line) != 4 || r.Analysis.Shanten != -1 {
		t.Errorf("the line %v ends at shanten %d", r.Line, r.Analysis.Shanten)
	}
	for range 6 {
		r.do(r.back())
	}
	if r.Query() != oneShanten {
		t.Errorf("back at %s", r.Query())
	}
}

func TestPracticeHidesTheAnswer(t *testing.T) {
	r := newRig("deal=7&view=tree")
	if text := r.text(); r.forward() != "" || r.client.Busy() || strings.Contains(text+r.said, "-shanten") {
		t.Errorf("the answer is given away: %s", text)
	}
	r.do("play 4m")
	r.shows(t, "Step back 3-shanten · 48 tiles Best: 2-shanten · 16 tiles", "0 of 1 best")
	if !strings.Contains(r.said, "Step back") || !strings.Contains(r.said, "You draw") {
		t.Errorf("a screen reader hears %q", r.said)
	}
	if r.do(r.back()); r.Query() != "deal=7&view=tree" {
		t.Errorf("taking the discard back led to %s", r.Query())
	}
}

// Whatever is tapped, in whatever order, the page draws, and its link draws the same board.
func TestRandomTaps(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	starts := []string{"", ready, oneShanten, "q=11z[345p](1111s)", "q=1w1w1w1w1w2w3w", "q=19m123456p4445z&rules=sanma&norths=1", "deal=3"}
	taps := 150
	if testing.Short() {
		taps = 10
	}
	for _, start := range starts {
		r := newRig(start)
		for range taps {
			// Choosing the verb first keeps the palette's many keys from drowning the rest.
			actions := r.actions()
			byVerb := slices.CompactFunc(slices.Sorted(slices.Values(actions)), func(a, b string) bool { return verb(a) == verb(b) })
			chosen := verb(byVerb[random.IntN(len(byVerb))])
			actions = slices.DeleteFunc(actions, func(a string) bool { return verb(a) != chosen })
			action, before := actions[random.IntN(len(actions))], r.Query()
			if view.Verb(chosen) == view.Deal {
				action = view.Open.With("deal=5")
			}
			r.do(action)
			again := newRig(r.Query())
			if again.State != r.State || again.Faults != nil || again.Hand().String() != r.Hand().String() {
				t.Fatalf("%q on %s: the link %s opens as %+v, not %+v", action, before, r.Query(), again.State, r.State)
			}
			if view.Verb(chosen) == view.Play && r.Query() == before {
				t.Fatalf("%q on %s is offered, but does nothing", action, before)
			}
		}
	}
}

func verb(text string) string { return action(strings.Fields(text)).word(0) }

func FuzzLink(f *testing.F) {
	for _, query := range []string{
		ready + "&line=6z1p&riichi=1&ura=1m&dora=2m", oneShanten + "&view=tree&seen=4444p7777p", "deal=7&line=43m&rules=sanma",
		"q=<img src=x>&win=<img>&v=<img>", "q=1w1w1w1w1w1w1w1w1w1w1w1w1w1w&view=tree", "q=11z[345p](1111s)[777z]55m0m&ron=1&win=0m",
		"p=🀇🀈🀉🀀&view=settings", "q=44z&rules=sanma&norths=2&seat=N&view=outlook", "q=tenhou.net/2/?q=11m%", "q=1m[111m]&count-melds=1&view=tree",
	} {
		f.Add(query)
	}
	f.Fuzz(func(t *testing.T, query string) {
		r := newRig(query)
		if again, faults := study.Read(r.State.Query()); again != r.State || faults != nil {
			t.Errorf("%+v comes back as %+v with the faults %v", r.State, again, faults)
		}
		r.Lang, r.Explained = i18n.Langs()[len(query)%3], 1<<34-1
		page := r.html()
		if strings.Contains(page, "<img") || len(page) > 1<<20 {
			t.Errorf("the page has %d bytes, or markup from the link:\n%.2000s", len(page), page)
		}
		var path tree.Path
		for nodes := r.children(path); len(nodes) > 0 && !nodes[0].Leaf; nodes = r.children(path) {
			if path = path.Child(nodes[0].ID); len(path) > 30 {
				t.Fatalf("the tree has no end: %v", path)
			}
		}
		r.typed(study.Hand, query)
		r.html()
	})
}

func BenchmarkTap(b *testing.B) {
	r := newRig(threeShanten)
	for b.Loop() {
		for _, action := range []string{"remove 0 3z", "add 3z"} {
			r.do(action)
			r.html()
		}
		r.history, r.queue = r.history[:1], nil
	}
}

func TestOnlyALinkWithSomethingInItIsAnnounced(t *testing.T) {
	for query, want := range map[string]string{"": "", "q=123m456p789s11p226z": "Tenpai", "q=123m8z": "8z"} {
		if said := newRig(query).said; !strings.Contains(said, want) || (said == "") != (want == "") {
			t.Errorf("at %q a screen reader hears %q, want %q", query, said, want)
		}
	}
}
