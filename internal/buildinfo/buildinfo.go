// Package buildinfo names the version of the running program.
package buildinfo

import (
	"cmp"
	"runtime/debug"
)

// Version returns the version that the linker set, or else the one that
// "go install" recorded, or else "devel".
func Version(linked string) string {
	recorded := ""
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		recorded = info.Main.Version
	}
	return cmp.Or(linked, recorded, "devel")
}
