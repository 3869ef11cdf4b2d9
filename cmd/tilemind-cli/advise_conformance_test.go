//go:build conformance

package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestConformanceExperts counts how often the first choice is one that a problem's author gives. With -v it lists the others.
func TestConformanceExperts(t *testing.T) {
	const least = 0.85
	data, err := os.ReadFile(filepath.Join(os.Getenv("TILEMIND_DATA"), "expert-discards.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	problems, agreed := strings.Split(strings.TrimSpace(string(data)), "\n")[1:], 0
	for _, line := range problems {
		f := strings.Split(line, "\t")
		var got struct {
			Options []struct {
				Action, Tile           string
				Riichi                 bool
				Value, Shanten, Ukeire float64
			}
			Cause string
		}
		var out bytes.Buffer
		args := []string{"advise", f[0], "--dora", f[1], "--turn", f[2], "--seat", f[3], "--round", f[4], "--json"}
		if run(args, nil, &out, &out) != 0 || json.Unmarshal(out.Bytes(), &got) != nil {
			t.Fatalf("%v gave %s", args, &out)
		}
		answers := strings.FieldsFunc(f[5], func(r rune) bool { return r == ',' || r == ' ' })
		for rank, o := range got.Options {
			switch {
			case !slices.Contains(answers, o.Tile):
				continue
			case rank == 0:
				agreed++
			default:
				t.Logf("%s %s turn %s %s: ours %v, theirs %v (%s)", f[0], f[1], f[2], f[3], got.Options[0], o, got.Cause)
			}
			break
		}
	}
	share := float64(agreed) / float64(len(problems))
	t.Logf("agreement: %d of %d, %.1f%%", agreed, len(problems), 100*share)
	if share < least {
		t.Errorf("agreement is below %.0f%%", 100*least)
	}
}
