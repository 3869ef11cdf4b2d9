package ui

import (
	"maps"
	"net/url"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestParseLinkKeepsWhatItCanRead(t *testing.T) {
	for _, c := range []struct {
		query, q string
		err      error
	}{
		{"q=1+2%2C;&&v=1", "1 2,;", nil},
		{"q=%ff", "\uFFFD", nil},
		{"q=12%3", "12%3", ErrLinkEscape},
		{"q=1&v=2", "1", ErrLinkVersion},
		{"q=1&x=" + strings.Repeat("%41", MaxLink), "1", ErrLinkTooLong},
	} {
		if values, err := ParseLink(c.query); values.Get("q") != c.q || err != c.err {
			t.Errorf("%.20q = %q, %v; want %q, %v", c.query, values.Get("q"), err, c.q, c.err)
		}
	}
}

func FuzzParseLink(f *testing.F) {
	f.Add("q=1+2%2C&q=%E4%B8%9C&v=1&x")
	f.Fuzz(func(t *testing.T, query string) {
		got, err := ParseLink(query)
		want, refused := url.ParseQuery(got.Encode())
		if refused != nil || !maps.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%q does not survive a round trip", got)
		}
		want, refused = url.ParseQuery(query)
		if refused != nil || err != nil {
			return
		}
		for key, values := range want {
			if key != "" && utf8.ValidString(key) && !strings.Contains(key, "\uFFFD") && utf8.ValidString(values[0]) && got.Get(key) != values[0] {
				t.Errorf("%q = %q, but net/url reads %q", key, got.Get(key), values[0])
			}
		}
	})
}
