package compat

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

const moduleRoot = "../.."

var record = flag.String("record", "", "record this checkout as the release of that name")

// eachRelease runs test on the folder of every release, or only of the one that is being recorded.
func eachRelease(t *testing.T, test func(t *testing.T, dir string)) {
	releases, err := os.ReadDir("testdata")
	if err != nil || len(releases) == 0 {
		t.Fatalf("no releases in testdata: %v", err)
	}
	for _, release := range releases {
		if *record == "" || *record == release.Name() {
			t.Run(release.Name(), func(t *testing.T) { test(t, filepath.Join("testdata", release.Name())) })
		}
	}
}

func goCommand(t *testing.T, dir string, args ...string) {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("go %s: %v\n%s", args[0], err, out)
	}
}

// dependOn makes "go test" run again when a file under one of the folders changes. It sees only the files that
// the test itself touches, and not those that the go command reads for it.
func dependOn(t *testing.T, folders ...string) {
	t.Helper()
	for _, folder := range folders {
		err := filepath.Walk(filepath.Join(moduleRoot, folder), func(_ string, _ os.FileInfo, err error) error { return err })
		must(t, err)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
