//go:build conformance

package score_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/tilemind/tilemind/solver/mahjong/score"
)

type recordedValue struct {
	Han, Fu, Yakuman, Points, Total int
	Yaku                            map[score.Yaku]int
}

type recordedWin struct {
	Hand, Win, Round, Seat, Dora, Ura        string
	Tsumo, Riichi, Ippatsu, Rinshan, Chankan bool
	DoubleRiichi                             bool `json:"double-riichi"`
	LastTile                                 bool `json:"last-tile"`
	Honba, Sticks                            int
	Expect                                   recordedValue
}

func (w recordedWin) situation(t *testing.T) score.Situation {
	return score.Situation{
		Round: wind(t, w.Round), Seat: wind(t, w.Seat), Dora: pieces(t, w.Dora), Ura: pieces(t, w.Ura),
		Tsumo: w.Tsumo, Riichi: w.Riichi, DoubleRiichi: w.DoubleRiichi, Ippatsu: w.Ippatsu,
		LastTile: w.LastTile, Rinshan: w.Rinshan, Chankan: w.Chankan, Honba: w.Honba, Sticks: w.Sticks,
	}
}

func TestConformanceScores(t *testing.T) {
	file, err := os.Open(filepath.Join(os.Getenv("TILEMIND_DATA"), "scores.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	in := json.NewDecoder(file)
	in.DisallowUnknownFields()
	wins := 0
	for ; in.More(); wins++ {
		var w recordedWin
		if err := in.Decode(&w); err != nil {
			t.Fatal(err)
		}
		r, err := score.Win(hand(t, w.Hand), pieces(t, w.Win)[0], w.situation(t), score.Rules{})
		got := recordedValue{r.Han, r.Fu, r.Yakuman, r.Points, r.Total, map[score.Yaku]int{}}
		for _, item := range r.Yaku {
			got.Yaku[item.Yaku] = item.Han
		}
		if err != nil || !reflect.DeepEqual(got, w.Expect) {
			t.Errorf("line %d, %s: got %v, %v; want %v", wins+1, w.Hand, got, err, w.Expect)
		}
	}
	if wins != 10000 {
		t.Errorf("scored %d wins, want 10000", wins)
	}
}
