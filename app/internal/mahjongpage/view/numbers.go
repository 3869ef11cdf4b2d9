package view

import (
	"strconv"
)

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }
