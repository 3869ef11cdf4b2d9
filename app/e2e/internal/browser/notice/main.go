// Command notice says loudly when there is no browser for the browser tests. "make test" runs it last.
package main

import "github.com/tilemind/tilemind/app/e2e/internal/browser"

func main() {
	if _, err := browser.Find(); err != nil {
		browser.WarnSkipped(err)
	}
}
