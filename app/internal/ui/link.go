package ui

import (
	"errors"
	"net/url"
	"strconv"
	"strings"

	"github.com/tilemind/tilemind/app/internal/i18n"
)

const (
	// LinkVersion is the newest format of links. One without v is version 1.
	LinkVersion = 1
	// MaxLink is the most bytes of a query that are read.
	MaxLink = 8000
)

// What can be wrong with a link before any page looks at it.
var (
	ErrLinkTooLong = errors.New("link too long")
	ErrLinkEscape  = errors.New("link has a broken escape")
	ErrLinkVersion = errors.New("link has an unknown version")
)

// ParseLink reads a raw query. With an error it still returns all that it
// could read, a broken escape as it stands, so that the text can be mended.
func ParseLink(query string) (url.Values, error) {
	var problem error
	if len(query) > MaxLink {
		query, problem = query[:MaxLink], ErrLinkTooLong
	}
	unescape := func(text string) string {
		plain, err := url.QueryUnescape(text)
		if err != nil {
			plain = text
			if problem == nil {
				problem = ErrLinkEscape
			}
		}
		return strings.ToValidUTF8(plain, "\uFFFD")
	}
	values := url.Values{}
	for pair := range strings.SplitSeq(query, "&") {
		if key, value, _ := strings.Cut(pair, "="); key != "" {
			values.Add(unescape(key), unescape(value))
		}
	}
	if values.Has("v") && values.Get("v") != strconv.Itoa(LinkVersion) {
		problem = ErrLinkVersion
	}
	return values, problem
}

// LinkMessage explains an error of [ParseLink].
func LinkMessage(lang i18n.Lang, err error) string {
	switch {
	case errors.Is(err, ErrLinkTooLong):
		return lang.T(msgLinkTooLong, MaxLink)
	case errors.Is(err, ErrLinkVersion):
		return lang.T(msgLinkVersion)
	}
	return lang.T(msgLinkEscape)
}
