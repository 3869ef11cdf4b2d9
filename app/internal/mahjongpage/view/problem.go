package view

import (
	"errors"
	"strings"

	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	h "github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// problems says what is wrong with the link or with the text.
func (s *Screen) problems() h.HTML {
	faults := h.Each(s.Faults, func(f study.Fault) h.HTML { return notice(ui.Warning, s.faultText(f)) })
	p := s.Problem
	if p == nil {
		return faults
	}
	tone, text := ui.Error, s.State.Tiles[p.Zone]
	if p.InLine {
		tone, text = ui.Warning, s.State.Line
	}
	if p.Err == nil || p.Err.Column == 0 {
		return h.Join(faults, notice(tone, s.problemText()))
	}
	if s.Unfinished() {
		tone = ui.Info
	}
	return h.Join(faults, notice(tone, s.problemText(), pointer(text, p.Err.Start, p.Err.End)))
}

func (s *Screen) faultText(f study.Fault) string {
	return s.t(msgFaults[f.Kind], f.Param, f.Value)
}

func (s *Screen) problemText() string {
	switch p := s.Problem; {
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
func (s *Screen) errorText(err error) string {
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

// pointer quotes the text around the bytes from:to, and marks them.
func pointer(text string, from, to int) h.HTML {
	const reach = 32
	to = min(to, len(text))
	from = min(from, to)
	cut := func(from, to int) h.HTML {
		return h.Text(strings.ToValidUTF8(text[max(from, 0):min(to, len(text))], ""))
	}
	return h.Tag("code", "pointer").With(
		h.If(from > reach, "…"), cut(from-reach, from),
		h.Tag("mark", "").With(cut(from, min(to, from+reach))),
		h.If(to > from+reach, "…"), cut(to, to+reach), h.If(to+reach < len(text), "…"),
	)
}
