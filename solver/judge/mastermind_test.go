package judge_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tilemind/tilemind/solver/judge"
	"pgregory.net/rapid"
)

// twoByTwo is an optimal answer to "2 2 0", and not the one that we write.
const twoByTwo = "8\n22:2,0\n22:0,0 11:2,0\n22:1,0 21:2,0\n22:1,0 21:0,2 12:2,0\n"

func TestMastermindVerdicts(t *testing.T) {
	edit := func(from, to string) string { return strings.Replace(twoByTwo, from, to, 1) }
	for _, test := range []struct {
		input, output string
		fault         judge.Fault
		want          string
	}{
		{"2 2 0", twoByTwo, judge.Accepted, "accepted: 1 case"},
		{"2 2 22\n1 1 0", twoByTwo + "1\n1:1,0", judge.Accepted, "accepted: 2 cases"},
		{"", "", judge.Accepted, "accepted: 0 cases"},
		{"2 2 0\n1 1 0", twoByTwo, judge.MissingOutput, "case 2, line 6: the output ends too early"},
		{"2 2 0", twoByTwo + "\ndone", judge.ExtraOutput, `case 1, line 7: extra output after the last case: "done"`},
		{"2 2 0", edit("8\n", ""), judge.BadTotal, `line 1: expected the total number of guesses, found "22:2,0"`},
		{"2 2 0", edit("11:2,0", "13:2,0"), judge.BadStep, `line 3: "13:2,0" is not guess:b,w`},
		{"2 2 0", edit("11:2,0", "11:2"), judge.BadStep, `"11:2"`},
		{"2 2 0", edit("22:0,0 ", strings.Repeat("22:0,0 ", 64)), judge.RowTooLong, "line 3: the row has more than 64 guesses"},
		{"2 2 0", edit("22:0,0 ", strings.Repeat("22:0,0 ", 1e4)), judge.Unreadable, "line 3: the line is too long"},
		{"2 2 0", edit("22:0,0 ", "\x93\x8c "), judge.OutputNotText, "line 3: not UTF-8 text; save the file as UTF-8"},
		{"2 2 12", twoByTwo, judge.WrongFirst, "line 2: wrong first guess: 22, where the input fixes 12"},
		{"2 2 0", edit(" 11:2,0", ""), judge.Unfinished, "line 3: the row ends with 22:0,0, not with the winning reply 2,0"},
		{"2 2 0", edit("21:0,2", "21:0,1"), judge.WrongReply, "line 5: wrong reply: against the secret 12, 21 scores 0,2, not 0,1"},
		{"2 2 0", edit("22:2,0", "22:2,0 22:2,0"), judge.PlaysOn, "line 2: the row goes on after the secret 22 is guessed"},
		{"2 2 0", twoByTwo + "22:2,0", judge.SecretTwice, "line 6: the secret 22 already has a row, on line 2"},
		{"2 2 0", edit("21:0,2 ", ""), judge.NotOneTree, "line 5: not one tree: this row guesses 12 where line 4, after the same replies, guesses 21"},
		{"2 2 0\n1 1 0", edit("22:0,0 11:2,0\n", "") + "1\n1:1,0", judge.SecretMissing, "case 1, line 1: a secret is missing: 11 has no row"},
		{"2 2 0", edit("8", "7"), judge.WrongTotal, "line 1: wrong total: it says 7, but the rows hold 8 guesses"},
		{"2 2 0", "9" + edit("22:0,0 ", "22:0,0 12:1,0 ")[1:], judge.NotOptimal, "line 1: not optimal: 9 guesses, where 8 are enough"},
	} {
		got := mastermind.mustCheck(t, test.input, test.output)
		if got.Fault != test.fault || !strings.Contains(got.String(), test.want) {
			t.Errorf("%q with %.70q:\ngot  %v\nwant %s", test.input, test.output, got, test.want)
		}
	}
}

func TestAnyRowOrderAndNamingOfColoursIsAccepted(t *testing.T) {
	const input = "3 3 0"
	lines := strings.Split(strings.TrimSpace(mastermind.mustAnswer(t, input)), "\n")
	rapid.Check(t, func(r *rapid.T) {
		names := rapid.Permutation([]byte("123")).Draw(r, "names")
		rows := slices.Clone(rapid.Permutation(lines[1:]).Draw(r, "rows"))
		for i, row := range rows {
			renamed := []byte(row)
			for at, c := range renamed {
				if at%len("123:0,0 ") < 3 {
					renamed[at] = names[c-'1']
				}
			}
			rows[i] = string(renamed)
		}
		if v := mastermind.mustCheck(t, input, lines[0]+"\n"+strings.Join(rows, "\n")); v.Fault != judge.Accepted {
			r.Fatal(v)
		}
	})
}

func TestNoSingleWrongCharacterIsAccepted(t *testing.T) {
	const input = "3 2 0"
	right := strings.TrimSpace(mastermind.mustAnswer(t, input))
	for at, was := range []byte(right) {
		for _, c := range []byte("0123") {
			output := right[:at] + string(c) + right[at+1:]
			if c != was && mastermind.mustCheck(t, input, output).Fault == judge.Accepted {
				t.Errorf("accepted:\n%s", output)
			}
		}
	}
}

func TestAStoppedSearchWritesNoAnswer(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	reports := 0
	cancelInTheSearch := judge.Options{Progress: func(int) {
		reports++
		if reports > 1 {
			cancel()
		}
	}}
	var output strings.Builder
	err := judge.AnswerMastermind(ctx, strings.NewReader("3 13 0"), &output, cancelInTheSearch)
	if !errors.Is(err, context.Canceled) || output.Len() > 0 {
		t.Errorf("error %v, output %.20q", err, output.String())
	}
}

func FuzzMastermindInput(f *testing.F) {
	f.Add(mastermind.sample)
	f.Add("2 10 00\r\n\r\n1\t1\t1")
	f.Fuzz(func(t *testing.T, input string) {
		// The parser is the subject here, so leave out the games that take long.
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		if errors.Is(judge.AnswerMastermind(ctx, strings.NewReader(input), new(strings.Builder), judge.Options{}), context.DeadlineExceeded) {
			t.Skip()
		}
		mastermind.fuzzInput(t, input)
	})
}

func FuzzMastermindOutput(f *testing.F) {
	f.Add(twoByTwo + "\n1\n1:1,0\n")
	f.Fuzz(func(t *testing.T, output string) {
		verdict := mastermind.mustCheck(t, "2 2 0\n1 1 0", output)
		if verdict.Fault != judge.Accepted && (verdict.Case < 1 || verdict.Line < 1) {
			t.Fatalf("no place in %+v", verdict)
		}
		if guesses := strings.Count(output, ":"); verdict.Fault == judge.Accepted && guesses != 8+1 {
			t.Fatalf("accepted %d guesses", guesses)
		}
	})
}

// BenchmarkContestLine times each legal contest line, but for the naming and
// order of pegs and colours. Nothing is kept between lines, so the hardest input
// is the slowest of these, 30 times over.
func BenchmarkContestLine(b *testing.B) {
	firsts := [][]string{{"1"}, {"11", "12"}, {"111", "112", "123"}, {"1111", "1112", "1122", "1123"}}
	for pegs := 1; pegs <= 4; pegs++ {
		for colors := 1; colors <= min(6, 12/pegs); colors++ {
			for _, first := range append([]string{"0"}, firsts[pegs-1]...) {
				if int(first[len(first)-1]-'0') > colors {
					continue
				}
				line := fmt.Sprint(pegs, " ", colors, " ", first)
				b.Run(line, func(b *testing.B) {
					for b.Loop() {
						mastermind.mustAnswer(b, line)
					}
				})
			}
		}
	}
}

// BenchmarkMastermind shows that the time grows in step with the input.
func BenchmarkMastermind(b *testing.B) {
	for _, n := range []int{30, 300} {
		input := strings.Repeat("4 3 0\n", n)
		output := mastermind.mustAnswer(b, input)
		b.Run(fmt.Sprint("answer/", n), func(b *testing.B) {
			for b.Loop() {
				mastermind.mustAnswer(b, input)
			}
		})
		b.Run(fmt.Sprint("check/", n), func(b *testing.B) {
			for b.Loop() {
				mastermind.mustCheck(b, input, output)
			}
		})
	}
}
