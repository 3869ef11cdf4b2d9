package typing

import "testing"

func TestReplaces(t *testing.T) {
	for _, c := range []struct {
		before, after string
		want          bool
	}{
		{"", "123m", false},
		{"123m", "123m4", false},
		{"1m", "1", false},
		{"123m456p1z", "123m456p9s", false},
		{"一二三東東", "一二三東南", false},
		{"1", "", true},
		{"123m456p", "1", true},
		{"123m456p789s11z", "123m456p234m11z", true},
	} {
		if got := Replaces(c.before, c.after); got != c.want {
			t.Errorf("%q over %q: %v", c.after, c.before, got)
		}
	}
}
