package main

import (
	"errors"
	"io"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// runnable matches the commands in the docs that are run: ours, and those that
// prepare or show their files.
var runnable = regexp.MustCompile(`^(tilemind-cli|echo|printf|cat) `)

// TestDocs runs the commands in every console block of the manual, one folder
// a page, and compares what they print with the lines below them.
func TestDocs(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the commands in the docs need sh")
	}
	if testing.Short() {
		t.Skip("the transcripts cover the same code")
	}
	for page, text := range manual(t) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			for _, example := range consoleExamples(text) {
				if runnable.MatchString(example.command) {
					example.check(t, dir)
				}
			}
		})
	}
}

func TestTheExamplesInTheHelp(t *testing.T) {
	root := newRootCommand()
	for _, cmd := range append(root.Commands(), root) {
		for line := range strings.Lines(cmd.Example) {
			_, line, _ = strings.Cut(line, "tilemind-cli ")
			words := strings.Fields(strings.ReplaceAll(line[:strings.IndexAny(line+"|", "<>|")], "'", ""))
			named, args, err := newRootCommand().Find(words)
			if err == nil {
				err = errors.Join(named.ParseFlags(args), named.ValidateArgs(named.Flags().Args()))
			}
			if err != nil || !named.HasParent() {
				t.Errorf("%q: %v", line, err)
			}
			// The others need files, or search for long.
			if named.GroupID == "Mahjong" && named.Name() != "review" && run(words, strings.NewReader(""), io.Discard, t.Output()) != 0 {
				t.Errorf("%q fails", line)
			}
		}
	}
}

type docExample struct {
	line    int
	command string
	output  []string
}

func consoleExamples(markdown string) []docExample {
	var examples []docExample
	inBlock := false
	for i, line := range trimmedLines(markdown) {
		last := len(examples) - 1
		switch {
		case strings.HasPrefix(line, "```"):
			inBlock = line == "```console"
		case !inBlock:
		case strings.HasPrefix(line, "$ "):
			examples = append(examples, docExample{line: i + 1, command: line[2:]})
		case last < 0:
		case strings.HasSuffix(examples[last].command, `\`):
			examples[last].command += "\n" + line
		default:
			examples[last].output = append(examples[last].output, line)
		}
	}
	return examples
}

func (e docExample) check(t *testing.T, dir string) {
	sh := exec.Command("sh", "-c", e.command) // TestMain has put tilemind-cli on PATH
	sh.Dir = dir
	out, err := sh.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		t.Fatal(err)
	}
	want := strings.Join(e.output, "\n")
	if !linesMatch(trimmedLines(want), trimmedLines(string(out))) {
		t.Errorf("line %d: $ %s\nprints:\n%s\nthe docs say:\n%s", e.line, e.command, out, want)
	}
}

// trimmedLines splits text and drops the space at the end of it and of each line.
func trimmedLines(text string) []string {
	var lines []string
	for line := range strings.Lines(strings.TrimRight(text, " \r\n")) {
		lines = append(lines, strings.TrimRight(line, " \r\n"))
	}
	return lines
}

// linesMatch compares lines. A wanted "..." stands for any number of lines but an
// error message, and " ..." for the rest of a line.
func linesMatch(want, got []string) bool {
	if len(want) == 0 {
		return len(got) == 0
	}
	if strings.TrimSpace(want[0]) == "..." {
		skippable := len(got) > 0 && !strings.HasPrefix(got[0], "tilemind-cli: ")
		return linesMatch(want[1:], got) || skippable && linesMatch(want, got[1:])
	}
	if len(got) == 0 {
		return false
	}
	start, open := strings.CutSuffix(want[0], " ...")
	return (want[0] == got[0] || open && strings.HasPrefix(got[0], start)) && linesMatch(want[1:], got[1:])
}

func TestDocsNoticeAWrongLine(t *testing.T) {
	examples := consoleExamples("```sh\n$ no\n```\n```console\n$ echo \\\n  a\na\n...\nd ...\n```\ntext\n")
	if len(examples) != 1 || examples[0].command != "echo \\\n  a" {
		t.Fatalf("found %+v", examples)
	}
	for got, want := range map[string]bool{
		"a\nd": true, "a\nb\nc\nd e\n": true,
		"a\nb": false, "b\nd": false, "a b\nd": false, "a\nd\ne": false, "": false, "a\ntilemind-cli: no\nd": false,
	} {
		if linesMatch(examples[0].output, trimmedLines(got)) != want {
			t.Errorf("output %q: match is not %v", got, want)
		}
	}
}
