//go:build conformance

package gamelog

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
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
		g := read(t, string(data))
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
		}
	}
	t.Logf("%d files, of which %d are cut; %d hands", len(paths), cut, hands)
}

func sample(t *testing.T, path ...string) string {
	data, err := os.ReadFile(filepath.Join(os.Getenv("TILEMIND_DATA"), filepath.Join(path...)))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// TestConformanceWholeGames relies on the reader's own check of each result, the last against the final scores.
func TestConformanceWholeGames(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("TILEMIND_DATA"), "games", "*.gz"))
	for _, path := range paths {
		g := read(t, sample(t, "games", filepath.Base(path)))
		for _, h := range g.Hands {
			if h.Differences != nil {
				t.Errorf("%s, %v: %v", path, h.Title(), h.Differences)
			}
		}
		if last := g.Hands[len(g.Hands)-1].Scores; g.Fault != nil || last[0]+last[1]+last[2]+last[3] != 100_000 {
			t.Errorf("%s ends with %v: %v", path, last, g.Fault)
		}
	}
	hands := read(t, sample(t, "logs", "game-08.xml")).Hands
	if got := hands[len(hands)-1].Scores; len(paths) == 0 || got != [4]int{16300, 22100, 31300, 30300} {
		t.Errorf("%d games, and one with a stick left ends with %v", len(paths), got)
	}
}

// TestConformanceDialects holds each file of the index to the changes of score that its line starts with, or to its words.
func TestConformanceDialects(t *testing.T) {
	_, index, _ := strings.Cut(sample(t, "dialects", "index.tsv"), "\n")
	for line := range strings.Lines(index) {
		fields := strings.Split(line, "\t")
		name, result := fields[0], fields[2]
		t.Run(name, func(t *testing.T) {
			text := sample(t, "dialects", name)
			if site, refused := strings.CutPrefix(result, "Names "); refused {
				site, _, _ = strings.Cut(site, ",")
				if _, err := Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), site+"'s own record: convert") {
					t.Errorf("got %v", err)
				}
				return
			}
			games := readAll(t, text)
			var got, want [][]int
			for _, g := range games {
				for _, h := range g.Hands {
					got = append(got, h.Deltas[:len(g.Names)])
					if h.Unpaid {
						got[len(got)-1] = nil
					}
					if h.Differences != nil && (name != "bare-hora.jsonl" || h.Differences[0] != NoUra) {
						t.Errorf("%v: %v", h.Title(), h.Differences)
					}
				}
				if g.Fault != nil && name != "copied-from-browser.txt" { // which is cut
					t.Error(g.Fault)
				}
			}
			right := len(games) == 1
			switch g := games[0]; name {
			case "two-games.json":
				right = len(games) == 2 && len(g.Hands) == 3 && g.Names[0] == "Ann" && games[1].Names[3] == "Ann"
			case "copied-from-browser.txt":
				right = right && reflect.DeepEqual(g, read(t, text[strings.Index(text, "\n"):]))
			case "real-tensoul.json":
				right = right && g.Hands[len(g.Hands)-1].Scores == [4]int{43600, 27800, 20600, 8000}
			case "real-mortal-report.json":
				right = right && len(g.Hands) == 8
			default:
				err := json.NewDecoder(strings.NewReader(result)).Decode(&want)
				right = right && err == nil && reflect.DeepEqual(got, want) && g.Hands[0].Setup.Rules.NoRedFives == (name == "aka-flag.jsonl")
			}
			if !right {
				t.Errorf("%d games with %v, want %s", len(games), got, result)
			}
		})
	}
}
