package view

import (
	"slices"

	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	h "github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// zoneFields lets the tiles outside the hand be typed.
func (s *Screen) zoneFields() h.HTML {
	if s.State.View != study.Settings || s.Practice != nil {
		return ""
	}
	samples := map[study.Zone]string{study.Dora: "3p", study.Discards: "19m7z", study.Seen: "555z", study.Ura: "8s"}
	return card(s.t(msgInSight), h.Div("mj-form", h.Each(study.Zones()[1:], func(z study.Zone) h.HTML {
		return h.Tag("label", "field").With(h.Span("field-label", s.text(msgZoneFields[z])), textField(z, s.t(msgSuchAs, samples[z])).Void())
	})))
}

func (s *Screen) rules() h.HTML {
	var variants []option
	for v := mahjong.Riichi; v <= mahjong.Judge; v++ {
		variants = append(variants, option{v.String(), s.t(msgVariants[v])})
	}
	boxes := []study.Switch{study.StandardOnly, study.CountMelds, study.ClosedTanyao, study.RoundUp, study.DoubleYakuman}
	return card(s.t(msgRules),
		choices(Set.With("rules"), s.t(msgRules), s.Rules.Variant.String(), variants),
		muted(s.t(msgVariantHelp[s.Rules.Variant])),
		h.If(s.Rules.Variant != mahjong.Judge, h.Div("mj-boxes", h.Each(boxes, s.checkbox))),
	)
}

func (s *Screen) checkbox(which study.Switch) h.HTML {
	box := h.Tag("input", "").Attr("type", "checkbox").Attr("data-change", Set.With(which.Param()))
	return h.Tag("label", "checkbox").With(box.Flag("checked", s.State.Switches.Has(which)).Void(), s.text(msgSwitches[which]))
}

// controls holds the options of the view on screen, apart from what they change.
func (s *Screen) controls() h.HTML {
	switch s.Showing() {
	case study.Settings:
		return s.rules()
	case study.Outlook:
		return s.outlookOptions()
	case study.Table:
		if s.Analysis != nil && s.Analysis.Shanten <= 0 && s.Scorable() && s.Practice == nil {
			return s.quickSituation()
		}
	}
	return ""
}

// quickSituation puts what most often changes a score right above it.
func (s *Screen) quickSituation() h.HTML {
	var how h.HTML
	if s.Analysis.Shanten < 0 {
		how = choices(Set.With("ron"), s.t(msgWonBy), onOff(s.State.Switches.Has(study.Ron)), []option{{"0", s.t(msgTsumo)}, {"1", s.t(msgRon)}})
	}
	winds := s.t(msgWinds, s.kindName(score.Wind(s.State.Round).Tile()), s.kindName(score.Wind(s.State.Seat).Tile()))
	more := button("mj-link", Set.With("view", "settings")).Text(winds)
	return h.Div("row mj-quick", how, s.switchChip(study.Riichi), h.If(how == "", more))
}

// situation holds all that a score depends on beside the tiles. A hand that
// has won also says on which tile.
func (s *Screen) situation(won bool) h.HTML {
	chips := []study.Switch{
		study.Riichi, study.DoubleRiichi, study.Ippatsu, study.LastTile, study.Rinshan, study.Chankan, study.FirstTurn,
	}
	var how h.HTML
	if won && !s.Playing() {
		how = s.winningTiles()
	}
	return card(s.t(msgSituation), how,
		roving("row", s.t(msgSituation)).With(h.Each(chips, s.switchChip)),
		h.Div("mj-form mj-form-narrow",
			s.windField("round", s.t(msgRound), s.State.Round, false),
			s.windField("seat", s.t(msgSeat), s.State.Seat, true),
			selectField(Set.With("honba"), s.t(msgHonba), number(s.State.Honba), numbers(0, study.MaxCounter)),
			selectField(Set.With("sticks"), s.t(msgSticks), number(s.State.Sticks), numbers(0, study.MaxCounter)),
			h.If(s.Rules.Variant == mahjong.Sanma,
				selectField(Set.With("norths"), s.t(msgNorths), number(s.State.Norths), numbers(0, study.MaxNorths))),
		),
	)
}

func (s *Screen) winningTiles() h.HTML {
	win, _ := s.WinningTile()
	candidates := h.Each(slices.Compact(s.Hand().Pieces()), func(p mahjong.Piece) h.HTML {
		return pressed(tileButton(p, Set.With("win", p.String()), s.name(p)), p == win).With()
	})
	return h.Div("field", h.Span("field-label", s.text(msgWinningTile)), roving("mj-tray", s.t(msgWinningTile)).With(candidates))
}

// closedOnly are the switches that a called meld rules out.
const closedOnly = study.Riichi | study.DoubleRiichi | study.Ippatsu | study.FirstTurn

// switchChip is left out where it could only lead to a refusal. One that is on stays, to be turned off.
func (s *Screen) switchChip(which study.Switch) h.HTML {
	on := s.State.Switches.Has(which)
	called := slices.ContainsFunc(s.Melds, func(m mahjong.Meld) bool { return m.Kind != mahjong.ClosedKan })
	if called && !on && closedOnly.Has(which) {
		return ""
	}
	chip := pressed(button("chip", Set.With(which.Param(), onOff(!on))), on).Attr("title", s.t(msgSwitchHelp[which]))
	return chip.Text(s.t(msgSwitches[which]))
}

func onOff(on bool) string {
	if on {
		return "1"
	}
	return "0"
}

func (s *Screen) windField(param, label string, chosen int, isSeat bool) h.HTML {
	var options []option
	for w := score.East; w <= score.North; w++ {
		options = append(options, option{w.String(), s.kindName(w.Tile())})
	}
	if isSeat {
		options[0].label = s.t(msgDealerSeat)
	}
	return selectField(Set.With(param), label, score.Wind(chosen).String(), options)
}
