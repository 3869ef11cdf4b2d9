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

// axeScript returns axe-core. Without it the test is skipped, or in CI fails.
func axeScript(t *testing.T) string {
	t.Helper()
	script, err := loadAxe()
	if err != nil && os.Getenv("CI") != "" {
		t.Fatalf("axe-core: %v", err)
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "\n*** ACCESSIBILITY WAS NOT TESTED: axe-core needs npm: %v ***\n\n", err)
		t.SkipNow()
	}
	return script
}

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
