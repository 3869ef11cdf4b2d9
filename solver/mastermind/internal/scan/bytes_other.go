//go:build !amd64

package scan

func vectorLayout(int, []Code) Layout { return nil }
