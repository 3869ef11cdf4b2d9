package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/solver/mahjong"
)

func TestABatchGivesEachLineItsOwnAnswerInOrder(t *testing.T) {
	var input, want, got, complaints strings.Builder
	const lines, badLine = 515, 257 // more than two blocks of 256
	for line := 1; line <= lines; line++ {
		hand := mahjong.MPSZ.Format(mahjong.Wall(mahjong.Rules{}, uint64(line))[:[]int{2, 4, 14}[line%3]]...)
		if line == badLine {
			hand = "8z"
		}
		fmt.Fprintln(&input, hand)
		run([]string{"hand", "--json", hand}, nil, &want, io.Discard)
	}
	code := run([]string{"hand", "--json"}, strings.NewReader(input.String()), &got, &complaints)
	if code != 2 || !strings.HasPrefix(complaints.String(), fmt.Sprintf("tilemind-cli: line %d: ", badLine)) {
		t.Errorf("exit %d with %q", code, complaints.String())
	}
	if got.String() != want.String() || strings.Count(got.String(), "\n") != lines-1 {
		t.Error("the batch differs from its lines answered one by one")
	}
}

func TestABatchAnswersBeforeItWaits(t *testing.T) {
	var stdout bytes.Buffer
	var sent string
	stdin := io.MultiReader(strings.NewReader("23m11z\n"), readerFunc(func([]byte) (int, error) {
		sent = stdout.String()
		return 0, io.EOF
	}))
	if code := run([]string{"hand"}, stdin, &stdout, io.Discard); code != 0 || !strings.Contains(sent, "waiting on 14m") {
		t.Errorf("exit %d, and %q was sent before the wait", code, sent)
	}
}

// reusableHand builds the hand command once for many inputs. Cobra's table of
// completions keeps every command for good, so calling run for each input would
// fill the memory within minutes of fuzzing.
func reusableHand(flags ...string) func(input string, stdout, stderr io.Writer) int {
	root := newRootCommand()
	cli.Prepare(root)
	root.SetArgs(append([]string{"hand"}, flags...))
	return func(input string, stdout, stderr io.Writer) int {
		root.SetIn(strings.NewReader(input))
		root.SetOut(stdout)
		root.SetErr(stderr)
		cmd, err := root.ExecuteC()
		return cli.Report(stderr, cmd, err)
	}
}

// FuzzHand feeds the command whole lines, so it reaches the parameters of links too.
func FuzzHand(f *testing.F) {
	for _, seed := range []string{
		"123m456p789s11p226z\r\n# note\n8z",
		"/mahjong?q=" + url.QueryEscape("34m067p22s789s[555m]") + "&dora=2m&discards=5m&seen=1z&line=1z2s&count-melds=1",
		"?q=11p44z&rules=sanma&norths=2&v=1",
		"?q=1w1w1w1w&seen=11111m&line=1m1m1m1m",
		"\x1b[31m东东🀄\u202e",
	} {
		f.Add(seed)
	}
	asJSON, asText := reusableHand("--json"), reusableHand()
	f.Fuzz(func(t *testing.T, input string) {
		var stdout, stderr bytes.Buffer
		code := asJSON(input, &stdout, &stderr)
		if code != 0 && code != 2 || (code == 2) != (stderr.Len() > 0) || bytes.ContainsAny(stderr.Bytes(), "\x1b\r\b") {
			t.Fatalf("exit %d with %q", code, stderr.String())
		}
		for line := range bytes.Lines(stdout.Bytes()) {
			if !json.Valid(line) {
				t.Fatalf("not JSON: %s", line)
			}
		}
		if again := asText(input, io.Discard, io.Discard); again != code {
			t.Fatalf("exit %d as text, %d as JSON", again, code)
		}
	})
}
