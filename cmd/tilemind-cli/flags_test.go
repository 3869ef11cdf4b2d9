package main

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tilemind/tilemind/solver/mastermind"
)

func TestByteSize(t *testing.T) {
	for text, want := range map[string]byteSize{
		"64": 64 << 20, "512MB": 512 << 20, "100m": 100 << 20, "1.5 GiB": 3 << 29, "2G": 2 << 30,
		"": 0, "63MB": 0, "-1GB": 0, "NaN": 0, "Inf": 0, "100B": 0, "100KB": 0, "1GM": 0, "1000000000": 0,
	} {
		var got byteSize
		if err := got.Set(text); got != want || (err == nil) != (want != 0) {
			t.Errorf("%q: got %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestTimeLimit(t *testing.T) {
	for text, want := range map[string]time.Duration{"30": 30 * time.Second, "0.5": time.Second / 2, "1m30s": 90 * time.Second, "0": 0} {
		var got timeLimit
		if err := got.Set(text); err != nil || time.Duration(got) != want {
			t.Errorf("%q: got %v, %v; want %v", text, time.Duration(got), err, want)
		}
	}
}

func TestAfterTakesNoMoreTurnsThanAGameHas(t *testing.T) {
	game, turns := mastermind.Game{Pegs: 1, Colors: 2}, strings.Repeat("1:0,0 ", mastermind.MaxDepth)
	if got, err := parseTurns(game, []string{turns}); len(got) != mastermind.MaxDepth {
		t.Errorf("got %d turns, %v", len(got), err)
	}
	if _, err := parseTurns(game, []string{turns, "1:0,0"}); err == nil || !strings.Contains(err.Error(), "limit of 64") {
		t.Errorf("got %v", err)
	}
}

// FuzzFlagValues holds that a value that is taken reads back from its own text.
func FuzzFlagValues(f *testing.F) {
	for _, text := range []string{"1.5 GiB", "1m30s", "100", "12a0: 1, 0\t1111:0,0"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var size, sizeAgain byteSize
		if size.Set(text) == nil && (sizeAgain.Set(size.String()) != nil || sizeAgain>>20 != size>>20) {
			t.Errorf("size %d reads back as %d", size, sizeAgain)
		}
		var limit, limitAgain timeLimit
		if limit.Set(text) == nil && limit != 0 && (limitAgain.Set(limit.String()) != nil || limitAgain != limit) {
			t.Errorf("time %d reads back as %d", limit, limitAgain)
		}
		game := mastermind.Game{Pegs: 4, Colors: 12}
		if turns, err := parseTurns(game, []string{text}); err == nil {
			if again, err := parseTurns(game, []string{spaced(turns)}); !slices.Equal(again, turns) {
				t.Errorf("turns %v read back as %v, %v", turns, again, err)
			}
		}
	})
}
