package search

import (
	"os"
	"strconv"
)

func tune(name string, value int) int {
	if v, err := strconv.Atoi(os.Getenv("T_" + name)); err == nil {
		return v
	}
	return value
}

var (
	tMemo   = tune("memo", 12)
	tCanon  = tune("canon", 24)
	tShare  = tune("share", 15)
	tThin   = tune("thin", 8)
	tTiny   = tune("tiny", 6)
	tRatio  = tune("ratio", 3)
	tMargin = tune("margin", 15)
	tLog    = tune("log", 0)
	Stats   [8][20]int64
)
