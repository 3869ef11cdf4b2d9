package study

import (
	"slices"
	"strings"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// Every move on the board is an event on its table. Discards and draws make a
// line that can be rewound; after any other move the state is written anew.

// A Move is one step of a line: a discard or a draw, as is due.
type Move struct {
	Piece        mahjong.Piece
	Draw, Riichi bool
}

// Moves returns a move for each tile, none of them a riichi.
func Moves(pieces ...mahjong.Piece) []Move {
	moves := make([]Move, len(pieces))
	for i, piece := range pieces {
		moves[i].Piece = piece
	}
	return moves
}

// After returns the position after some moves. The error is that of [table.View.After].
func (p *Position) After(moves ...Move) (*Position, error) {
	for _, m := range moves {
		piece := p.plain(m.Piece)
		events := append(p.turnsBefore(p.Seat), table.Event{Action: table.Draw, Seat: p.Seat, Piece: piece})
		if p.MustDiscard() {
			drawn := p.Forbidden == 0 && piece == p.Own().Last()
			events = []table.Event{{Action: table.Discard, Seat: p.Seat, Piece: piece, Riichi: m.Riichi, Tsumogiri: drawn}, {Action: table.NoClaim}}
		}
		view, err := p.View.After(events...)
		if err != nil {
			return p, err
		}
		p = &Position{view}
	}
	return p, nil
}

// turnsBefore returns the opponents' turns until a seat is to draw. Their discards are not known.
func (p *Position) turnsBefore(seat table.Seat) (events []table.Event) {
	for turn := p.Turn; turn != seat; turn = p.Next(turn) {
		events = append(events, table.Event{Action: table.UnseenTurn, Seat: turn, Piece: table.Unknown})
	}
	return events
}

// playLine plays as much of the line as is possible.
func (b *Board) playLine(play func(Move) error) {
	if b.State.Line == "" {
		return
	}
	line, err := parseRiver(b.State.Line)
	b.fail(Problem{InLine: true}, err)
	for i := 0; err == nil && i < len(line.River); i++ {
		err = play(Move{Piece: line.River[i].Piece, Riichi: line.River[i].Riichi})
		b.fail(Problem{InLine: true, Step: i + 1}, err)
	}
}

func (b *Board) play(m Move) error {
	after, err := b.After(m)
	if err == nil && len(after.Own().River) > Discards.Capacity() {
		err = &table.Error{Cause: table.WallEmpty}
	}
	if err == nil {
		b.Line = append(b.Line, Move{b.plain(m.Piece), b.MustDraw(), m.Riichi && b.MustDiscard()})
		b.Position = after
	}
	return err
}

// Play lengthens the line, or returns the board's own state if the table refuses a move.
func (b *Board) Play(moves ...Move) State {
	after, err := b.After(moves...)
	switch {
	case err != nil || !b.Answerable() || b.Practice != nil && b.Practice.Over:
		return b.State
	case !b.Playing() && (b.Own().Ippatsu || b.Replacement || b.MustDiscard() && b.now(LastTile|FirstTurn)):
		return b.stateAt(after) // with a line, these switches would be about its end
	}
	s := b.withLine(append(b.chosen(len(b.Line)), moves...))
	s.Switches &^= Ron | Chankan // a line wins by its own draw
	if problem := Open(s).Problem; problem != nil && problem.InLine {
		return b.State
	}
	return s
}

// Rewind cuts the line down to its first moves.
func (b *Board) Rewind(moves int) State {
	return b.withLine(b.chosen(min(max(moves, 0), len(b.Line))))
}

func (b *Board) withLine(moves []Move) State {
	s, tiles := b.State, make([]table.RiverTile, len(moves))
	for i, m := range moves {
		tiles[i] = table.RiverTile{Piece: m.Piece, Riichi: m.Riichi}
	}
	if line := formatDiscards(tiles...); line != s.Line {
		s.Line, s.Win, s.Compare, s.Call, s.From, s.Switches = line, "", "", "", table.Left, s.Switches&^Quiz
	}
	return s
}

// chosen returns what the player chose in the line's first moves.
func (b *Board) chosen(moves int) []Move {
	return slices.DeleteFunc(slices.Clone(b.Line[:moves]), func(m Move) bool { return m.Draw && b.Practice != nil })
}

// readCall has an opponent give up the tile that a waiting hand may take.
func (b *Board) readCall() {
	if b.State.Call == "" || !b.MustDraw() || !b.Scorable() || b.Problem != nil && b.Problem.InLine {
		return
	}
	call, err := parseRiver(b.State.Call)
	if err == nil && len(call.River) != 1 {
		err = &mahjong.Error{Cause: mahjong.NotOneTile, Count: len(call.River)}
	}
	if err == nil {
		from, d := b.offerer(), call.River[0]
		// A star before the whole river says that this tile declares the riichi.
		d.Riichi = d.Riichi || from == b.caller() && strings.HasPrefix(b.State.Texts[b.zoneOf(from)], riichiMark)
		d.Piece = b.plain(d.Piece)
		if b.now(Chankan) {
			b.Position, err = b.afterDeclaration(from, d.Piece)
		} else {
			b.Position, err = b.afterDiscard(from, d)
		}
	}
	b.fail(Problem{InCall: true}, err)
}

func (p *Position) afterDiscard(from table.Seat, d table.RiverTile) (*Position, error) {
	discard := table.Event{Action: table.UnseenTurn, Seat: from, Piece: d.Piece, Riichi: d.Riichi, Tsumogiri: d.Tsumogiri}
	view, err := p.View.After(append(p.turnsBefore(from), discard)...)
	return &Position{view}, err
}

// afterDeclaration offers the tile that an opponent has just added to a kan or set aside. The state has it there already.
func (p *Position) afterDeclaration(from table.Seat, piece mahjong.Piece) (*Position, error) {
	after := &Position{p.View}
	after.Turn, after.Replacement, after.Offer = from, true, table.Offer{Action: table.AddedKan, From: from, Piece: piece}
	switch {
	case p.kanOf(from, piece) >= 0:
	case piece.Tile == mahjong.North && p.Players[from].Norths > 0:
		after.Offer.Action = table.North
	default:
		return p, &table.Error{Cause: table.NotOnOffer}
	}
	return after, nil
}

func (p *Position) kanOf(seat table.Seat, piece mahjong.Piece) int {
	return slices.IndexFunc(p.Players[seat].Melds, func(m table.Meld) bool { return m.Kind == mahjong.Kan && slices.Contains(m.Pieces(), piece) })
}

// WithOffer returns the state in which an opponent has just discarded a tile.
func (b *Board) WithOffer(piece mahjong.Piece, from table.Side) State {
	s := b.WithoutOffer()
	s.Call, s.From = piece.String(), from
	hasPassed := func(seat table.Seat) bool { return b.Start.Players[seat].Passed != 0 && !b.Start.Players[seat].Riichi }
	if !b.Playing() && b.State.Call == "" && slices.ContainsFunc(b.Opponents(), hasPassed) {
		s.Next = b.nameOf(b.Turn) // the turns on the way make those tiles dangerous again
	}
	return s
}

// WithoutOffer takes the tile on offer back.
func (b *Board) WithoutOffer() State {
	s := b.State
	if b.Offer.Open() {
		z := b.zoneOf(b.Offer.From)
		s.Texts[z], s.Switches = strings.TrimPrefix(s.Texts[z], riichiMark), s.Switches&^Chankan
	}
	s.Call, s.From = "", table.Left
	return s
}

// LastOfferer returns the player on the left, or an earlier one if the wall ends before that turn.
func (b *Board) LastOfferer() table.Side {
	before := b.beforeOffer()
	if b.Playing() && before.Wall > 0 && before.Wall < b.Distance(before.Turn, b.Seat) {
		return b.SideOf((before.Turn + table.Seat(before.Wall-1)) % table.Seat(b.Rules.Players()))
	}
	return table.Left
}

// beforeOffer returns the board without its tile to call.
func (b *Board) beforeOffer() *Board {
	if s := b.WithoutOffer(); s != b.State {
		return Open(s)
	}
	return b
}

// Callable lists the tiles that a waiting hand could call or win on, if the [Board.LastOfferer] gave them up.
func (b *Board) Callable() (pieces []mahjong.Piece) {
	before := b.beforeOffer().Position
	if !before.MustDraw() || before.Replacement {
		return nil
	}
	from, inSight := before.SeatAt(b.LastOfferer()), before.InSight()
	before = &Position{before.View}
	before.Turn, before.Wall = from, max(before.Wall-before.Distance(before.Turn, from), min(before.Wall, 1))
	if b.Offer.Open() {
		before.Wall = b.Wall + 1
	}
	for t := range before.Available().All() {
		drawn, red := before.Drawn(t), mahjong.Piece{Tile: t, Red: true}
		for _, piece := range slices.Compact([]mahjong.Piece{drawn, red}) {
			if piece != drawn && (!before.Rules.HasRedFives() || slices.Contains(inSight, red)) {
				continue
			}
			if offered, err := before.afterDiscard(from, table.RiverTile{Piece: piece}); err == nil && offered.Choices() != nil {
				pieces = append(pieces, piece)
			}
		}
	}
	return pieces
}

// Make returns the state after one of the table's choices. A chi or a pon goes on with a discard.
func (b *Board) Make(move table.Event, then mahjong.Piece) State {
	events := []table.Event{move, {Action: table.NoClaim}}
	switch move.Action {
	case table.Discard:
		return b.Play(Move{Piece: move.Piece, Riichi: move.Riichi})
	case table.Ron:
		return b.ron()
	case table.Chi, table.Pon:
		events = events[:1]
	}
	view, err := b.View.After(events...)
	if err != nil { // or the hand is over, and there is nothing more to show
		return b.State
	}
	s := b.stateAt(&Position{view})
	if view.Phase == table.ToDiscard {
		s.Line = then.String()
	}
	return s
}

// ron moves the tile on offer into the hand, where it is scored.
func (b *Board) ron() State {
	situation, offer := b.Position.Situation(b.Seat, false), b.Offer
	won := &Position{table.View{State: b.Clone(), Seat: b.Seat}}
	switch from := &won.Players[offer.From]; offer.Action {
	case table.Discard:
		from.River = from.River[:len(from.River)-1] // with any riichi that it declared, which is not paid for
	case table.North:
		from.Norths--
	default:
		kan := &from.Melds[b.kanOf(offer.From, offer.Piece)]
		kan.Kind, kan.Reds = mahjong.Pon, kan.Reds-countReds([]mahjong.Piece{offer.Piece})
	}
	won.lay(Hand, with(b.Tiles(Hand), offer.Piece))
	s := b.stateAt(won)
	s.Switches = (s.Switches|Ron).With(LastTile, situation.LastTile).With(Chankan, situation.Chankan)
	return s
}

// InRiichi reports whether a win would count riichi.
func (b *Board) InRiichi() bool { return b.Own().Riichi || b.State.Switches.Has(Riichi) }

// WithSwitch turns a switch on or off. A riichi that is turned off leaves the river and the line too.
func (b *Board) WithSwitch(which Switch, on bool) State {
	s := b.State
	s.Switches = s.Switches.With(which, on)
	switch {
	case which == StandardOnly && !b.ByNotation:
		s.Switches &^= RulesByNotation
	case which == Riichi && !on:
		s.Texts[Discards], s.Line = strings.ReplaceAll(s.Texts[Discards], riichiMark, ""), strings.ReplaceAll(s.Line, riichiMark, "")
		s.Switches &^= DoubleRiichi | Ippatsu
	}
	return s
}
