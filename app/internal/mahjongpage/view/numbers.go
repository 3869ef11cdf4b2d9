package view

import (
	"math"
	"strconv"

	"github.com/tilemind/tilemind/app/internal/i18n"
)

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }

func points(expected float64) string { return i18n.Int(int(math.Round(expected))) }
