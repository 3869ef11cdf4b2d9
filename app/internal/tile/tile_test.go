package tile

import (
	"os"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/solver/mahjong"
)

func everyPiece(t *testing.T) []mahjong.Piece {
	t.Helper()
	pieces, err := mahjong.ParseTiles("0123456789m0123456789p0123456789s1234567z", mahjong.Rules{}, mahjong.Counts{})
	if err != nil {
		t.Fatal(err)
	}
	return pieces
}

func TestEveryTileHasAPictureThatNeedsNoFont(t *testing.T) {
	names := []string{"back"}
	for _, p := range everyPiece(t) {
		names = append(names, p.String())
	}
	for _, name := range names {
		if picture, err := os.ReadFile("../../../web/tiles/" + name + ".svg"); err != nil || strings.Contains(string(picture), "<text") {
			t.Errorf("%s: missing (%v), or drawn with text", name, err)
		}
	}
}

func TestEveryTileHasItsOwnName(t *testing.T) {
	for _, lang := range i18n.Langs() {
		named := map[string]mahjong.Piece{}
		for _, p := range everyPiece(t) {
			name := Name(lang, p)
			if other, taken := named[name]; taken {
				t.Errorf("%v and %v are both %q", other, p, name)
			}
			named[name] = p
		}
	}
	if got := Names(i18n.Ja, mahjong.Piece{Tile: mahjong.Pin.Tile(5), Red: true}, mahjong.Piece{Tile: mahjong.Green}); got != "赤五筒、發" {
		t.Errorf("got %q", got)
	}
}
