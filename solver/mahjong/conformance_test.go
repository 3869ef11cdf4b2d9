//go:build conformance

package mahjong

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func TestConformanceShanten(t *testing.T) { checkShantenFile(t, "shanten.tsv", 40000) }

func TestConformanceShantenCorners(t *testing.T) { checkShantenFile(t, "shanten-corners.tsv", 33) }

// checkShantenFile reads rows of a hand and its shanten toward each form in turn.
func checkShantenFile(t *testing.T, name string, hands int) {
	data, err := os.ReadFile(filepath.Join(os.Getenv("TILEMIND_DATA"), name))
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(string(data)), "\n")[1:]
	if len(rows) != hands {
		t.Errorf("%d hands, want %d", len(rows), hands)
	}
	for _, row := range rows {
		fields := strings.Fields(row)
		in, err := Parse(fields[0]) // not ParseHand: one row has 3n tiles
		if err != nil {
			t.Fatal(err)
		}
		hand, least := in.Hand.Concealed, fullHand
		e := NewEvaluator(Rules{StandardOnly: len(fields) == 2})
		for form, field := range fields[1:] {
			want, err := strconv.Atoi(field)
			if got, ok := e.FormShanten(&hand, Form(form)); err != nil || !ok || got != want {
				t.Errorf("%s: %v shanten %d, want %s", fields[0], Form(form), got, field)
			}
			least = min(least, want)
		}
		if got := e.Shanten(&hand); got != least {
			t.Errorf("%s: shanten %d, want %d", fields[0], got, least)
		}
	}
}
