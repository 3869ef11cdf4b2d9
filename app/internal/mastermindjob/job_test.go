package mastermindjob

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

var sample = mastermind.Problem{Game: mastermind.Game{Pegs: 3, Colors: 2}}

func ignore[T any](T) {}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func anyProblem(t *rapid.T) mastermind.Problem {
	g := mastermind.Game{Pegs: rapid.IntRange(1, 3).Draw(t, "pegs"), Colors: rapid.IntRange(3, 4).Draw(t, "colors"), NoRepeats: rapid.Bool().Draw(t, "no repeats")}
	p, code := mastermind.Problem{Game: g, Consistent: rapid.Bool().Draw(t, "consistent")}, rapid.SampledFrom(g.Codes())
	if guess, secret := code.Draw(t, "guess"), code.Draw(t, "secret"); guess != secret && rapid.Bool().Draw(t, "played") {
		p.After = []mastermind.Turn{{Guess: guess, Reply: mastermind.Score(guess, secret)}}
	}
	return p
}

func TestEveryTreeSurvivesPackingAndAFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, goal := anyProblem(t), rapid.SampledFrom(Goals()).Draw(t, "goal")
		answer := must(solve(SolveRequest{Problem: p, Goal: goal}, ignore))
		tree := must(answer.Tree.Unpack(p.Game))
		if verified := must(mastermind.Verify(p, tree)); !reflect.DeepEqual(tree, verified.Tree) {
			t.Fatal("unpacking gave other counts than verifying")
		}
		file := must(write(ExportRequest{Problem: p, Goal: goal, Answer: answer, Format: JSON}))
		back := must(read(ImportRequest{Data: file}, ignore))
		if back.Refusal != nil || !bytes.Equal(back.Answer.Tree, answer.Tree) || back.Answer.Bound != 0 || !back.Answer.holds(back.Problem, back.Goal) {
			t.Fatalf("%s came back as %+v", file, back)
		}
		if goal == Optimal && !back.Answer.ClaimsProven || goal == WorstCase && back.Answer.ClaimsProven {
			t.Fatalf("the file's claim is wrong: %s", file)
		}
	})
}

func FuzzUnpack(f *testing.F) {
	f.Add([]byte(must(solve(SolveRequest{Problem: sample, Goal: Optimal}, ignore)).Tree))
	f.Add(bytes.Repeat([]byte{0, 0, 1, 0}, 1000))
	f.Fuzz(func(t *testing.T, data []byte) {
		if tree, err := Packed(data).Unpack(sample.Game); err == nil && !bytes.Equal(Pack(sample.Game, tree), data) {
			t.Fatalf("%x packs as %x", data, Pack(sample.Game, tree))
		}
	})
}

func TestExportWritesEachFormat(t *testing.T) {
	answer := must(solve(SolveRequest{Problem: sample, Goal: Optimal}, ignore))
	for format, want := range map[Format]string{JudgeText: "18\n112:0,2 221:3,0\n", JSON: `"proven"`, Graphviz: "digraph", SVG: "a &lt;title"} {
		file := must(write(ExportRequest{sample, Optimal, answer, format, treefile.Drawing{Title: "a <title>"}}))
		if !strings.Contains(string(file), want) {
			t.Errorf("%s: no %q in %s", format, want, file)
		}
	}
}

func TestARefusalCrossesToThePageWithItsType(t *testing.T) {
	answer := must(solve(SolveRequest{Problem: sample, Goal: Optimal}, ignore))
	file := must(write(ExportRequest{Problem: sample, Goal: Optimal, Answer: answer, Format: JSON}))
	var imported Imported
	if err := json.Unmarshal(must(json.Marshal(must(read(ImportRequest{Data: bytes.Replace(file, []byte(`"221"`), []byte(`"111"`), 1)}, ignore)))), &imported); err != nil {
		t.Fatal(err)
	}
	if fault, ok := errors.AsType[*mastermind.TreeError](imported.Refusal.Err()); !ok || fault.Secret.String() != "221" {
		t.Errorf("got %v", imported.Refusal.Err())
	}
}

func TestAnImportedProblemFitsALink(t *testing.T) {
	reopen := func(p mastermind.Problem) Imported {
		answer := must(solve(SolveRequest{Problem: p, Goal: Optimal}, ignore))
		return must(read(ImportRequest{Data: must(write(ExportRequest{Problem: p, Goal: Optimal, Answer: answer, Format: JSON}))}, ignore))
	}
	if got := reopen(mastermind.Problem{Game: sample.Game, MaxGuesses: 1 << 20}); got.Refusal != nil || got.Problem.MaxGuesses != 0 {
		t.Errorf("a huge cap came back as %+v", got)
	}
	long := mastermind.Problem{Game: sample.Game, After: slices.Repeat([]mastermind.Turn{must(sample.ParseTurn("111:1,0"))}, MaxTurns+1)}
	if got := reopen(long); got.Refusal == nil || got.Refusal.Err() != ErrTooManyTurns {
		t.Errorf("a long game came back as %+v", got)
	}
}

// naiveTotal is the least total from the definition, after a guess if one is given.
func naiveTotal(g mastermind.Game, secrets []mastermind.Code, guesses []mastermind.Code, forced bool) int {
	best := 1 << 20
	for _, guess := range guesses {
		cells, total := map[mastermind.Reply][]mastermind.Code{}, len(secrets)
		for _, secret := range secrets {
			if secret != guess {
				cells[mastermind.Score(guess, secret)] = append(cells[mastermind.Score(guess, secret)], secret)
			}
		}
		for _, cell := range cells {
			if len(cell) == len(secrets) && !forced {
				total = 1 << 20
			} else {
				total += naiveTotal(g, cell, g.Codes(), false)
			}
		}
		best = min(best, total)
	}
	return best
}

func TestGradesMatchANaiveSearch(t *testing.T) {
	g := mastermind.Game{Pegs: 2, Colors: 3}
	if testing.Short() {
		g.Colors = 2
	}
	rapid.Check(t, func(t *rapid.T) {
		code := rapid.SampledFrom(g.Codes())
		r, secret := ReviewRequest{Game: mastermind.Problem{Game: g}}, code.Draw(t, "secret")
		for _, guess := range rapid.SliceOfN(code, 1, 5).Draw(t, "guesses") {
			r.Game.After = append(r.Game.After, mastermind.Turn{Guess: guess, Reply: mastermind.Score(guess, secret)})
			if guess == secret {
				break
			}
		}
		grades := must(review(r, ignore))
		for i, got := range grades {
			secrets := must(g.Remaining(r.Game.After[:i]))
			played := naiveTotal(g, secrets, []mastermind.Code{r.Game.After[i].Guess}, true)
			if best := naiveTotal(g, secrets, g.Codes(), false); got.PlayedTotal != played || got.BestTotal != best || !got.Exact || !r.Admits(grades) {
				t.Fatalf("turn %d of %v: got %+v, want %d against %d", i+1, r.Game.After, got, played, best)
			}
		}
	})
}

func TestComparisonKnowsTheBestCandidate(t *testing.T) {
	g := mastermind.Game{Pegs: 4, Colors: 6}
	r := CompareRequest{Problem: mastermind.Problem{Game: g, After: []mastermind.Turn{must(g.ParseTurn("1122:0,3"))}}}
	c := must(compare(r, ignore))
	if want := (Candidates{Total: 46, Exact: true, Largest: 6}); c.Candidates != want || c.Values[0].Total != 41 || c.Valued != c.Distinct || !r.Admits(c) {
		t.Errorf("got %+v", c)
	}
}

func TestASearchGoesOnFromAnAnswer(t *testing.T) {
	r := SolveRequest{Problem: mastermind.Problem{Game: mastermind.Game{Pegs: 4, Colors: 5}}, Goal: Optimal}
	var chunks [][]byte
	best, err := solve(r, func(progress Answer) { chunks = append(chunks, progress.Checkpoint...) })
	if err != nil {
		t.Fatal(err)
	}
	best.Checkpoint = append(chunks, best.Checkpoint...)
	r.From, r.Budget = &best, time.Nanosecond
	got, err := solve(r, func(Answer) {})
	if err != nil || string(got.Tree) != string(best.Tree) || got.Bound != 2462 {
		t.Errorf("with no time to search: bound %d, %v; want the tree, and all but the last step of its proof", got.Bound, err)
	}
}
