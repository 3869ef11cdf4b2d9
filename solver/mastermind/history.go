package mastermind

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sort"
)

// HistoryCause says what is wrong with the turns played.
type HistoryCause int

// The causes of a [HistoryError].
const (
	TooManyPegs     HistoryCause = iota + 1 // the reply has more pegs than the code, or a negative number
	LoneWhite                               // all pegs but one are in place, and the last is said to be misplaced
	ImpossibleReply                         // no secret at all gives this reply to this guess
	Contradiction                           // no secret gives this reply and all those before it
	GameOver                                // this turn won, so there is no next guess
)

// HistoryError reports the first turn with which no game can go on.
type HistoryError struct {
	Number int // of the turn, from 1
	Turn   Turn
	Cause  HistoryCause
	// Repairs lists each change of one reply that makes all the turns fit, the
	// smallest changes first and those of a winning reply last. It is empty if more than one reply is wrong.
	Repairs []Repair
	Game    Game // whose symbols write the codes
}

// Repair is a change of one reply.
type Repair struct {
	Number    int   // of the turn, from 1
	Reply     Reply // in place of the one given
	Remaining int   // codes that then fit every turn
}

func (e *HistoryError) Error() string {
	pegs := max(e.Game.Pegs, e.Turn.Guess.length())
	text := fmt.Sprintf("turn %d (%s): ", e.Number, e.Game.FormatTurns(e.Turn))
	switch e.Cause {
	case TooManyPegs:
		text += fmt.Sprintf("a reply has 0 to %d pegs in all", pegs)
	case LoneWhite:
		text += "with every other peg in place, the last one cannot be misplaced"
	case ImpossibleReply:
		text += "no secret gives this reply to this guess"
	case Contradiction:
		text += "no secret gives this reply together with the replies before it"
	case GameOver:
		return text + "this guess won, so the game is over"
	}
	if len(e.Repairs) == 0 {
		return text + "; more than one reply must be wrong"
	}
	// The turn that the message blames is the one to offer a reply for, if any helps there and it is no win.
	repair := e.Repairs[0]
	blamed := slices.IndexFunc(e.Repairs, func(r Repair) bool { return r.Number == e.Number })
	if blamed >= 0 && e.Turn.Reply != (Reply{Black: pegs}) {
		repair = e.Repairs[blamed]
	}
	return text + fmt.Sprintf("; %s in turn %d would fit", e.Game.FormatReply(repair.Reply), repair.Number)
}

// Remaining returns the codes that fit every turn, in ascending order. After a
// winning last turn, that is the guess alone. Its error is a [*GameError], a
// [*CodeError] or a [*HistoryError].
func (g Game) Remaining(turns []Turn) ([]Code, error) {
	if err := g.Validate(); err != nil {
		return nil, err
	}
	for _, turn := range turns {
		if err := g.checkCode(turn.Guess); err != nil {
			return nil, err
		}
	}
	codes := g.Codes()
	for i, turn := range turns {
		codes = slices.DeleteFunc(codes, func(secret Code) bool { return !g.fits(turn, secret) })
		if len(codes) == 0 {
			return nil, &HistoryError{i + 1, turn, g.whyNothingFits(turn), g.repairs(turns), g}
		}
		if turn.Reply == g.Win() && i < len(turns)-1 {
			return nil, &HistoryError{Number: i + 1, Turn: turn, Cause: GameOver, Game: g}
		}
	}
	return codes, nil
}

func (g Game) fits(t Turn, secret Code) bool { return g.Score(t.Guess, secret) == t.Reply }

func (g Game) whyNothingFits(turn Turn) HistoryCause {
	switch r := turn.Reply; {
	case r.Black < 0 || r.White < 0 || r.White > g.Pegs-r.Black:
		return TooManyPegs
	case r.Black == g.Pegs-1 && r.White == 1:
		return LoneWhite
	case !slices.ContainsFunc(g.Codes(), func(secret Code) bool { return g.fits(turn, secret) }):
		return ImpossibleReply
	}
	return Contradiction
}

// repairs finds the secrets that disagree with exactly one turn: the reply that
// such a secret would have given there is a repair.
func (g Game) repairs(turns []Turn) []Repair {
	remaining := map[Repair]int{}
	for _, secret := range g.Codes() {
		misfit := func(t Turn) bool { return !g.fits(t, secret) }
		at := slices.IndexFunc(turns, misfit)
		endsEarly := slices.ContainsFunc(turns[:len(turns)-1], func(t Turn) bool { return t.Guess == secret })
		if at >= 0 && !endsEarly && !slices.ContainsFunc(turns[at+1:], misfit) {
			remaining[Repair{Number: at + 1, Reply: g.Score(turns[at].Guess, secret)}]++
		}
	}
	repairs := slices.Collect(maps.Keys(remaining))
	for i, repair := range repairs {
		repairs[i].Remaining = remaining[repair]
	}
	change := func(r Repair) int { return pegsChanged(turns[r.Number-1].Reply, r.Reply) }
	// A player who has won knows it, so that reply is the last to suspect.
	undoesWin := func(r Repair) int {
		if turns[r.Number-1].Reply == g.Win() {
			return 1
		}
		return 0
	}
	sort.Slice(repairs, func(i, j int) bool {
		a, b := repairs[i], repairs[j]
		return cmp.Or(undoesWin(a)-undoesWin(b), change(a)-change(b), b.Remaining-a.Remaining, b.Number-a.Number, compareReplies(a.Reply, b.Reply)) < 0
	})
	return repairs
}

// pegsChanged counts the reply pegs to add, remove or recolour.
func pegsChanged(from, to Reply) int {
	black, white := to.Black-from.Black, to.White-from.White
	return max(black, -black, white, -white, black+white, -black-white)
}
