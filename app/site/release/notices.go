package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const noticesFile = "THIRD-PARTY-NOTICES.txt"

// thirdPartyNotices gathers the licences of all that goes into the targets: Go, each module, and the font
// behind the tiles. A part without a licence file is an error.
func thirdPartyNotices(targets ...target) ([]byte, error) {
	parts, err := linkedModules(targets)
	if err != nil {
		return nil, err
	}
	parts["The Go standard library and runtime"], err = goCommand(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	parts["Noto Serif CJK"] = filepath.Join("web", "tiles")

	notices := []byte("Tilemind includes the following work of others, under these terms.\n")
	rule := strings.Repeat("=", 78)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		licence, err := readLicence(parts[name])
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", name, err)
		}
		notices = fmt.Appendf(notices, "\n%s\n%s\n%s\n\n%s", rule, name, rule, licence)
	}
	return notices, nil
}

// linkedModules maps the name and version of each dependency to its folder.
func linkedModules(targets []target) (map[string]string, error) {
	// Go gives a vendored module no folder.
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{or .Dir (print `vendor/` .Path)}}{{end}}{{end}}"
	modules := map[string]string{}
	for _, t := range targets {
		list, err := goCommand(t.env(), append([]string{"list", "-deps", "-f", format}, t.packages...)...)
		if err != nil {
			return nil, err
		}
		for line := range strings.SplitSeq(list, "\n") {
			if name, dir, ok := strings.Cut(line, "\t"); ok {
				modules[name] = dir
			}
		}
	}
	return modules, nil
}

func readLicence(dir string) ([]byte, error) {
	// Some packagers move Go's own LICENSE away. The last name is a copy of it that stays in the Go tree.
	candidates := []string{"LICENSE", "LICENSE.txt", "LICENSE.md", "COPYING", "src/cmd/vendor/golang.org/x/sys/LICENSE"}
	for _, name := range candidates {
		if licence, err := os.ReadFile(filepath.Join(dir, name)); err == nil {
			return licence, nil
		}
	}
	return nil, fmt.Errorf("no licence file in %s", dir)
}
