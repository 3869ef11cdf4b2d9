package main

import (
	"io"
	"slices"
	"strings"
	"syscall"
	"testing"
)

type failingWriter struct{ err error }

func (w failingWriter) Write([]byte) (int, error) { return 0, w.err }

// endlessHands announces more hands than a test could wait for.
func endlessHands() io.Reader {
	return io.MultiReader(strings.NewReader("1000000000\n"), repeating("1w2w3w4b5b6b7s8s9s1b1b2z2z6z\n"))
}

type repeating string

func (r repeating) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(r), len(p)/len(r))), nil
}

func TestLostOutputDecidesTheExitCode(t *testing.T) {
	for _, line := range []string{
		"--help",
		"--version",
		"completion zsh",
		"judge riichi",
		"strategy --pegs 2 --colors 2",
		"strategy --pegs 3 --colors 2 --rank --max-guesses 2", // which exits 1 otherwise
	} {
		for cause, want := range map[syscall.Errno]struct {
			code    int
			message string
		}{
			syscall.ENOSPC: {2, "tilemind-cli: cannot write the output: " + syscall.ENOSPC.Error() + "\n"},
			syscall.EPIPE:  {141, ""},
		} {
			var stderr strings.Builder
			code := run(strings.Fields(line), endlessHands(), failingWriter{cause}, &stderr)
			if code != want.code || stderr.String() != want.message {
				t.Errorf("%s with %v: exit %d and %q, want %+v", line, cause, code, stderr.String(), want)
			}
		}
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

// Ctrl-C in a slow game must not cost the answers before it.
func TestEachMastermindAnswerIsSentAsItIsFound(t *testing.T) {
	var sent []string
	stdout := writerFunc(func(p []byte) (int, error) {
		sent = append(sent, string(p))
		return len(p), nil
	})
	code := run([]string{"judge", "mastermind"}, strings.NewReader("1 1 0\n2 1 0\n"), stdout, io.Discard)
	if want := []string{"1\n1:1,0\n\n", "1\n11:2,0\n\n"}; code != 0 || !slices.Equal(sent, want) {
		t.Errorf("exit %d, sent %q", code, sent)
	}
}

func TestAnAnswerIsSentBeforeTheNextLineIsAwaited(t *testing.T) {
	var stdout strings.Builder
	var sent string
	stdin := io.MultiReader(strings.NewReader("1 1 0\n"), readerFunc(func([]byte) (int, error) {
		sent = stdout.String()
		return 0, io.EOF
	}))
	if code := run([]string{"judge", "mastermind"}, stdin, &stdout, io.Discard); code != 0 || sent != "1\n1:1,0\n\n" {
		t.Errorf("exit %d, sent %q", code, sent)
	}
}

func TestEveryReaderRefusesAnotherEncodingInTheSameWords(t *testing.T) {
	for _, line := range []string{"hand", "review -", "verify", "judge riichi", "judge mastermind"} {
		for _, file := range []string{"\x93\x8c\n\x93\x8c\n", "1\x00\n\x002\x00\n\x00"} {
			var stderr strings.Builder
			code := run(strings.Fields(line), strings.NewReader(file), io.Discard, &stderr)
			if code != 2 || strings.Count(stderr.String(), "\n") != 1 || !strings.HasSuffix(stderr.String(), "line 1: not UTF-8 text; save the file as UTF-8\n") {
				t.Errorf("%s on %q: exit %d with %q", line, file, code, &stderr)
			}
		}
	}
}
