package judge_test

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/tilemind/tilemind/solver/judge"
	"github.com/tilemind/tilemind/solver/textfile"
)

type problem struct {
	answer func(context.Context, io.Reader, io.Writer, judge.Options) error
	check  func(context.Context, io.Reader, io.Reader, judge.Options) (judge.Verdict, error)
	sample string // two cases
}

const readyHand = "1w2w3w4b5b6b7s8s9s1b1b2z2z6z"

var (
	riichi     = problem{judge.AnswerRiichi, judge.CheckRiichi, "2\n" + readyHand + "\n1w1w1w1w1w1w1w1w1w1w1w1w1w1w\n"}
	mastermind = problem{judge.AnswerMastermind, judge.CheckMastermind, "2 3 0\n1 11 A\n"}
)

func (p problem) mustAnswer(t testing.TB, input string) string {
	t.Helper()
	var output strings.Builder
	if err := p.answer(t.Context(), strings.NewReader(input), &output, judge.Options{}); err != nil {
		t.Fatalf("%.80q: %v", input, err)
	}
	return output.String()
}

func (p problem) mustCheck(t testing.TB, input, output string) judge.Verdict {
	t.Helper()
	verdict, err := p.check(t.Context(), strings.NewReader(input), strings.NewReader(output), judge.Options{})
	if err != nil {
		t.Fatalf("%.80q: %v", input, err)
	}
	return verdict
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	for name, save := range map[string]func(string) string{
		"CRLF":             replace("\n", "\r\n"),
		"CR":               replace("\n", "\r"),
		"blank lines":      func(s string) string { return "\n" + strings.ReplaceAll(s, "\n", "\n \n\n") },
		"no blank lines":   replace("\n\n", "\n"),
		"tabs":             replace(" ", "\t", "\n", "\t\n\t"),
		"spaces":           replace(" ", "  ", "\n", " \n"),
		"pasted spaces":    replace(" ", "\u00A0", "\n", "\u3000\n"),
		"upper case":       strings.ToUpper,
		"lower case":       strings.ToLower,
		"no final newline": strings.TrimSpace,
		"mark":             func(s string) string { return "\uFEFF" + s },
		"UTF-16":           func(s string) string { return "\xFF\xFE" + strings.Join(strings.Split(s, ""), "\x00") + "\x00" },
	} {
		for _, p := range []problem{riichi, mastermind} {
			want := p.mustAnswer(t, p.sample)
			if got := p.mustAnswer(t, save(p.sample)); got != want {
				t.Errorf("%s: got %q, want %q", name, got, want)
			}
			if v := p.mustCheck(t, save(p.sample), save(want)); v.Fault != judge.Accepted || v.Cases != 2 {
				t.Errorf("%s: %v", name, v)
			}
		}
	}
}

func TestBadInput(t *testing.T) {
	for _, test := range []struct {
		problem
		input string
		cause judge.Cause
		want  string
	}{
		{riichi, "\n", judge.NoCaseCount, "line 1: the input is empty"},
		{riichi, readyHand, judge.BadCaseCount, `line 1: expected the number of hands (0 to 1000000000), found "1w2w`},
		{riichi, "-1", judge.BadCaseCount, `found "-1"`},
		{riichi, "18446744073709551617\n" + readyHand, judge.BadCaseCount, "line 1"},
		{riichi, "1000000000\n" + readyHand, judge.TooFewCases, "line 3: the input ends after 1 of the 1000000000 hands"},
		{riichi, "0\n\n" + readyHand, judge.TooManyCases, "line 3: the input goes on after the 0 hands"},
		{riichi, "1\n" + readyHand[2:], judge.BadHandSize, "line 2: the hand has 13 tiles, not 14"},
		{riichi, "1\n" + strings.Repeat("1w", 256+14), judge.BadHandSize, "270 tiles"},
		{riichi, "1\n8z" + readyHand[2:], judge.BadTile, `line 2: "8z" is not a tile`},
		{riichi, "1\n1w0w", judge.BadTile, `"0w"`},
		{riichi, "1\n1m", judge.BadTile, `"1m"`},
		{riichi, "1\n" + readyHand + "1", judge.BadTile, `"1"`},
		{riichi, "1\n1万", judge.BadTile, `"1万"`},
		{riichi, "1\n\x1b[2J", judge.BadTile, `"\x1b["`},
		{riichi, "1\n" + strings.Repeat("1w", textfile.MaxLine), judge.LineTooLong, "line 2: longer than the limit of 65536 bytes"},
		{mastermind, "\x00\x00\x00\x00", judge.NotText, "line 1: not UTF-8"},
		{mastermind, "1 1 0\n3 2", judge.BadFieldCount, "line 2: expected pegs, colours and a first guess or 0"},
		{mastermind, "3 2 0 0", judge.BadFieldCount, "found 4 fields"},
		{mastermind, "0 2 0", judge.BadPegs, `pegs must be from 1 to 8, not "0"`},
		{mastermind, "1000000 2 0", judge.BadPegs, `not "1000000"`},
		{mastermind, strings.Repeat("九", 99) + " 2 0", judge.BadPegs, `九…"`},
		{mastermind, "2 x 0", judge.BadColors, `colours must be from 1 to 15, not "x"`},
		{mastermind, "8 15 0", judge.TooManyCodes, "8×15"},
		{mastermind, "3 2 11", judge.BadGuessSize, `the first guess "11" has 2 pegs, not 3`},
		{mastermind, "3 2 113", judge.BadGuessColor, `"113" has a peg that is not among the game's 2 colours`},
		{mastermind, "3 2 000", judge.BadGuessColor, `"000"`},
	} {
		err := test.answer(t.Context(), strings.NewReader(test.input), io.Discard, judge.Options{})
		bad, ok := errors.AsType[*judge.Error](err)
		if !ok || bad.Cause != test.cause || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.40q: got %v, want cause %d and %q", test.input, err, test.cause, test.want)
			continue
		}
		// A wrong output must not hide bad input.
		_, err = test.check(t.Context(), strings.NewReader(test.input), strings.NewReader("wrong"), judge.Options{})
		if again, ok := errors.AsType[*judge.Error](err); !ok || *again != *bad {
			t.Errorf("%.40q: the check gives %v, want %v", test.input, err, bad)
		}
	}
}

type failingWriter struct{ err error }

func (w failingWriter) Write([]byte) (int, error) { return 0, w.err }

func TestFailuresOutsideTheTextAreReturned(t *testing.T) {
	broken := errors.New("broken")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, p := range []problem{riichi, mastermind} {
		input := func() io.Reader { return strings.NewReader(p.sample) }
		_, unreadOutput := p.check(t.Context(), input(), iotest.ErrReader(broken), judge.Options{})
		_, cancelledCheck := p.check(cancelled, input(), strings.NewReader(""), judge.Options{})
		got := []error{
			p.answer(t.Context(), iotest.ErrReader(broken), io.Discard, judge.Options{}),
			p.answer(t.Context(), input(), failingWriter{broken}, judge.Options{}),
			unreadOutput,
			p.answer(cancelled, input(), io.Discard, judge.Options{}),
			cancelledCheck,
		}
		if want := []error{broken, broken, broken, context.Canceled, context.Canceled}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestProgressCountsUpToEveryCase(t *testing.T) {
	for _, p := range []problem{riichi, mastermind} {
		var seen []int
		opts := judge.Options{Progress: func(done int) { seen = append(seen, done) }}
		err := p.answer(t.Context(), strings.NewReader(p.sample), io.Discard, opts)
		if err != nil || !slices.IsSorted(seen) || slices.Max(seen) != 2 {
			t.Errorf("progress %v, error %v", seen, err)
		}
	}
}

// fuzzInput holds that input is refused at a line, or answered in a way that the check accepts.
func (p problem) fuzzInput(t *testing.T, input string) {
	var output strings.Builder
	err := p.answer(t.Context(), strings.NewReader(input), &output, judge.Options{})
	if err != nil {
		if bad, ok := errors.AsType[*judge.Error](err); !ok || bad.Line < 1 || len(err.Error()) > 400 {
			t.Fatalf("error %#v", err)
		}
	} else if verdict := p.mustCheck(t, input, output.String()); verdict.Fault != judge.Accepted {
		t.Fatalf("our own output: %v", verdict)
	}
}
