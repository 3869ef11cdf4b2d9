package e2e

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha512"
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/tilemind/tilemind/app/e2e/internal/browser"
)

// axe-core is not part of the project. npm fetches it once, from the registry
// that the user has configured, into the user's cache folder.
const (
	axeVersion   = "4.14.1"
	axeIntegrity = "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ=="
)

var loadAxe = sync.OnceValues(func() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	archive := filepath.Join(cache, "tilemind-tests", "axe-core-"+axeVersion+".tgz")
	if script, err := readAxe(archive); err == nil {
		return script, nil
	}
	if err := fetchAxe(filepath.Dir(archive)); err != nil {
		return "", err
	}
	return readAxe(archive)
})

// startAxe returns a check that fails on whatever axe-core finds in the page, however minor. Without axe-core it
// checks nothing, which in CI is a failure.
func startAxe(t *testing.T, p *browser.Page) (audit func(where string)) {
	t.Helper()
	script, err := loadAxe()
	if err != nil {
		if os.Getenv("CI") != "" {
			t.Errorf("axe-core: %v", err)
		}
		fmt.Fprintf(os.Stderr, "\n*** AXE-CORE DID NOT RUN: it needs npm: %v ***\n\n", err)
		return func(string) {}
	}
	p.Run(script + ";0")
	return func(where string) {
		t.Helper()
		for _, violation := range browser.Eval[[]string](p, runAxe) {
			t.Errorf("%s: %s", where, violation)
		}
	}
}

const runAxe = `axe.run(document, {resultTypes: ["violations"], preload: false, rules: {"target-size": {enabled: true}}})
	.then(r => r.violations.map(v => v.impact + " " + v.id + ": " + v.nodes.length + " times\n" + v.nodes[0].failureSummary + "\n" +
		[...new Map(v.nodes.map(n => [n.html.match(/class="[^"]*"|$/)[0], n.html.slice(0, 240)])).values()].slice(0, 5).join("\n")))`

func fetchAxe(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	npm := exec.CommandContext(ctx, "npm", "pack", "--ignore-scripts", "--loglevel=error", "axe-core@"+axeVersion)
	npm.Dir = folder
	if output, err := npm.CombinedOutput(); err != nil {
		return fmt.Errorf("npm pack: %w\n%s", err, output)
	}
	return nil
}

func readAxe(archive string) (string, error) {
	packed, err := os.ReadFile(archive)
	if err != nil {
		return "", err
	}
	sum := sha512.Sum512(packed)
	if got := "sha512-" + base64.StdEncoding.EncodeToString(sum[:]); got != axeIntegrity {
		return "", fmt.Errorf("%s has the checksum %s, not %s", archive, got, axeIntegrity)
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return "", err
	}
	for files := tar.NewReader(unpacked); ; {
		header, err := files.Next()
		if err != nil {
			return "", fmt.Errorf("looking for axe.min.js: %w", err)
		}
		if header.Name == "package/axe.min.js" {
			script, err := io.ReadAll(files)
			return string(script), err
		}
	}
}
