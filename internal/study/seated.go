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

// Solo reports whether the state asks about solo play rather than a table.
func (s State) Solo() bool { return s.Draws != 0 || s.Goal != outlook.MostPoints }

// HasSeat is false for the North seat in sanma.
func (b *Board) HasSeat() bool { return int(b.State.Seat) < b.Rules.Players() }

// LastTurn returns the last turn on which the player draws, if nobody calls.
func (b *Board) LastTurn() int { return (b.Rules.LiveWall()-int(b.Seat)-1)/b.Rules.Players() + 1 }

// TurnAt returns the number of the coming discard at a position of the line, from 1.
func (b *Board) TurnAt(p *Position) int {
	before, byRivers := len(b.Start.Own().River), 0
	for _, seat := range b.Seats() {
		if n := len(b.Start.Players[seat].River); seat < b.Seat {
			byRivers = max(byRivers, n)
		} else if n > 0 || b.State.Deal != 0 {
			byRivers = max(byRivers, n+1)
		}
	}
	last := b.LastTurn()
	if p.MustDraw() {
		last++ // the hand has made its last discard
	}
	return min(cmp.Or(b.State.Turn, byRivers, UsualTurn)+len(p.Own().River)-before, last)
}

// Seated returns a position of the line at a full table, where the opponents' hands are hidden.
// It needs a [Position.Scorable] hand.
func (b *Board) Seated(p *Position) table.View {
	v := table.View{State: p.Clone(), Seat: p.Seat}
	if v.Rules.Variant == mahjong.Judge { // only a practice deal comes here, and it is from a real set
		v.Rules.Variant, v.Rules.NoRedFives = mahjong.Riichi, true
	}
	turn := b.TurnAt(p)
	v.Solo, v.Ura, v.Offer, v.FirstRound = false, nil, table.Offer{}, turn == 1 && len(v.Own().River) == 0
	for _, seat := range v.Seats() {
		player := &v.Players[seat]
		player.Score, v.FirstRound = startingScore, v.FirstRound && len(player.Melds) == 0
		if seat != v.Seat {
			player.Hidden = table.FullHand - 1 - 3*len(player.Melds)
		}
		// A line leaves the opponents' turns out, so its order proves nothing about them.
		for i := range player.River {
			player.River[i].Order = 0
		}
		if !player.Riichi && p != b.Start {
			player.Passed = 0
		}
	}
	riichis := 0
	for _, side := range p.Sides() {
		if p.Opponent(side).Riichi {
			riichis++
		}
	}
	v.Sticks = max(v.Sticks, riichis)
	drawn := v.Rules.Players()*(turn-1) + int(v.Seat) + 1 // with the player's own draw
	if p.MustDraw() {
		from := v.Seat
		if b.Offered != nil && p == b.Start {
			from = p.SeatAt(b.State.From)
			v.Offer = table.Offer{Action: table.Discard, From: from, Piece: *b.Offered}
			v.Players[from].River = append(v.Players[from].River, table.RiverTile{Piece: *b.Offered})
		}
		v.Turn = v.Next(from)
		drawn -= 1 + v.Distance(v.Turn, v.Seat)
	}
	v.Wall = v.Rules.LiveWall() - min(max(drawn, 0), v.Rules.LiveWall())
	return v
}

// Choices lists the legal moves at the table.
func (b *Board) Choices() []table.Event {
	t, err := table.New(b.Seated(b.Position).State)
	if err != nil {
		return nil
	}
	return t.Choices(nil, b.Seat)
}

// readCall reads the discard that a waiting hand may call.
func (b *Board) readCall() {
	if b.State.Call == "" || b.State.Line != "" || !b.MustDraw() || !b.Scorable() {
		return
	}
	pieces, err := mahjong.ParseTiles(b.State.Call, b.Rules.Rules, b.Visible())
	if err == nil && len(pieces) != 1 {
		err = &mahjong.Error{Cause: mahjong.TooManyTiles, Count: 1}
	}
	b.fail(Problem{InCall: true}, err)
	if err == nil {
		b.Offered = &pieces[0]
	}
	if b.State.From == Across && b.Rules.Variant == mahjong.Sanma {
		b.State.From = Right // the seat that offers only a pon
	}
}

// Callable returns the kinds that a waiting hand could chi or pon.
func (p *Position) Callable() (kinds mahjong.TileSet) {
	held := p.Hand().Concealed
	for t := range held.Set().All() {
		if held[t] >= 2 {
			kinds |= 1 << t
		}
	}
	for low := range mahjong.East {
		run := mahjong.TileSet(7) << low
		if missing := run &^ held.Set(); low.Rank() <= 7 && missing.Len() <= 1 && p.Rules.Variant != mahjong.Sanma {
			kinds |= cmp.Or(missing, run)
		}
	}
	return kinds & p.Available()
}

// Offer returns the state in which an opponent has just discarded a tile.
func (b *Board) Offer(piece mahjong.Piece, from Side) State {
	s := b.State
	if len(b.Line) > 0 {
		s = b.withHand(b.settled(), b.Tiles(Hand), b.Hand().Melds)
	}
	s.Call, s.From = piece.String(), from
	return s
}

// Make returns the state after one of the [Board.Choices] other than a discard, and the discard that follows it, if any.
func (b *Board) Make(move table.Event, then ...mahjong.Piece) State {
	s := b.settled()
	s.Call, s.From, s.Turn = "", Left, b.TurnAt(b.Position)
	switch move.Action {
	case table.Pass:
		return Open(s).Add(Seen, *b.Offered)
	case table.Ron:
		s.Switches |= Ron
		return b.withHand(s, with(b.Tiles(Hand), *b.Offered), b.Hand().Melds)
	}
	after, err := b.Seated(b.Position).After(move)
	if err != nil || after.Phase == table.Over {
		return b.State
	}
	s.Line, s.Norths = mahjong.MPSZ.Format(then...), after.Own().Norths
	return b.withHand(s, after.Own().Concealed, after.Hand().Melds)
}

// StateOf returns the state that shows what a seat sees.
func StateOf(v table.View) State {
	p := Position{table.View{State: v.Clone(), Seat: v.Seat}}
	own, drawn := p.Own(), v.Rules.LiveWall()-v.Wall
	s := State{Round: v.Round, Seat: v.Wind(v.Seat), Honba: v.Honba, Sticks: v.Sticks, Norths: own.Norths}
	if v.Phase == table.ToDraw {
		drawn += 1 + v.Distance(v.Turn, v.Seat)
	}
	if from := &p.Players[max(v.Offer.From, 0)]; v.Phase == table.ToDraw && v.Offer.Action == table.Discard && v.Offer.From != v.Seat {
		from.River = from.River[:len(from.River)-1]
		s.Call, s.From = v.Offer.Piece.String(), p.SideOf(v.Offer.From)
	}
	// Calls shift the wall, so this is the turn that leaves the player as many draws.
	players := v.Rules.Players()
	s.Turn = max(1, (v.Rules.LiveWall()-int(s.Seat)-1)/players+1-(v.Rules.LiveWall()-drawn)/players)
	if v.Rules.Variant == mahjong.Sanma {
		s.Rules = v.Rules.Variant.String()
	}
	s.Switches = s.Switches.With(NoRedFives, v.Rules.NoRedFives).With(ClosedTanyao, v.Rules.NoOpenTanyao)
	seen, taken := slices.Clone(v.Seen), []mahjong.Piece(nil)
	for _, seat := range v.Seats() {
		player := &p.Players[seat]
		for _, d := range player.River {
			if d.Called {
				taken = append(taken, d.Piece)
			}
		}
		if seat != v.Seat {
			s.Texts[p.SideOf(seat).Zone()] = formatOpponent(player)
			seen = append(seen, slices.Repeat([]mahjong.Piece{{Tile: mahjong.North}}, player.Norths)...)
		}
	}
	s.Texts[Hand], s.Texts[Seen], s.Taken = writeHand(mahjong.MPSZ, own.Concealed, own.Hand().Melds), mahjong.MPSZ.Format(seen...), mahjong.MPSZ.Format(taken...)
	s.Texts[Dora], s.Texts[Discards] = mahjong.MPSZ.Format(v.Indicators...), mahjong.MPSZ.Format(own.Discards()...)
	return s
}
