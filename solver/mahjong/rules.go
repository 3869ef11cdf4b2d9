package mahjong

import "strconv"

// A Variant is a family of rules.
type Variant uint8

const (
	// Riichi has four of each tile. Seven different pairs and thirteen orphans win too.
	Riichi Variant = iota
	// Sanma is riichi for three players: no 2m-8m and no chi.
	Sanma
	// Judge has unlimited copies of each tile, and only four sets and a pair win.
	Judge
)

// String returns "riichi", "sanma" or "judge".
func (v Variant) String() string {
	return enumName(uint8(v), "riichi", "sanma", "judge")
}

// ParseVariant returns the variant with the given name, and whether there is one.
func ParseVariant(name string) (Variant, bool) {
	for v := Riichi; v <= Judge; v++ {
		if v.String() == name {
			return v, true
		}
	}
	return Riichi, false
}

// Rules say which hands exist and which of them win. The zero value is riichi
// as Tenhou plays it.
type Rules struct {
	Variant Variant
	// CountMelds counts the player's melds toward the four copies of a tile, as
	// M-League does: a wait on a tile that one has four of in all is no wait.
	// Otherwise only concealed tiles count.
	CountMelds bool
	// StandardOnly leaves out seven pairs and thirteen orphans.
	StandardOnly bool
}

// Tiles returns the kinds that are in play.
func (r Rules) Tiles() TileSet {
	if r.Variant == Sanma {
		return allTiles &^ 0b011111110
	}
	return allTiles
}

func enumName(value uint8, names ...string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return strconv.Itoa(int(value))
}
