package mastermind

import (
	"fmt"
	"slices"
	"strings"
)

// Method is a way to choose guesses.
//
// The heuristics look one guess ahead. Among equal guesses they take one that
// can be the secret, and then the lowest.
type Method int

// The methods.
const (
	Optimal      Method = iota // the least total, by a complete search
	Knuth                      // the smallest largest group of codes left
	MostParts                  // the most different replies
	Entropy                    // the most information in the reply
	ExpectedSize               // the fewest codes left on average
)

var methodNames = [...]string{"optimal", "knuth", "parts", "entropy", "expected"}

// String returns the name that [ParseMethod] reads.
func (m Method) String() string {
	if m < 0 || int(m) >= len(methodNames) {
		return fmt.Sprintf("Method(%d)", int(m))
	}
	return methodNames[m]
}

// ParseMethod reads optimal, knuth, parts, entropy or expected, in either case.
func ParseMethod(name string) (Method, error) {
	if i := slices.Index(methodNames[:], strings.ToLower(name)); i >= 0 {
		return Method(i), nil
	}
	return 0, fmt.Errorf("unknown method %s: choose one of %s", quote(name), strings.Join(methodNames[:], ", "))
}
