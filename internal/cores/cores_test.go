package cores

import (
	"slices"
	"testing"
)

func TestEachIndexIsDoneOnce(t *testing.T) {
	for _, n := range []int{0, 1, 2, 1000} {
		calls := make([]int, n)
		Each(n, func(i int) { calls[i]++ })
		if !slices.Equal(calls, slices.Repeat([]int{1}, n)) {
			t.Errorf("the calls for %d indexes: %v", n, calls)
		}
	}
}
