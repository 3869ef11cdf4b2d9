package judgepage

import (
	"errors"
	"net/url"
	"strconv"
	"strings"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/judgejob"
	"github.com/tilemind/tilemind/app/internal/ui"
)

// state is all that the user chose and entered.
type state judgejob.Request

// maxQuery keeps links short enough for chat programs and proxies.
const maxQuery = 4000

var errDraftGone = errors.New("the link's text is in another tab")

// badValue is a parameter that has none of its allowed values.
type badValue struct{ name, value, allowed string }

func (e badValue) Error() string { return e.name + " cannot be " + strconv.Quote(e.value) }

// link returns the query that holds the whole state, unless that is too long.
func (s state) link() (query string, fits bool) {
	if len(s.Input)+len(s.Output) > maxQuery {
		return "", false
	}
	query = s.query("in", s.Input, "out", s.Output)
	return query, len(query) <= maxQuery
}

// draftLink keeps the texts and returns a query that names them.
func (s state) draftLink(to *drafts) (query string, stored bool) {
	key, stored := to.save(draft{s.Input, s.Output})
	return s.query("draft", key), stored
}

// query writes the choices, then the pairs of name and value that are not empty.
func (s state) query(pairs ...string) string {
	var parts []string
	if s.Mastermind {
		parts = append(parts, "problem=mastermind")
	}
	if s.Check {
		parts = append(parts, "mode=check")
	}
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			parts = append(parts, pairs[i]+"="+url.QueryEscape(pairs[i+1]))
		}
	}
	return strings.Join(parts, "&")
}

// parseLink reads a query. With an error it still returns all that it could read.
func parseLink(query string, from *drafts) (state, error) {
	values, err := ui.ParseLink(query)
	choice := func(name, off, on string) bool {
		value := values.Get(name)
		if value != "" && value != off && value != on && err == nil {
			err = badValue{name, clip(value, 40), off + " / " + on}
		}
		return value == on
	}
	s := state{Mastermind: choice("problem", "riichi", "mastermind"), Check: choice("mode", "solve", "check")}
	texts := draft{values.Get("in"), values.Get("out")}
	if key := values.Get("draft"); key != "" {
		if stored, ok := from.load(key); ok {
			texts = stored
		} else if err == nil {
			err = errDraftGone
		}
	}
	s.Input, s.Output = unixLines(texts.Input), unixLines(texts.Output)
	return s, err
}

func linkProblem(lang i18n.Lang, err error) string {
	if bad, ok := errors.AsType[badValue](err); ok {
		return lang.T(msgBadValue, bad.name, bad.value, bad.allowed)
	}
	if errors.Is(err, errDraftGone) {
		return lang.T(msgDraftGone)
	}
	return ui.LinkMessage(lang, err)
}

// withInput replaces the input, and picks the problem when the text is a new one,
// or newly shows which it is. A choice made by hand survives edits.
func (s state) withInput(text string, isNew bool) state {
	if now := guessFormat(text); now != unknownFormat && (isNew || now != guessFormat(s.Input)) {
		s.Mastermind = now == mastermindFormat
	}
	s.Input = text
	return s
}

func (s state) withOutput(text string, _ bool) state {
	s.Output = text
	return s
}

// caseLine returns the line of the input that holds a case, counted from 1.
func (s state) caseLine(number int) string {
	if !s.Mastermind {
		number++ // the first line is the count
	}
	for line := range strings.Lines(s.Input) {
		line = strings.TrimSpace(line)
		if line != "" {
			number--
		}
		if number == 0 {
			return line
		}
	}
	return ""
}

// sample returns the state with a small input for its problem.
func (s state) sample() state {
	s.Input, s.Output = "3\n2w3w4w5w6w2b2b7b8b9b3s4s5s7z\n1s1s1s2s3s4s5s6s7s8s9s9s9s5s\n3w3w3w4w5w6w7w4b5b6b1z1z1z9s\n", ""
	if s.Mastermind {
		s.Input = "3 2 0\n2 3 12\n"
	}
	return s
}

// complete reports whether there is anything to run.
func (s state) complete() bool {
	return strings.TrimSpace(s.Input) != "" && (!s.Check || strings.TrimSpace(s.Output) != "")
}

func (s state) tooLarge() bool { return max(len(s.Input), len(s.Output)) > judgejob.MaxText }
