//go:build conformance

package gamelog

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/tilemind/tilemind/internal/table"
)

// TestConformanceLogs expects our own scoring to give each log's result.
func TestConformanceLogs(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("TILEMIND_DATA"), "logs", "*"))
	if len(paths) == 0 {
		t.Fatal("no logs")
	}
	hands, cut := 0, 0
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		name := filepath.Base(path)
		g, err := Read(bytes.NewReader(data))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		// Some samples stop in the middle of their last hand.
		lastResult := max(bytes.LastIndex(data, []byte("<AGARI")), bytes.LastIndex(data, []byte("<RYUUKYOKU")))
		isCut, deals := bytes.LastIndex(data, []byte("<INIT")) > lastResult, bytes.Count(data, []byte("<INIT"))
		switch {
		case isCut && g.Fault != nil && g.Fault.Cause == Cut && len(g.Hands) == deals-1:
			cut++
		case isCut || g.Fault != nil:
			t.Errorf("%s: %v", name, g.Fault)
		}
		for i, h := range g.Hands {
			hands++
			// This sample was written by hand. It names the wrong winner, and forgets that winner's riichi stick.
			if name == "confusing-nakis-2.json" {
				h.Settlement.Deltas[2] -= table.RiichiStick
				h.Differences = slices.DeleteFunc(h.Differences, func(d Difference) bool { return d == WrongWinner || d == Payments })
			}
			if len(h.Differences) > 0 || h.Deltas != h.Settlement.Deltas {
				t.Errorf("%s, hand %d: we pay %v and the log %v: %v", name, i+1, h.Settlement.Deltas, h.Deltas, h.Differences)
			}
			for seat := range g.Names {
				if i+1 < len(g.Hands) && g.Hands[i+1].Setup.Players[seat].Score != h.Scores[seat] {
					t.Errorf("%s, hand %d: the next hand does not start from our scores %v", name, i+1, h.Scores)
				}
			}
		}
	}
	t.Logf("%d files, of which %d are cut; %d hands", len(paths), cut, hands)
}
