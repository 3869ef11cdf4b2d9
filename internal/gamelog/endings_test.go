package gamelog

import (
	"slices"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/internal/table"
)

// fourHands writes a hand of tenhou.net/6 with one honba and one stick. The dealer holds nothing of use,
// players 1 and 2 wait on 2s and 5s with pinfu and tanyao, and player 3 too with pinfu alone. Each has a pair of lists.
func fourHands(moves [4]string, result string) string {
	deals := [4]string{
		"11,11,11,19,19,29,29,41,42,43,44,45,46", "12,13,14,23,24,25,33,34,36,37,38,22,22",
		"12,13,14,23,24,25,33,34,36,37,38,28,28", "16,17,18,26,27,28,33,34,36,37,38,21,21",
	}
	var lists []string
	for seat, deal := range deals {
		lists = append(lists, "["+deal+"],"+moves[seat])
	}
	return `{"log":[[[0,1,1],[900,25000,25000,25000],[47],[],` + strings.Join(lists, ",") + "," + result + "]]}"
}

func TestEndings(t *testing.T) {
	const none, east = "[],[]", "[41],[60]"
	dealsIn := [4]string{"[35],[60]", none, none, none}
	for name, c := range map[string]struct {
		log         string
		deltas      [4]int
		ending      table.Ending
		differences []Difference
	}{
		"double ron": {
			fourHands(dealsIn, `["和了",[-2000,0,2000,0],[2,0,2],[-2300,3300,0,0],[1,0,1]]`), [4]int{-4300, 3300, 2000}, 0, nil,
		},
		"triple ron":     {fourHands(dealsIn, `["三家和了"]`), [4]int{}, table.TripleRon, nil},
		"nine terminals": {fourHands([4]string{"[31],[]", none, none, none}, `["九種九牌"]`), [4]int{}, table.NineTerminals, nil},
		"four winds":     {fourHands([4]string{"[31],[41]", east, east, east}, `["四風連打"]`), [4]int{}, table.FourWinds, nil},
		"no abort": {
			fourHands([4]string{"[31,35],[41,60]", east, east, east}, `["和了",[-2300,3300,0,0],[1,0,1]]`), [4]int{-2300, 3300}, 0, []Difference{NoAbort},
		},
		"wrong winner": {
			strings.Replace(fourHands(dealsIn, `["和了",[-2300,3300,0,0],[3,0,3]]`), "21,21]", "21,31]", 1), [4]int{-2300, 3300}, 0, []Difference{WrongWinner},
		},
		"riichi without a stick": {
			strings.Replace(fourHands([4]string{"[31],[60]", `[35],["r60"]`, none, none}, `["和了",[0,-2300,3300,0],[2,1,2]]`), "900,25000", "25000,900", 1),
			[4]int{0, -2300, 3300},
			0,
			[]Difference{FreeRiichi},
		},
	} {
		g := read(t, c.log)
		if g.Fault != nil {
			t.Errorf("%s: %v", name, g.Fault)
		} else if h := g.Hands[0]; h.Settlement.Deltas != c.deltas || h.Ending != c.ending || !slices.Equal(h.Differences, c.differences) {
			t.Errorf("%s: %v, %v, %v", name, h.Settlement.Deltas, h.Ending, h.Differences)
		}
	}
}
