package study

import (
	"errors"
	"slices"
	"strings"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// An opponent's text is the river in order, then the melds, such as "19m5z3p*7s[555z]~4m".
// A star follows the tile that declared riichi. After a tilde come other tiles that the opponent has let pass.
const (
	riichiMark = "*"
	passedMark = "~"
	maxRiver   = 30
)

// A Side is where an opponent sits.
type Side uint8

// The sides. Only the player on the left offers a chi.
const (
	Left Side = iota
	Across
	Right
)

// Sides lists the sides as links and flags name them.
func Sides() []string { return []string{"left", "across", "right"} }

// Zone returns the zone of the side's river.
func (s Side) Zone() Zone { return LeftRiver + Zone(s) }

// Side returns whose river a zone is, if an opponent's.
func (z Zone) Side() (side Side, isRiver bool) { return Side(z - LeftRiver), z >= LeftRiver }

// Sides lists the sides at this table. Sanma has nobody across.
func (p *Position) Sides() []Side {
	if p.Rules.Variant == mahjong.Sanma {
		return []Side{Left, Right}
	}
	return []Side{Left, Across, Right}
}

// SeatAt returns the seat on one side. Across in sanma it is the one that nobody takes.
func (p *Position) SeatAt(side Side) table.Seat {
	players := table.Seat(p.Rules.Players())
	if side == Across && players == 3 {
		return players
	}
	return (p.Seat + [...]table.Seat{Left: players - 1, Across: 2, Right: 1}[side]) % players
}

// SideOf is the inverse of [Position.SeatAt].
func (p *Position) SideOf(seat table.Seat) Side {
	return p.Sides()[p.Distance(seat, p.Seat)-1]
}

// Opponent returns what is known of the player on one side.
func (p *Position) Opponent(side Side) *table.Player { return &p.Players[p.SeatAt(side)] }

// Threatened reports whether an opponent has declared riichi or made a meld.
func (p *Position) Threatened() bool {
	return slices.ContainsFunc(p.Sides(), func(s Side) bool { return p.Opponent(s).Riichi || len(p.Opponent(s).Melds) > 0 })
}

// parseOpponent reads an opponent's text. An error has its place in the whole of it.
func parseOpponent(text string) (p table.Player, err error) {
	text = strings.NewReplacer("＊", riichiMark+"  ", "～", passedMark+"  ").Replace(text) // as many bytes
	read := func(start, end int) (in mahjong.Input) {
		if err != nil || strings.TrimSpace(text[start:end]) == "" {
			return in
		}
		// Melds may stand alone, and a river is longer than a hand.
		melds := end
		if i := strings.IndexAny(text[start:end], "[("); i >= 0 {
			melds = start + i
			in, err = mahjong.Parse(strings.Repeat(" ", melds) + text[melds:end])
		}
		if pieces, fault := ParseLoose(strings.Repeat(" ", start) + text[start:melds]); err == nil {
			in.Pieces, err = append(pieces, in.Pieces...), fault
		}
		for _, m := range in.Hand.Melds {
			p.Melds = append(p.Melds, table.Meld{Meld: m, From: table.NoSeat})
		}
		return in
	}
	shown, _, _ := strings.Cut(text, passedMark)
	before, _, declared := strings.Cut(shown, riichiMark)
	for _, piece := range read(0, len(before)).Pieces {
		p.River = append(p.River, table.RiverTile{Piece: piece})
	}
	p.Riichi = declared
	if declared && len(p.River) > 0 {
		p.River[len(p.River)-1].Riichi = true
	}
	for _, piece := range read(min(len(before)+1, len(shown)), len(shown)).Pieces {
		p.River = append(p.River, table.RiverTile{Piece: piece})
	}
	p.Passed = mahjong.Count(read(min(len(shown)+1, len(text)), len(text)).Pieces).Set()
	return p, err
}

func formatOpponent(p *table.Player) string {
	pieces := p.Discards()
	text := mahjong.MPSZ.Format(pieces...)
	if p.Riichi {
		declared := 1 + slices.IndexFunc(p.River, func(d table.RiverTile) bool { return d.Riichi })
		text = mahjong.MPSZ.Format(pieces[:declared]...) + riichiMark + mahjong.MPSZ.Format(pieces[declared:]...)
	}
	text += mahjong.MPSZ.FormatHand(mahjong.Hand{Melds: p.Hand().Melds})
	var passed []mahjong.Piece
	for t := range (p.Passed &^ mahjong.Count(pieces).Set()).All() {
		passed = append(passed, mahjong.Piece{Tile: t})
	}
	return text + unless(passed == nil, passedMark+mahjong.MPSZ.Format(passed...))
}

// readOpponents seats the opponents, and then holds all that is in sight against the tiles of a set.
func (b *Board) readOpponents() {
	taken, err := ParseLoose(b.State.Taken)
	b.fail(Problem{Zone: Discards}, err)
	take := func(river []table.RiverTile) {
		for i := range river {
			taken, river[i].Called = without(taken, river[i].Piece)
		}
	}
	take(b.Own().River)
	for side := Left; side <= Right; side++ {
		z := side.Zone()
		if b.State.Texts[z] == "" {
			continue
		}
		p, err := parseOpponent(b.State.Texts[z])
		switch {
		case !slices.Contains(b.Sides(), side):
			err = &mahjong.Error{Cause: mahjong.TooManyTiles}
		case len(p.River) > maxRiver:
			err = &mahjong.Error{Cause: mahjong.TooManyTiles, Count: maxRiver}
		}
		b.unread[z] = err != nil
		if err == nil {
			take(p.River)
			*b.Opponent(side) = p
			err = b.checkOpponent(&p)
		}
		b.fail(Problem{Zone: z}, err)
	}
	b.orderRivers()
}

func brokenBy(err error) table.Cause {
	if refusal, refused := errors.AsType[*table.Error](err); refused {
		return refusal.Cause
	}
	return 0
}

func (b *Board) checkOpponent(p *table.Player) error {
	if len(p.Melds) > table.FullHand/3 {
		return &mahjong.Error{Cause: mahjong.TooManyTiles, Count: table.FullHand}
	}
	if p.Riichi && !p.Hand().IsClosed() {
		return &table.Error{Cause: table.OpenRiichi}
	}
	_, err := mahjong.ParseTiles(mahjong.MPSZ.Format(b.InSight()...), b.Rules.Rules, mahjong.Counts{})
	if fault, failed := errors.AsType[*mahjong.Error](err); failed {
		return &mahjong.Error{Cause: fault.Cause, Tile: fault.Tile, Text: fault.Text, Count: fault.Count}
	}
	return nil
}

// orderRivers finds what passed a riichi, where the order of the discards is beyond doubt:
// nobody has called, and every river is as long as the turn makes it.
func (b *Board) orderRivers() {
	turn := len(b.Own().River)
	for _, seat := range b.Seats() {
		p, due := &b.Players[seat], turn
		if seat < b.Seat {
			due++
		}
		if len(p.Melds) > 0 || len(p.River) != due || !b.MustDiscard() {
			return
		}
	}
	for _, seat := range b.Seats() {
		p := &b.Players[seat]
		declared := slices.IndexFunc(p.River, func(d table.RiverTile) bool { return d.Riichi })
		for _, other := range b.Seats() {
			if since := declared; declared >= 0 {
				if other < seat {
					since++
				}
				p.Passed |= mahjong.Count(b.Players[other].Discards()[min(since, len(b.Players[other].River)):]).Set()
			}
		}
	}
}

// withOpponent returns the state after an edit of an opponent's text, or the board's own if that is impossible.
func (b *Board) withOpponent(side Side, edit func(*table.Player)) State {
	s, z := b.State, side.Zone()
	p, err := parseOpponent(s.Texts[z])
	edit(&p)
	s.Texts[z] = formatOpponent(&p)
	if err != nil || b.Problem == nil && Open(s).Problem != nil {
		return b.State
	}
	return s
}

// ToggleRiichi has an opponent declare with the last tile of the river, or takes that back.
func (b *Board) ToggleRiichi(side Side) State {
	return b.withOpponent(side, func(p *table.Player) {
		p.Riichi, p.Passed = !p.Riichi, 0
		for i := range p.River {
			p.River[i].Riichi = p.Riichi && i == len(p.River)-1
		}
	})
}

// AddOpponentMeld gives an opponent a meld that begins with a tile.
func (b *Board) AddOpponentMeld(side Side, kind mahjong.MeldKind, first mahjong.Piece) State {
	meld := mahjong.Meld{Kind: kind, Tile: first.Tile}
	if first.Red {
		meld.Reds++
	}
	if kind == mahjong.Chi && (first.Tile.IsHonor() || first.Tile.Rank() > 7) {
		return b.State
	}
	return b.withOpponent(side, func(p *table.Player) { p.Melds = append(p.Melds, table.Meld{Meld: meld}) })
}

// RemoveOpponentMeld takes one of an opponent's melds away.
func (b *Board) RemoveOpponentMeld(side Side, i int) State {
	return b.withOpponent(side, func(p *table.Player) { p.Melds = slices.Delete(p.Melds, i, i+1) })
}

// RemoveFromRiver takes an opponent's discard away. A riichi moves to the tile before it.
func (b *Board) RemoveFromRiver(side Side, i int) State {
	return b.withOpponent(side, func(p *table.Player) {
		if p.River[i].Riichi && i > 0 {
			p.River[i-1].Riichi = true
		}
		p.River = slices.Delete(p.River, i, i+1)
	})
}
