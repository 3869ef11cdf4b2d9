package view

import (
	"math"
	"strconv"

	"github.com/tilemind/tilemind/app/internal/i18n"
)

func number[T ~int | ~uint8](n T) string { return strconv.Itoa(int(n)) }

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }

func percent(share float64) string { return decimal(100*share) + "%" }

func wholePercent(share float64) string { return strconv.FormatFloat(100*share, 'f', 0, 64) + "%" }

// chance and wholeChance round to 0% and 100% only what is impossible or certain.
func chance(p float64) string { return awayFromEnds(p, 0.001, percent) }

func wholeChance(p float64) string { return awayFromEnds(p, 0.01, wholePercent) }

func awayFromEnds(p, lastDigit float64, format func(float64) string) string {
	const certain = 1 - 1e-12 // a sum of chances may fall just short of 1
	switch text := format(p); {
	case p > 0 && text == format(0):
		return "<" + format(lastDigit)
	case p < certain && text == format(1):
		return ">" + format(1-lastDigit)
	default:
		return text
	}
}

func points(expected float64) string { return i18n.Int(int(math.Round(expected))) }
