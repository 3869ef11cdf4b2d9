// Package percent writes chances. Only the impossible is written as 0% and only
// the certain as 100%; what would round to those is "<0.1%" or ">99.9%".
package percent

import (
	"math"
	"strconv"
)

// Chance writes a chance to one decimal: "0.0%", "<0.1%", "36.1%".
func Chance(p float64) string { return awayFromEnds(p, 1) }

// ShortChance is [Chance], but writes "0%" and "100%" without the decimal.
func ShortChance(p float64) string {
	if p == 0 || p >= certain {
		return WholeChance(p)
	}
	return Chance(p)
}

// WholeChance writes a chance without decimals: "0%", "<1%", "36%".
func WholeChance(p float64) string { return awayFromEnds(p, 0) }

// Apart writes two chances that are compared: without decimals, unless they would then read the same.
func Apart(p, q float64) (string, string) {
	if WholeChance(p) == WholeChance(q) {
		return Chance(p), Chance(q)
	}
	return WholeChance(p), WholeChance(q)
}

const certain = 1 - 1e-12 // a sum of chances may fall just short of 1

func awayFromEnds(p float64, decimals int) string {
	format := func(p float64) string { return strconv.FormatFloat(100*p, 'f', decimals, 64) + "%" }
	text, lastDigit := format(p), math.Pow10(-2-decimals)
	switch {
	case p > 0 && text == format(0):
		return "<" + format(lastDigit)
	case p < certain && text == format(1):
		return ">" + format(1-lastDigit)
	}
	return text
}
