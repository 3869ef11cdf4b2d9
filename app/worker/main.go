//go:build js

// Command worker is the solver-only WebAssembly program that runs in a Web Worker.
package main

import (
	"github.com/tilemind/tilemind/app/internal/homejob"
	"github.com/tilemind/tilemind/app/internal/judgejob"
	"github.com/tilemind/tilemind/app/internal/mahjongjob"
	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/work"
)

func main() {
	var server work.Server
	homejob.Register(&server)
	judgejob.Register(&server)
	mahjongjob.Register(&server)
	mastermindjob.Register(&server)
	server.Serve()
}
