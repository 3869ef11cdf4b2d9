//go:build conformance

package treefile_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

func TestConformancePublishedTrees(t *testing.T) {
	for name, total := range map[string]int{"4x6-knuth": 5801, "4x6-koyama-1": 5625, "4x6-neuwirth": 5662, "3x4-mmstrat": 206} {
		text, err := os.Open(filepath.Join(os.Getenv("TILEMIND_DATA"), "trees", name+".txt"))
		if err != nil {
			t.Fatal(err)
		}
		defer text.Close()
		if file, err := treefile.Read(text); err != nil || file.Strategy.Total != total {
			t.Errorf("%s: %+v, %v; want the total %d", name, file, err, total)
		}
	}
}
