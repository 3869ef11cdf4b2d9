// Package e2e tests the whole app in real Chromium. The tests share one build and one browser.
package e2e

import (
	"testing"

	"github.com/tilemind/tilemind/app/e2e/internal/browser"
)

var chromium browser.Browser

func TestMain(m *testing.M) {
	defer chromium.Close()
	m.Run()
}

// open returns a fresh tab in which the app is running at path.
func open(t testing.TB, path string) *browser.Page {
	t.Helper()
	return chromium.NewPage(t).Open(path)
}
