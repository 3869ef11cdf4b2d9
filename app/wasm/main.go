//go:build js

// Command wasm is the WebAssembly program that draws the pages.
package main

import (
	"runtime/debug"

	"github.com/tilemind/tilemind/app/internal/shell"
)

func main() {
	// The heap is usually so small that the default would collect every few
	// clicks, at the cost of a frame. The limit is for when it holds a large file.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(256 << 20)
	shell.Run()
}
