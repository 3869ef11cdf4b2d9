package view

import (
	"errors"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// problems says what is wrong with the link or with the text.
func (s Screen) problems() (notices []app.UI) {
	for _, f := range s.Faults {
		notices = append(notices, ui.Notice(ui.Warning, s.faultText(f)))
	}
	p := s.Problem
	if p == nil {
		return notices
	}
	tone, text := ui.Error, s.State.Texts[p.Zone]
	switch {
	case p.InLine:
		tone, text = ui.Warning, s.State.Line
	case p.InCall:
		tone, text = ui.Warning, s.State.Call
	case s.Answerable():
		tone = ui.Warning
	case s.Unfinished():
		tone = ui.Info
	}
	place := ui.When(p.Err != nil && p.Err.Column > 0, func() app.UI { return ui.Pointer(text, p.Err.Start, p.Err.End) })
	return append(notices, ui.Notice(tone, s.problemText(), place))
}

func (s Screen) faultText(f study.Fault) string {
	return s.t(msgFaults[f.Kind], f.Param, f.Value)
}

func (s Screen) problemText() string {
	switch p := s.Problem; {
	case p.InCall && p.Err == nil:
		return s.t(msgIn, msgCallOrPass, msgCannotOffer)
	case p.InCall:
		return s.t(msgIn, msgCallOrPass, s.errorText(p.Err))
	case p.Conflict != 0 && p.Zone == study.Hand:
		return s.t(msgConflicts[p.Conflict])
	case p.Conflict != 0:
		return s.t(msgIn, msgZones[p.Zone], msgConflicts[p.Conflict])
	case p.Err == nil:
		return s.t(msgBadMove, p.Step)
	case p.InLine:
		return s.t(msgIn, msgTrail, s.errorText(p.Err))
	case p.Zone != study.Hand:
		return s.t(msgIn, msgZones[p.Zone], s.errorText(p.Err))
	default:
		return s.errorText(p.Err)
	}
}

// errorText translates a refusal of the solver.
func (s Screen) errorText(err error) string {
	if e, ok := errors.AsType[*mahjong.Error](err); ok {
		if m, known := msgCauses[e.Cause]; known {
			return s.t(m, e.Text, e.Count, s.kindName(e.Tile))
		}
	}
	if e, ok := errors.AsType[*score.Error](err); ok {
		if m, known := msgScoreCauses[e.Cause]; known {
			return s.t(m, s.name(e.Piece), e.Count)
		}
	}
	if e, ok := errors.AsType[*outlook.Error](err); ok {
		if m, known := msgOutlookCauses[e.Cause]; known {
			return s.t(m, e.Count)
		}
	}
	return err.Error()
}
