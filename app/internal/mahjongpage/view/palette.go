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
	tray := s.tray()
	return h.Tag("div", "mj-palette").Flag("data-folded", s.Palette.Folded).With(s.targets(), h.If(tray != "", h.Div("mj-drawer", tray)))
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

// keyPieces is a row a suit, each with its red five last.
func keyPieces() []mahjong.Piece {
	var pieces []mahjong.Piece
	for t := range mahjong.Tile(mahjong.Kinds) {
		if pieces = append(pieces, mahjong.Piece{Tile: t}); t.Rank() == 9 {
			pieces = append(pieces, mahjong.Piece{Tile: t.Suit().Tile(5), Red: true})
		}
	}
	return pieces
}

// keys draws the palette's tiles. What a tap changes about them is in
// [Screen.Keys], so that 37 pictures are not drawn again for each tile entered.
func (s *Screen) keys() h.HTML {
	if s.Practice != nil {
		return ""
	}
	return roving("mj-keys", s.t(msgPalette)).Attr("data-columns", "10").With(h.Each(keyPieces(), func(p mahjong.Piece) h.HTML {
		return named(button("", Add.With(p.String())), s.name(p)).Attr("data-left", "4").With(tile.Faces(p))
	}))
}

// A Key is the state of one tile of the palette.
type Key struct {
	Label string
	Left  string // copies, or empty where there is no limit
	// Usable stays set when the hand is full, so that the copies left can be read. A tap then says why it is refused.
	Usable bool
	Wanted bool // the hand accepts the tile
}

// Keys returns the state of each tile of the palette, in order.
func (s *Screen) Keys() []Key {
	if s.Practice != nil {
		return nil
	}
	left, available := s.Left(), s.Available()
	var wanted mahjong.TileSet
	if s.Analysis != nil && s.MustDraw() && s.Whole() && s.Palette.Zone == study.Hand && !s.Palette.Melding {
		wanted = s.Analysis.Standing.Accepts
	}
	var keys []Key
	for _, p := range keyPieces() {
		key := Key{Label: s.name(p), Usable: available.Has(p.Tile), Wanted: wanted.Has(p.Tile)}
		if s.Rules.Variant != mahjong.Judge {
			key.Label, key.Left = s.t(msgLeft, key.Label, int(left[p.Tile])), number(left[p.Tile])
		}
		if s.Palette.Melding {
			key.Usable = s.CanMeld(s.Palette.Meld, s.Palette.First(p))
		}
		keys = append(keys, key)
	}
	return keys
}

// First returns the tile that a key begins a meld with.
func (p Palette) First(key mahjong.Piece) mahjong.Piece {
	key.Red = key.Red || p.Red
	return key
}
