// Package tile draws and names mahjong tiles. The pictures are in web/tiles,
// and the CSS variable --tile-width sizes them.
package tile

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// Face starts an element, such as a span or a button, that looks like the tile.
// The caller gives it a name for screen readers.
func Face(tag string, p mahjong.Piece) markup.Element {
	return markup.Tag(tag, "tile").Attr("data-tile", p.String()).Attr("data-index", index(p.Tile))
}

// index is the corner mark that helps those who do not read the characters.
func index(t mahjong.Tile) string {
	if t.Suit() == mahjong.Man {
		return "123456789"[t : t+1]
	}
	if wind := t - mahjong.East; t.IsHonor() && t <= mahjong.North {
		return "ESWN"[wind : wind+1]
	}
	return ""
}

// Images draws tiles side by side, as one picture that bears all their names.
func Images(lang i18n.Lang, pieces ...mahjong.Piece) markup.HTML {
	return markup.Tag("span", "tiles").Image(Names(lang, pieces...)).With(Faces(pieces...))
}

// Faces draws tiles inside something that is named already.
func Faces(pieces ...mahjong.Piece) markup.HTML {
	return markup.Each(pieces, func(p mahjong.Piece) markup.HTML { return Face("span", p).With() })
}

// Meld draws a meld as it lies on the table: a closed kan has its ends face down.
func Meld(m mahjong.Meld) markup.HTML {
	if m.Kind != mahjong.ClosedKan {
		return Faces(m.Pieces()...)
	}
	back := markup.Tag("span", "tile").Attr("data-tile", "back").With()
	return markup.Join(back, Faces(m.Pieces()[:2]...), back)
}

// Row is [Images] as a go-app element.
func Row(lang i18n.Lang, pieces ...mahjong.Piece) app.UI {
	return Images(lang, pieces...).UI()
}

// Plain returns a piece that is not red for each kind.
func Plain(kinds mahjong.TileSet) []mahjong.Piece {
	pieces := make([]mahjong.Piece, 0, kinds.Len())
	for t := range kinds.All() {
		pieces = append(pieces, mahjong.Piece{Tile: t})
	}
	return pieces
}

// Name returns what players call the tile.
func Name(lang i18n.Lang, p mahjong.Piece) string {
	if p.Tile.IsHonor() {
		return lang.T(msgHonors[p.Tile-mahjong.East])
	}
	name := lang.T(msgSuits[p.Tile.Suit()], msgRanks[p.Tile.Rank()-1])
	if p.Red {
		return lang.T(msgRed, name)
	}
	return name
}

// Names lists the tiles by name.
func Names(lang i18n.Lang, pieces ...mahjong.Piece) string {
	names := make([]string, len(pieces))
	for i, p := range pieces {
		names[i] = Name(lang, p)
	}
	return lang.List(names)
}

// MeldImage is a [Meld] as one picture that bears the names of its tiles.
func MeldImage(lang i18n.Lang, m mahjong.Meld) markup.HTML {
	return markup.Tag("span", "tiles").Image(Names(lang, m.Pieces()...)).With(Meld(m))
}
