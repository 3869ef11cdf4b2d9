package mastermindpage

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/internal/preset"
	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

func TestRowsKeepTheirMeaningUnderOtherRules(t *testing.T) {
	const bulls, board = "colors=10&norepeats=1&after=5678:1,1", "pegs=2&symbols=RGB&after=RB:0,1&after=GG:0,0"
	number, _ := preset.Named("number")
	pair := func(symbols string) mastermind.Game { return mastermind.Game{Pegs: 2}.WithSymbols(symbols) }
	blackOnly := pair("RGB")
	blackOnly.BlackOnly = true
	for _, c := range []struct {
		link       string
		game       mastermind.Game
		rows, said string
	}{
		{bulls, number, "5678:1,1", ""},
		{bulls, game.Classic().WithSymbols(preset.Digits), "5678:1,1", ""},
		{board, pair("BRG"), "RB:0,1 GG:0,0", ""},
		{board, pair("RGBY"), "RB:0,1 GG:0,0", ""},
		{board, pair("YGR"), "RY:0,1 GG:0,0", "Pegs were renamed: B→Y."},
		{board, pair("012"), "02:0,1 11:0,0", "Pegs were renamed: R→0 G→1 B→2."},
		{board, pair("RB"), "RB:0,1", "1 row was removed."},
		{board, blackOnly, "RB:0 GG:0", "The white counts were removed."},
		{"pegs=2&symbols=RGB&blackonly=1&after=RB:0", pair("RGB"), "", "1 row was removed."},
	} {
		b := visit("view=assist&"+c.link, store.Memory{})
		b.Step(b.State.WithRules(game.Rules{Game: c.game}))
		if rows, said := b.State.FormatTurns(b.State.After...), strings.Join(b.frame.Undos, ""); rows != c.rows || said != c.said {
			t.Errorf("%s in %+v: %q, and it says %q; want %q and %q", c.link, c.game, rows, said, c.rows, c.said)
		}
	}
}

func TestPlayKeepsItsSecretUnderOtherSymbols(t *testing.T) {
	b := visit("view=play&colors=10&norepeats=1&seed=abc&guess=5678", store.Memory{})
	r := b.State.Rules
	r.Game = r.WithSymbols(preset.Digits)
	b.Step(b.State.WithRules(r))
	if want := "view=play&pegs=4&colors=10&symbols=0123456789&norepeats=1&seed=abc&order=1234567890"; b.State.Invitation() != want || len(b.frame.Undos) > 0 {
		t.Errorf("a friend gets %s, and the page says %q", b.State.Invitation(), b.frame.Undos)
	}
	visit(b.frame.Query()+"&gaveup=1", store.Memory{}).shows(t, "The secret was 0784", "5 6 7 8")
	visit("view=play&seed=abc&order=123455", store.Memory{}).shows(t, "damaged at order=123455")
}

func TestLookingAroundLeavesAssistAlone(t *testing.T) {
	for _, rows := range []string{"", "&after=1122:0,3"} {
		b := visit("view=assist&pegs=4&colors=6"+rows, store.Memory{})
		live := b.State.After
		deeper, _ := b.State.ParseTurns("1122:0,3 1213:1,1")
		for _, start := range [][]mastermind.Turn{deeper, nil} {
			b.open(b.State.Exploring(start, 0).Query())
			if !slices.Equal(b.Position.Problem.After, start) {
				t.Errorf("%s starts after %v", b.frame.Query(), b.Position.Problem.After)
			}
			b.open(b.State.WithView(game.Assist).Query())
			if !slices.Equal(b.Position.Problem.After, live) {
				t.Errorf("%s has the rows %v", b.frame.Query(), b.Position.Problem.After)
			}
		}
	}
}

func TestAnOpenedTreeKeepsThePagesRulesOrSaysSo(t *testing.T) {
	b := visit("pegs=2&colors=3", store.Memory{}).settle()
	for _, format := range []mastermindjob.Format{mastermindjob.JSON, mastermindjob.JudgeText} {
		var file ui.File
		b.Export(format, treefile.Drawing{}, func(data []byte) { file.Data = data })
		b.settle()
		for link, want := range map[string]string{
			"pegs=2&colors=3&symbols=RGB&max=5": "pegs=2&colors=3&symbols=RGB&max=5&file=",
			"pegs=2&colors=3&max=2":             "pegs=2&colors=3&file=",
			"pegs=2&colors=3&after=11:1,0":      "pegs=2&colors=3&rows=11:1,0&file=",
		} {
			page := visit(link, store.Memory{}).settle()
			page.ImportFile(file, func() {})
			page.settle().shows(t, "Total 21", "Verified file")
			if got, said := page.frame.Query(), page.frame.Undos; !strings.HasPrefix(got, want) || len(said) > 0 != strings.HasSuffix(link, "max=2") {
				t.Errorf("%s at %s gives %s, and says %q", format, link, got, said)
			}
		}
	}
}

// Whatever is done to the rules or in Explore, both games read as they did, or the page offers to undo it.
func TestTurnsChangeOnlyWithAnOffer(t *testing.T) {
	played := func(s game.State) string {
		text := s.FormatTurns(s.After...)
		for _, guess := range s.Round.Guesses {
			text += " " + s.Format(guess) + " against " + s.Format(s.Round.Secret(s.Game))
		}
		return strings.ReplaceAll(text, ",0", "") // as black pegs only would write it
	}
	rapid.Check(t, func(t *rapid.T) {
		b := visit("view=assist&pegs=2&colors=4&after=12:0,1&after=34:0,1&seed=abc&guess=13&guess=24", store.Memory{})
		for range 6 {
			before, offers := b.State, len(b.frame.Undos)
			r := before.Rules
			switches := []*bool{&r.NoRepeats, &r.Blanks, &r.BlackOnly, &r.Consistent}
			switch change := rapid.IntRange(0, 8).Draw(t, "change"); {
			case change < len(switches):
				*switches[change] = !*switches[change]
			case change == 4:
				r = r.WithColors(rapid.IntRange(3, 5).Draw(t, "colors"))
			case change == 5:
				b.Step(before.Exploring(before.After[:len(before.After)/2], 0))
			default:
				r.Game = r.WithSymbols(string(rapid.Permutation([]rune("01234R")).Draw(t, "symbols")[:r.Colors]))
			}
			b.Step(b.State.WithRules(r))
			if was, is := played(before), played(b.State); was != is && len(b.frame.Undos) == offers {
				t.Fatalf("%s became %s without a word", was, is)
			}
			if again, err := game.ParseLink(b.frame.Query()); err != nil || played(again) != played(b.State) || !reflect.DeepEqual(again.Round, b.State.Round) {
				t.Fatalf("%s reads as %+v, %v", b.frame.Query(), again, err)
			}
		}
	})
}
