package home

import (
	"testing"

	"github.com/tilemind/tilemind/solver/mahjong"
)

func TestEverySampleHandFillsItsTable(t *testing.T) {
	for _, text := range sampleHands() {
		hand, discards, err := readyDiscards(text)
		if err != nil || hand.Len() != 14 || len(discards) != discardsShown {
			t.Errorf("%s: %d tiles, %d discards, %v", text, hand.Len(), len(discards), err)
			continue
		}
		if mahjong.NewEvaluator(mahjong.Rules{}).Shanten(&hand.Concealed) != 0 || discards[0].Ukeire <= discards[2].Ukeire {
			t.Errorf("%s poses no question: %v", text, discards)
		}
	}
}
