package view

import (
	"strconv"

	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	h "github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// FieldID returns the id of a zone's text field. The page fills the field
// itself: its markup holds no value, so typing never redraws it.
func FieldID(z study.Zone) string { return "mj-" + z.Param() }

func textField(z study.Zone, placeholder string) h.Element {
	return h.Tag("input", "input").Attr("id", FieldID(z)).Attr("type", "text").Attr("data-zone", number(z)).
		Attr("placeholder", placeholder).Attr("maxlength", number(study.MaxText)).Attr("aria-describedby", ProblemID).
		Attr("spellcheck", "false").Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("autocorrect", "off")
}

func (s *Screen) handField() h.HTML {
	return named(textField(study.Hand, s.t(msgSuchAs, "123m456p789s11z")), s.t(msgHandField)).Attr("enterkeyhint", "done").Void()
}

func (s *Screen) tools() h.HTML {
	tool := func(verb Verb, sign ui.Icon, name string, on bool) h.HTML {
		return enabled(named(button("button button-icon", verb.With()), name), on).Attr("title", name).With(icon(sign))
	}
	return h.Join(
		tool(Undo, ui.IconUndo, s.t(msgUndo), s.CanUndo),
		tool(Clear, ui.IconTrash, s.t(msgClear), s.State != s.Board.Clear()),
	)
}

// table is the felt: the rules, the hand and the line played so far.
func (s *Screen) table() h.HTML {
	return h.Div("felt mj-felt", s.tableHead(), s.hand(), s.trail())
}

func (s *Screen) tableHead() h.HTML {
	rules := s.t(msgRuleSets[s.Rules.Variant])
	if s.Rules.StandardOnly && s.Rules.Variant != mahjong.Judge {
		rules += " · " + s.t(msgStandardShort)
	}
	dora := s.Tiles[study.Dora]
	last := button("mj-pill", Deal.With()).With(icon(ui.IconShuffle), s.text(msgPractice))
	if s.Practice != nil {
		last = h.Span("mj-count", s.text(msgDealNumber, strconv.Itoa(s.State.Deal)))
	}
	return h.Div("mj-felt-head",
		button("mj-pill mj-rules", Set.With("view", "settings")).With(h.Span("", h.Text(rules)), icon(iconChevron)),
		h.If(len(dora) > 0, h.Span("mj-dora", s.explain(termDora, s.t(msgIndicator)), s.images(dora...))),
		h.If(len(dora) == 0 && s.Len() > 0, h.Span("mj-count", h.Text(s.status()))),
		last,
	)
}

// status is the answer in a word, for when the headline is out of sight.
func (s *Screen) status() string {
	if s.Analysis != nil && s.Whole() {
		return s.shanten(s.Analysis.Shanten)
	}
	return s.t(msgHandCount, s.Len())
}

// hand draws the concealed tiles, the empty places and the melds.
func (s *Screen) hand() h.HTML {
	pieces, dora := s.Sorted(), s.DoraKinds()
	drawn := s.Len() == study.FullHand && s.MustDiscard()
	var items []h.HTML
	for i, p := range pieces {
		items = append(items, s.handTile(p, dora).Flag("data-drawn", drawn && i == len(pieces)-1).With())
	}
	for range study.FullHand - s.Len() {
		items = append(items, h.Span("mj-slot"))
	}
	for i, m := range s.Melds {
		name := s.t(msgRemoveMeld, msgMelds[m.Kind], tile.Names(s.Lang, m.Pieces()...))
		items = append(items, named(button("mj-meld", RemoveMeld.With(number(i))), name).With(tile.Meld(m)))
	}
	return roving("mj-hand", s.t(msgZones[study.Hand])).Flag("data-large", s.Practice != nil || !s.Palette.Folded).With(items...)
}

// handTile removes its tile, except in a line or in practice, where it is played.
func (s *Screen) handTile(p mahjong.Piece, doraKinds mahjong.TileSet) h.Element {
	name, dora := s.name(p), doraKinds.Has(p.Tile)
	if dora {
		name = s.t(msgWithDora, name)
	}
	var e h.Element
	if s.Playing() {
		e = enabled(tileButton(p, Play.With(p.String()), s.t(msgDiscard, name)), s.MustDiscard() && (s.Practice == nil || !s.Practice.Over))
	} else {
		e = tileButton(p, Remove.With(number(study.Hand), p.String()), s.t(msgRemove, name))
	}
	return e.Flag("data-dora", dora)
}

// trail shows the line, each move a way back to the position after it.
func (s *Screen) trail() h.HTML {
	if len(s.Line) == 0 || s.Practice != nil {
		return ""
	}
	items := []h.HTML{button("mj-move", Rewind.With("0")).Text(s.t(msgStart))}
	for i, m := range s.Line {
		sign, name := "−", s.t(msgBackToDiscard, s.name(m.Piece))
		if m.Draw {
			sign, name = "+", s.t(msgBackToDraw, s.name(m.Piece))
		}
		move := named(button("mj-move", Rewind.With(number(i+1))), name)
		if i == len(s.Line)-1 {
			move = move.Attr("aria-current", "step")
		}
		items = append(items, move.With(h.Text(sign), tile.Faces(m.Piece)))
	}
	// The outer element runs right to left, which keeps a long trail scrolled to its end.
	return h.Div("mj-trail", roving("", s.t(msgTrail)).With(items...))
}
