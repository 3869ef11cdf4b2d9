//go:build !amd64

package scan

func vectorLayout(int, []Code, []uint64) layout { return nil }
