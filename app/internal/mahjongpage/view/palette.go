package view

import (
	"strconv"

	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	h "github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mahjong"
)

const iconChevron ui.Icon = "m6 15 6-6 6 6"

func (s *Screen) palette() h.HTML {
	if s.Practice != nil {
		return ""
	}
	return h.Tag("div", "mj-palette").Flag("data-folded", s.Palette.Folded).With(s.targets(), h.Div("mj-drawer", s.tray(), s.keys()))
}

// targets chooses where the palette's tiles go.
func (s *Screen) targets() h.HTML {
	p := s.Palette
	target := func(action, name string, count int, on bool) h.HTML {
		return pressed(button("", action), on).With(h.Text(name), h.If(count > 0, h.Tag("small", "").Text(number(count))))
	}
	items := []h.HTML{
		target(Aim.With(number(study.Hand)), s.t(msgZones[study.Hand]), 0, p.Zone == study.Hand && !p.Melding),
		target(AimMeld.With(), s.t(msgMeld), len(s.Melds), p.Melding),
	}
	for _, z := range study.Zones()[1:] {
		inUse := len(s.Tiles[z]) > 0 || p.Zone == z
		if z != study.Ura || inUse || s.State.Switches.Has(study.Riichi|study.DoubleRiichi) {
			items = append(items, target(Aim.With(number(z)), s.t(msgZones[z]), len(s.Tiles[z]), p.Zone == z))
		}
	}
	fold := named(button("mj-fold", Fold.With()), s.t(msgPalette)).Attr("aria-expanded", strconv.FormatBool(!p.Folded))
	return h.Div("mj-targets", roving("mj-choices", s.t(msgTargets)).With(items...), fold.With(icon(iconChevron)))
}

// tray shows what the chosen zone holds, or the kinds of meld.
func (s *Screen) tray() h.HTML {
	z := s.Palette.Zone
	switch {
	case s.Palette.Melding:
		return s.meldKinds()
	case z == study.Hand:
		return ""
	case len(s.Tiles[z]) == 0:
		return h.Div("mj-tray", muted(s.t(msgZoneHints[z])))
	}
	return roving("mj-tray", s.t(msgZones[z])).With(h.Each(s.Tiles[z], func(p mahjong.Piece) h.HTML {
		return tileButton(p, Remove.With(number(z), p.String()), s.t(msgRemove, s.name(p))).With()
	}))
}

func (s *Screen) meldKinds() h.HTML {
	var items []h.HTML
	for kind := mahjong.Chi; kind <= mahjong.ClosedKan; kind++ {
		chip := pressed(button("chip", AimMeld.With(number(kind))), kind == s.Palette.Meld)
		items = append(items, enabled(chip, kind != mahjong.Chi || s.Rules.Variant != mahjong.Sanma).Text(s.t(msgMelds[kind])))
	}
	red := pressed(button("chip", ToggleRed.With()), s.Palette.Red).Text(s.t(msgWithRed))
	hint := msgMeldHint
	if s.Palette.Meld == mahjong.Chi {
		hint = msgChiHint
	}
	return h.Join(roving("mj-tray", s.t(msgMeld)).With(h.Join(items...), red), muted(s.t(hint)))
}

// keys is a row a suit, each with its red five last.
func (s *Screen) keys() h.HTML {
	k := keyboard{Screen: s, left: s.Left(), available: s.Available()}
	if s.Analysis != nil && s.MustDraw() && s.Whole() && s.Palette.Zone == study.Hand && !s.Palette.Melding {
		k.wanted = s.Analysis.Standing.Accepts
	}
	var keys []h.HTML
	for t := range mahjong.Tile(mahjong.Kinds) {
		keys = append(keys, k.key(mahjong.Piece{Tile: t}))
		if t.Rank() == 9 {
			keys = append(keys, k.key(mahjong.Piece{Tile: t.Suit().Tile(5), Red: true}))
		}
	}
	return roving("mj-keys", s.t(msgPalette)).Attr("data-columns", "10").With(keys...)
}

type keyboard struct {
	*Screen
	left              mahjong.Counts
	available, wanted mahjong.TileSet
}

func (k keyboard) key(p mahjong.Piece) h.HTML {
	e, name := button("", Add.With(p.String())), k.name(p)
	if k.Rules.Variant != mahjong.Judge {
		name = k.t(msgLeft, name, int(k.left[p.Tile]))
		e = e.Attr("data-left", number(k.left[p.Tile]))
	}
	// A full hand leaves the keys lit, since they show the copies left. A tap then says why it is refused.
	usable := k.available.Has(p.Tile)
	if k.Palette.Melding {
		usable = k.CanMeld(k.Palette.Meld, k.Palette.First(p))
	}
	return enabled(named(e, name), usable).Flag("data-wanted", k.wanted.Has(p.Tile)).With(tile.Faces(p))
}

// First returns the tile that a key begins a meld with.
func (p Palette) First(key mahjong.Piece) mahjong.Piece {
	key.Red = key.Red || p.Red
	return key
}
