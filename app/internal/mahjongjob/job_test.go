package mahjongjob

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

func question(t *testing.T, text string, draws int) Question {
	t.Helper()
	return Question{View: study.Open(study.State{Texts: [8]string{text}, Draws: draws}).View, Solo: true}
}

// ask sends the request and the result through JSON, as the worker does.
func ask(t *testing.T, s *searcher, r Request) Result {
	t.Helper()
	result, err := s.answer(throughJSON(t, r), func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return throughJSON(t, result)
}

func throughJSON[T any](t *testing.T, value T) (again T) {
	t.Helper()
	text, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(text, &again)
	}
	if err != nil {
		t.Fatal(err)
	}
	return again
}

func TestLinesAreAnsweredFromOneSearch(t *testing.T) {
	var s searcher
	q := question(t, "123m406p789s11p226z", 1)
	first := ask(t, &s, Request{Question: q})
	if best := first.Discards[0]; best.Piece.String() != "6z" || math.Abs(best.Win-4.0/122) > 1e-6 || first.Best != best.Figures {
		t.Errorf("the best discard is %+v, want 6z with 4 outs in 122", best)
	}

	search := s.solo
	more := ask(t, &s, Request{Question: q, Figures: []Line{"6z1p", "9m"}, Forecasts: []Line{"6z"}})
	if s.solo != search {
		t.Error("the same question was searched again")
	}
	if f := more.Figures["6z1p"]; f == nil || f.Win != 1 {
		t.Errorf("the winning draw has the figures %+v", f)
	}
	if f, asked := more.Figures["9m"]; f != nil || !asked {
		t.Errorf("a line that cannot be played has the figures %+v (answered: %v)", f, asked)
	}
	hasRed := false
	for _, y := range more.Forecasts["6z"].Yaku {
		hasRed = hasRed || y.Yaku == score.RedFive
	}
	if !hasRed {
		t.Error("the red five was lost on the way")
	}

	q.Goal = outlook.MostWins
	ask(t, &s, Request{Question: q})
	if s.solo == search {
		t.Error("another goal was answered from the old search")
	}
}

func TestRefusalsKeepTheirType(t *testing.T) {
	var s searcher
	if r := ask(t, &s, Request{Question: question(t, "123m456p789s11p226z", 99)}).Refusal; r == nil || r.Cause != outlook.BadDraws {
		t.Errorf("99 draws: got %v", r)
	}
}
