package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestTablesAreCurrentAndSmall(t *testing.T) {
	files, total := generate(), 0
	for name, want := range files {
		got, err := os.ReadFile(filepath.Join("..", "table", name))
		if err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is stale (%v): run go generate ./solver/mahjong/...", name, err)
		}
		total += len(want)
	}
	if stored, _ := filepath.Glob("../table/*.bin"); len(stored) != len(files) {
		t.Errorf("the generator writes %d files, but these are stored: %v", len(files), stored)
	}
	if total > 500_000 {
		t.Errorf("the tables take %d bytes, more than 500 KB", total)
	}
}
