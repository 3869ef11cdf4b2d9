package main

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/spf13/pflag"
)

// manual returns the text of the README and of each page of the docs, by path.
func manual(t *testing.T) map[string]string {
	paths, _ := filepath.Glob("../../docs/*.md")
	readme, _ := filepath.Glob("../../README.md")
	pages := map[string]string{}
	for _, path := range append(paths, readme...) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[filepath.Clean(path)] = string(text)
	}
	return pages
}

func TestTheManualHasEveryFlag(t *testing.T) {
	page := manual(t)[filepath.Clean("../../docs/cli.md")]
	for _, cmd := range newRootCommand(io.Discard).Commands() {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if !regexp.MustCompile("--" + flag.Name + "[` ]").MatchString(page) {
				t.Errorf("docs/cli.md lacks %s --%s", cmd.Name(), flag.Name)
			}
		})
	}
}
