package view

import (
	"testing"

	"github.com/tilemind/tilemind/app/internal/advicetext"
	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// A cause that the solver gains must gain a translation too.
func TestEveryRefusalIsTranslated(t *testing.T) {
	s := &Screen{Lang: i18n.Ja}
	check := func(err, unknown error) {
		if err.Error() != unknown.Error() && s.errorText(err) == err.Error() {
			t.Errorf("no translation of %q", err)
		}
	}
	for cause := range 64 {
		check(&mahjong.Error{Cause: mahjong.Cause(cause)}, &mahjong.Error{})
		check(&score.Error{Cause: score.Cause(cause)}, &score.Error{})
		// The page asks for no outlook under the judge's rules, or of a short hand.
		if c := outlook.Cause(cause); c != outlook.JudgeRules && c != outlook.ShortHand {
			check(&outlook.Error{Cause: c}, &outlook.Error{})
		}
	}
}

func TestEveryNameIsTranslated(t *testing.T) {
	named := func(what any, m i18n.Message) {
		if m.En == "" {
			t.Errorf("%v has no name", what)
		}
	}
	for y := range score.UraDora + 1 {
		named(y, advicetext.Yaku[y])
	}
	for r := score.BaseFu; r <= score.RoundingFu; r++ {
		named(r, msgFu[r])
	}
	for l := score.Mangan; l <= score.Yakuman; l++ {
		named(l, msgLimits[l])
	}
	for w := mahjong.TwoSidedWait; w <= mahjong.ComplexWait; w++ {
		named(w, msgShapes[w])
	}
	for one := study.CountMelds; one <= study.FirstTurn; one <<= 1 {
		named(one.Param(), msgSwitches[one])
	}
}

func TestExamplesOpen(t *testing.T) {
	for _, e := range examples {
		state, faults := study.Read(e.query())
		if b := study.Open(state); faults != nil || !b.Answerable() || !b.Whole() {
			t.Errorf("%s: faults %v, problem %+v, %d tiles", e.hand, faults, b.Problem, b.Len())
		}
	}
}

func TestRoundStep(t *testing.T) {
	for x, want := range map[float64]float64{0: 0, 0.06: 0.1, 0.25: 0.25, 1: 1, 130: 200, 590: 1000, 4100: 5000} {
		if got := roundStep(x); got < want*0.999 || got > want*1.001 {
			t.Errorf("roundStep(%v) = %v, want %v", x, got, want)
		}
	}
}
