package compat

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A release's commands.txt has a paragraph for each command line, with the facts that must stay true of it:
//
//	tilemind-cli hand 123m456p789s11p226z --json + --dora 1p < hands.txt
//	exit 0
//	the + changes the output     compared with a run that stops at the +
//	key .discards[].tile string  if the docs name it
//	prints Total 451             written by hand; spacing does not count
//	prints nothing
//
// The lines run in order, in a copy of the folder, which has files that the release stored. A release
// before the current one keeps only the lines that open those. No estimate is recorded, so a result can improve.
//
// To record a release, copy the last folder, write the new lines, and run "go test -record NAME" in its checkout.
func TestReleasedCommandsStillWork(t *testing.T) {
	dependOn(t, "cmd", "internal", "solver", "server.go")
	bin := t.TempDir()
	goCommand(t, moduleRoot, "build", "-o", bin, ".", "./cmd/tilemind-cli")
	eachRelease(t, func(t *testing.T, dir string) {
		name := filepath.Join(dir, "commands.txt")
		text, err := os.ReadFile(name)
		must(t, err)
		scratch := t.TempDir()
		must(t, os.CopyFS(scratch, os.DirFS(dir)))
		var paragraphs []string
		recorded := map[string]bool{}
		for paragraph := range strings.SplitSeq(strings.TrimSpace(string(text)), "\n\n") {
			lines := strings.Split(paragraph, "\n")
			command := lines[0]
			facts, output := observe(t, bin, scratch, command)
			for _, fact := range lines[1:] {
				part, byHand := strings.CutPrefix(fact, "prints ")
				if byHand && strings.Contains(cmp.Or(strings.Join(strings.Fields(output), " "), "nothing"), part) {
					facts = append(facts, fact)
				}
				if !slices.Contains(facts, fact) && (byHand || *record == "") {
					t.Errorf("%s\nno longer true: %s\n%.300s", command, fact, output)
				}
			}
			if *record != "" {
				paragraphs = append(paragraphs, strings.Join(append(lines[:1], newFacts(t, command, facts, recorded)...), "\n"))
			}
		}
		if *record != "" && !t.Failed() {
			must(t, os.WriteFile(name, []byte(strings.Join(paragraphs, "\n\n")+"\n"), 0o644))
		}
	})
}

// observe runs a command line in dir, and returns what can be said of it without knowing the right answer.
func observe(t *testing.T, bin, dir, command string) (facts []string, output string) {
	command, input, _ := strings.Cut(command, " < ")
	plain, extra, hasExtra := strings.Cut(command, " + ")
	output, code := run(t, bin, dir, plain+" "+extra, input)
	facts = []string{fmt.Sprint("exit ", code)}
	if hasExtra {
		without, _ := run(t, bin, dir, plain, input)
		if without != output {
			facts = append(facts, "the + changes the output")
		}
	}
	var keys []string
	for objects := json.NewDecoder(strings.NewReader(output)); ; {
		var object map[string]any
		if objects.Decode(&object) != nil {
			break
		}
		keys = append(keys, keyPaths("key ", object)...)
	}
	slices.Sort(keys)
	return append(facts, slices.Compact(keys)...), output
}

func run(t *testing.T, bin, dir, command, input string) (output string, exitCode int) {
	words := strings.Fields(command)
	cmd := exec.Command(filepath.Join(bin, words[0]), words[1:]...)
	cmd.Dir = dir
	if input != "" {
		text, err := os.ReadFile(filepath.Join(dir, input))
		must(t, err)
		cmd.Stdin = bytes.NewReader(text)
	}
	out, err := cmd.Output()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		must(t, err)
	}
	return string(out), cmd.ProcessState.ExitCode()
}

var replyKey = regexp.MustCompile(`^\d,\d$`)

// keyPaths returns the path and type of each plain value in some decoded JSON.
func keyPaths(path string, value any) (paths []string) {
	switch value := value.(type) {
	case map[string]any:
		for key, inner := range value {
			paths = append(paths, keyPaths(path+"."+replyKey.ReplaceAllString(key, "REPLY"), inner)...)
		}
	case []any:
		for _, inner := range value {
			paths = append(paths, keyPaths(path+"[]", inner)...)
		}
	case float64:
		paths = []string{path + " number"}
	case string, bool:
		paths = []string{fmt.Sprintf("%s %T", path, value)}
	}
	return paths
}

// newFacts leaves out the keys that the docs do not name, and those that an earlier run of the subcommand had.
func newFacts(t *testing.T, command string, facts []string, recorded map[string]bool) (kept []string) {
	pages, _ := filepath.Glob(filepath.Join(moduleRoot, "docs", "*.md"))
	var docs []byte
	for _, page := range pages {
		text, err := os.ReadFile(page)
		must(t, err)
		docs = append(docs, text...)
	}
	subcommand := strings.Fields(command)[1]
	for _, fact := range facts {
		path, isKey := strings.CutPrefix(fact, "key ")
		name := regexp.MustCompile(`(\w+)\W* \w+$`).FindStringSubmatch(path)
		if !isKey || !recorded[subcommand+fact] && regexp.MustCompile("[`\".{ ]"+name[1]+"[`\".,}[]").Match(docs) {
			kept = append(kept, fact)
		}
		recorded[subcommand+fact] = true
	}
	return kept
}
