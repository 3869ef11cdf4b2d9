//go:build js

// Command wasm is the app's WebAssembly program. In a page it draws, and in a Web Worker it searches.
// Two programs would each carry Go's runtime and the solvers' tables, a megabyte more to download.
package main

import (
	"runtime/debug"
	"syscall/js"

	"github.com/tilemind/tilemind/app/internal/homejob"
	"github.com/tilemind/tilemind/app/internal/judgejob"
	"github.com/tilemind/tilemind/app/internal/mahjongjob"
	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/reviewjob"
	"github.com/tilemind/tilemind/app/internal/shell"
	"github.com/tilemind/tilemind/app/internal/work"
)

func main() {
	// Near this limit garbage is collected sooner. WebAssembly never gives memory back.
	debug.SetMemoryLimit(256 << 20)
	if js.Global().Get("document").IsUndefined() {
		serveJobs()
		return
	}
	// The heap is usually so small that the default would collect every few
	// clicks, at the cost of a frame.
	debug.SetGCPercent(400)
	shell.Run()
}

func serveJobs() {
	var server work.Server
	homejob.Register(&server)
	judgejob.Register(&server)
	mahjongjob.Register(&server)
	mastermindjob.Register(&server)
	reviewjob.Register(&server)
	server.Serve()
}
