package study

import (
	"slices"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// findCalledTiles gives each open meld the discard that it was made of, so that the tile counts once.
// Marked discards come first. While there are fewer of those than melds, any discard that fits is taken for one.
func (b *Board) findCalledTiles() {
	taken, err := ParseLoose(b.State.Taken)
	b.fail(Problem{Zone: Discards}, err)
	var marked, unmarked []source
	for _, seat := range append([]table.Seat{b.Seat}, b.Opponents()...) {
		for i := range b.Players[seat].River {
			d := &b.Players[seat].River[i]
			if !d.Called {
				taken, d.Called = without(taken, d.Piece)
			}
			if d.Called {
				marked = append(marked, source{seat, d})
			} else {
				unmarked = append(unmarked, source{seat, d})
			}
		}
	}
	lacking := -len(marked)
	for _, p := range b.Players {
		for _, m := range p.Melds {
			if m.Kind != mahjong.ClosedKan {
				lacking++
			}
		}
	}
	marked = b.claim(marked, len(marked))
	b.claim(unmarked, lacking)
	if lacking < 0 && b.State.Taken == "" { // their melds are gone
		for _, s := range marked {
			s.Called = false
		}
	}
}

// A source is a discard, and whose it is.
type source struct {
	from table.Seat
	*table.RiverTile
}

// claim gives up to so many melds that have no source one that fits, and returns the sources left.
func (b *Board) claim(sources []source, most int) []source {
	for _, seat := range b.Seats() {
		for i := range b.Players[seat].Melds {
			m := &b.Players[seat].Melds[i]
			at := slices.IndexFunc(sources, func(s source) bool {
				return s.from != seat && slices.Contains(m.Pieces(), s.Piece) && (m.Kind != mahjong.Chi || b.Next(s.from) == seat)
			})
			if most > 0 && at >= 0 && m.Kind != mahjong.ClosedKan && m.From == table.NoSeat {
				m.From, m.Called, sources[at].Called = sources[at].from, sources[at].Piece, true
				sources, most = slices.Delete(sources, at, at+1), most-1
			}
		}
	}
	return sources
}
