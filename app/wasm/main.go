//go:build js

// Command wasm is the WebAssembly program that draws the pages.
package main

import "github.com/tilemind/tilemind/app/internal/shell"

func main() { shell.Run() }
