// Package mastermindjob holds what the mastermind page asks of the worker.
package mastermindjob

import "github.com/tilemind/tilemind/app/internal/work"

// Register makes the server answer this package's jobs.
func Register(*work.Server) {}
