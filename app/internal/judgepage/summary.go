package judgepage

import (
	"strings"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/judgejob"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/judge"
)

// summary is a result in one sentence, with the place that it is about.
type summary struct {
	tone     ui.Tone
	text     string
	line     int // 0 if there is no place
	inOutput bool
	culprit  string // the text at fault on that line
}

func summarize(lang i18n.Lang, r judgejob.Result) summary {
	switch v, e := r.Verdict, r.BadInput; {
	case e != nil:
		reason := lang.T(causeMessage(e.Cause), e.Text, e.Got, e.Want)
		return summary{ui.Error, lang.T(msgBadInput, e.Line, reason), e.Line, false, e.Text}
	case r.Overflow:
		return summary{tone: ui.Error, text: lang.T(msgOverflow, judgejob.MaxText>>20)}
	case v == nil:
		return summary{tone: ui.Success, text: lang.T(msgSolved, r.Cases)}
	case v.Fault != judge.Accepted:
		reason := lang.T(faultMessage(v.Fault), v.Got, v.Want, v.Secret, v.Guess, v.OtherLine)
		return summary{ui.Error, lang.T(msgWrong, v.Case, v.Line, reason), v.Line, true, v.Got}
	case v.LetterCaseLine > 0:
		return summary{ui.Warning, lang.T(msgLetterCase, v.LetterCaseLine), v.LetterCaseLine, true, ""}
	}
	return summary{tone: ui.Success, text: lang.T(msgAccepted, r.Verdict.Cases)}
}

// markIn returns the bytes of the line to mark: the culprit where there is no
// doubt which it is, or else all.
func (s summary) markIn(line string) (from, to int) {
	if s.culprit == "" || strings.Count(line, s.culprit) != 1 {
		return 0, len(line)
	}
	from = strings.Index(line, s.culprit)
	return from, from + len(s.culprit)
}
