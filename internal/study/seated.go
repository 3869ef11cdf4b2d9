package study

import (
	"cmp"
	"slices"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
)

const (
	// MaxTurn is the last turn of sanma, which has the most.
	MaxTurn = 19
	// UsualTurn is assumed where neither a turn nor a river is given. Most problems are set about then.
	UsualTurn = 6

	startingScore = 25_000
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

// Solo reports whether the state asks about solo play rather than a table.
func (s State) Solo() bool { return s.Draws != 0 || s.Goal != outlook.MostPoints }

// LastTurn returns the last turn on which the player draws, if nobody calls.
func (b *Board) LastTurn() int { return (b.Rules.LiveWall()-int(b.Seat)-1)/b.Rules.Players() + 1 }

// TurnAt returns the number of the coming discard at a position of the line, from 1.
func (b *Board) TurnAt(p *Position) int {
	before, start := len(b.Start.Own().River), b.State.Turn
	if before > 0 || b.State.Deal != 0 {
		start = cmp.Or(start, before+1)
	}
	return min(cmp.Or(start, UsualTurn)+len(p.Own().River)-before, b.LastTurn()+len(p.Own().Concealed)%3%2)
}

// Seated returns a position of the line at a full table, where nothing is known of the opponents' hands.
// It needs a [Position.Scorable] hand.
func (b *Board) Seated(p *Position) table.View {
	v := table.View{State: p.Clone(), Seat: p.Seat}
	turn, players := b.TurnAt(p), v.Rules.Players()
	v.Solo, v.Ura, v.FirstRound = false, nil, turn == 1 && len(v.Own().Melds)+len(v.Own().River) == 0
	for _, seat := range v.Seats() {
		v.Players[seat].Score = startingScore
		if seat != v.Seat {
			v.Players[seat].Hidden = table.FullHand - 1
		}
	}
	drawn := players*(turn-1) + int(v.Seat) + 1 // with the player's own draw
	if p.MustDraw() {
		from := v.Seat
		if b.Offered != nil && p == b.Start {
			from = (v.Seat + [...]table.Seat{Left: table.Seat(players) - 1, Across: 2, Right: 1}[b.State.From]) % table.Seat(players)
			v.Offer = table.Offer{Action: table.Discard, From: from, Piece: *b.Offered}
			v.Players[from].River = []table.RiverTile{{Piece: *b.Offered}}
		}
		v.Turn = v.Next(from)
		drawn -= 1 + v.Distance(v.Turn, v.Seat)
	}
	v.Wall = v.Rules.LiveWall() - min(max(drawn, 0), v.Rules.LiveWall())
	return v
}

// readCall reads the discard that a waiting hand may call.
func (b *Board) readCall() {
	if b.State.Call == "" || b.State.Line != "" || !b.MustDraw() {
		return
	}
	pieces, err := mahjong.ParseTiles(b.State.Call, b.Rules.Rules, b.Visible())
	if err == nil && len(pieces) != 1 {
		err = &mahjong.Error{Cause: mahjong.TooManyTiles, Count: 1, End: len(b.State.Call)}
	}
	b.fail(Problem{InCall: true}, err)
	if err == nil {
		b.Offered = &pieces[0]
	}
	if b.State.From == Across && b.Rules.Variant == mahjong.Sanma {
		b.State.From = Right // it has no seat across, and only pons
	}
}

// Called returns the state after a chi, a pon or an open kan of the tile on offer, or the board's own if it cannot be made.
func (b *Board) Called(move table.Event, then ...mahjong.Piece) State {
	after, err := b.Seated(b.Position).After(move)
	if err != nil {
		return b.State
	}
	s := b.withHand(b.settled(), after.Own().Concealed, after.Hand().Melds)
	s.Call, s.From, s.Line = "", Left, mahjong.MPSZ.Format(then...)
	return s
}

// StateOf returns the state that shows what a seat sees. The others' discards and melds become tiles in sight.
func StateOf(v table.View) State {
	own, turn := v.Own(), 1+max(0, v.Rules.LiveWall()-v.Wall-1)/v.Rules.Players()
	s := State{Round: v.Round, Seat: v.Wind(v.Seat), Honba: v.Honba, Sticks: v.Sticks, Norths: own.Norths, Turn: turn}
	seen := slices.Clone(v.Outlook().Seen)
	for _, piece := range own.Discards() {
		seen, _ = without(seen, piece)
	}
	if v.Phase == table.ToDraw && v.Offer.Action == table.Discard {
		seen, _ = without(seen, v.Offer.Piece)
		s.Call, s.From = v.Offer.Piece.String(), Side(v.Distance(v.Offer.From, v.Seat)-1)
		s.Turn = min(1+(v.Rules.LiveWall()-v.Wall+v.Distance(v.Turn, v.Seat))/v.Rules.Players(), MaxTurn)
	}
	if v.Rules.Variant == mahjong.Sanma {
		s.Rules = v.Rules.Variant.String()
	}
	s.Texts[Hand] = writeHand(mahjong.MPSZ, own.Concealed, own.Hand().Melds)
	s.Texts[Dora], s.Texts[Discards] = mahjong.MPSZ.Format(v.Indicators...), mahjong.MPSZ.Format(own.Discards()...)
	s.Texts[Seen] = mahjong.MPSZ.Format((&table.Player{Concealed: seen}).Hand().Pieces()...)
	return s
}
