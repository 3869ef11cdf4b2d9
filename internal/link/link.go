// Package link splits the query of one of the app's links, for every page and for the command line.
package link

import (
	"iter"
	"net/url"
	"strings"
)

// Version is the newest format of links. A link without v is version 1.
const Version = 1

// A Param is one name=value of a query, unescaped.
type Param struct {
	Name, Value string
	// Damaged is set if a % starts no escape. The text then stands as it was, for the user to mend.
	Damaged bool
}

// Params yields the parameters in order. Only & parts them, and all text is valid UTF-8.
func Params(query string) iter.Seq[Param] {
	return func(yield func(Param) bool) {
		for pair := range strings.SplitSeq(query, "&") {
			// Mail and chat programs often leave "&amp;" between parameters.
			name, value, _ := strings.Cut(strings.TrimPrefix(pair, "amp;"), "=")
			name, nameWhole := unescape(name)
			value, valueWhole := unescape(value)
			if name != "" && !yield(Param{name, value, !nameWhole || !valueWhole}) {
				return
			}
		}
	}
}

func unescape(text string) (plain string, whole bool) {
	plain, err := url.QueryUnescape(text)
	if err != nil {
		plain = text
	}
	return strings.ToValidUTF8(plain, "\uFFFD"), err == nil
}
