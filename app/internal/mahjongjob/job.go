// Package mahjongjob holds what the mahjong page asks of the worker.
package mahjongjob

import "github.com/tilemind/tilemind/app/internal/work"

// Register makes the server answer this package's jobs.
func Register(*work.Server) {}
