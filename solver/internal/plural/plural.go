// Package plural writes English counts for the solvers' messages.
package plural

import "strconv"

// Count writes a number with its noun, as in "1 guess" and "2 guesses".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
