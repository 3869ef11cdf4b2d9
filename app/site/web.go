package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/tilemind/tilemind/app/site/internal/wasmbuild"
)

const (
	serviceWorkerFile = "service-worker.js"
	addSlashFile      = "add-slash.js"
	manifestFile      = "manifest.webmanifest"
	styleFile         = "app.css"
	tilesFile         = "tiles.css"
	scriptFile        = "app.js"
)

// readWeb returns the files of web/ by name, with those of web/css joined into one style sheet and the tiles into another.
func readWeb(src fs.FS) (map[string][]byte, error) {
	web := map[string][]byte{}
	err := fs.WalkDir(src, "web", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		web[strings.TrimPrefix(name, "web/")], err = fs.ReadFile(src, name)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("reading the web files: %w", err)
	}
	bundleStyles(web)
	bundleTiles(web)
	return web, nil
}

// bundleStyles puts the tokens and the base rules first, so that the other sheets can override them.
func bundleStyles(web map[string][]byte) {
	sheets := slices.DeleteFunc(slices.Sorted(maps.Keys(web)), func(name string) bool {
		return path.Dir(name) != "css" || path.Ext(name) != ".css"
	})
	bundle(web, styleFile, append([]string{"css/tokens.css", "css/base.css"}, sheets...)...)
}

// bundleTiles writes each picture into its rule. As files they would cost a request apiece, even offline, and a
// hand would appear tile by tile. Pages link this sheet last, so that it does not hold up their first paint.
func bundleTiles(web map[string][]byte) {
	for _, name := range slices.Sorted(maps.Keys(web)) {
		if path.Dir(name) != "tiles" || path.Ext(name) != ".svg" {
			continue
		}
		web[tilesFile] = fmt.Appendf(web[tilesFile], ".tile[data-tile=%q] { background-image: url('data:image/svg+xml,%s'); }\n",
			strings.TrimSuffix(path.Base(name), ".svg"), quotedURL.Replace(string(web[name])))
		delete(web, name)
	}
}

// quotedURL escapes only what it must: the rest would make the sheet half as large again.
var quotedURL = strings.NewReplacer("%", "%25", "#", "%23", "'", "%27", `\`, "%5C", "\r", "", "\n", " ")

// bundle replaces the parts with one file. A part that is named twice counts once.
func bundle(web map[string][]byte, name string, parts ...string) {
	for _, part := range parts {
		if content, ok := web[part]; ok {
			web[name] = append(append(web[name], content...), '\n')
			delete(web, part)
		}
	}
}

// bundleScripts makes one script that can run as soon as it arrives. Deferred ones would wait for the first paint.
func bundleScripts(web map[string][]byte, goRuntime file) error {
	var script bytes.Buffer
	err := goRuntime.unpack(&script)
	web[scriptFile] = script.Bytes()
	bundle(web, scriptFile, "address.js", "typeahead.js", "offline.js", "boot.js")
	return err
}

func (s *Site) addWeb(web map[string][]byte, programs wasmbuild.Programs) {
	for name, content := range web {
		if !keepsAddress(name) {
			name = s.asset(name)
		}
		s.files[name] = newFile(content)
	}
	for name, packed := range programs.Files() {
		s.files[s.asset(name)] = packed
	}
}

// keepsAddress reports whether a file stays outside the version's folder. A browser takes a new address for
// the manifest or an icon as a change in the installed app's identity, and asks the user about it.
func keepsAddress(name string) bool {
	return name == manifestFile || name == addSlashFile || path.Dir(name) == "icons"
}

// addServiceWorker comes last, since it lists every other file. The pages reach it through pages.json.
func (s *Site) addServiceWorker(script []byte) error {
	build, err := json.Marshal(struct {
		Version string   `json:"version"`
		Policy  string   `json:"policy"`
		Files   []string `json:"files"`
	}{s.version, headerPolicy, slices.DeleteFunc(slices.Sorted(maps.Keys(s.files)), isPage)})
	s.files[serviceWorkerFile] = newFile(fmt.Appendf(nil, "const BUILD = %s;\n%s", build, script))
	return err
}
