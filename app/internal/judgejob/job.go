// Package judgejob holds what the judge page asks of the worker.
package judgejob

import "github.com/tilemind/tilemind/app/internal/work"

// Register makes the server answer this package's jobs.
func Register(*work.Server) {}
