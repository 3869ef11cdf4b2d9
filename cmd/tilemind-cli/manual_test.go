package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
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
	for _, cmd := range newRootCommand().Commands() {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if !regexp.MustCompile("--" + flag.Name + "[` ]").MatchString(page) {
				t.Errorf("docs/cli.md lacks %s --%s", cmd.Name(), flag.Name)
			}
		})
	}
}

var (
	codeInMarkdown = regexp.MustCompile("(?s)```.*?```|`[^`\n]*`")
	localLink      = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	notInAnchor    = regexp.MustCompile(`[^\pL\pN _-]`)
)

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages := manual(t)
	for path, text := range pages {
		for _, link := range localLink.FindAllStringSubmatch(codeInMarkdown.ReplaceAllString(text, ""), -1) {
			target, anchor := path, link[2]
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			_, err := os.Stat(target)
			if err != nil || anchor != "" && !slices.Contains(anchors(pages[target]), anchor) {
				t.Errorf("%s: a broken link %s", filepath.Base(path), link[0][1:])
			}
		}
	}
}

// anchors names a page's headings as GitHub does.
func anchors(markdown string) []string {
	var names []string
	for line := range strings.Lines(markdown) {
		if strings.HasPrefix(line, "#") {
			name := strings.TrimSpace(notInAnchor.ReplaceAllString(line, ""))
			names = append(names, strings.ToLower(strings.ReplaceAll(name, " ", "-")))
		}
	}
	return names
}
