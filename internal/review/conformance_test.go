//go:build conformance

package review

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/tilemind/tilemind/internal/gamelog"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/internal/table"
)

func realGames(tb testing.TB, pattern string) (games []*gamelog.Game) {
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("TILEMIND_DATA"), "logs", pattern))
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			tb.Fatal(err)
		}
		read, err := gamelog.Read(file)
		file.Close()
		if err != nil {
			tb.Fatal(err)
		}
		games = append(games, read...)
	}
	if len(games) == 0 {
		tb.Fatal("no logs")
	}
	return games
}

func TestConformanceEveryDecisionOpensOnTheBoard(t *testing.T) {
	for _, g := range realGames(t, "*") {
		for seat := range table.Seat(len(g.Names)) {
			for _, m := range Moments(g, seat) {
				if b := study.Open(study.StateOf(m.View)); b.Problem != nil {
					t.Errorf("the board refuses %s: %+v", b.State.Query(), b.Problem)
				}
			}
		}
	}
}
