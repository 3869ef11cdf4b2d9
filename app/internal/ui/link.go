package ui

import (
	"errors"
	"net/url"
	"strconv"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/internal/link"
)

// MaxLink is the most bytes of a query that are read.
const MaxLink = 8000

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
	values := url.Values{}
	for param := range link.Params(query) {
		values.Add(param.Name, param.Value)
		if param.Damaged && problem == nil {
			problem = ErrLinkEscape
		}
	}
	if values.Has("v") && values.Get("v") != strconv.Itoa(link.Version) {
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
