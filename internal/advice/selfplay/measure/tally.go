package main

import (
	"slices"

	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/advice/selfplay"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// A ratio sums what happened, and what it is measured against.
type ratio struct{ sum, of float64 }

func (r *ratio) add(sum, of float64) { r.sum, r.of = r.sum+sum, r.of+of }

func (r *ratio) count(happened bool) { r.add(float64(advice.Index(happened)), 1) }

func (r ratio) value() float64 {
	if r.of == 0 {
		return 0
	}
	return r.sum / r.of
}

const phases, threats, classes, stances = advice.Phases, advice.Threats, advice.Classes, advice.Stances

// A tally has a ratio for each of the [advice.Rates], and for the statistics of the report.
type tally struct {
	otherWins, declares [threats][2][phases]ratio
	otherWinLoss        [2]ratio
	givesUp             [stances]ratio
	dealIn              [threats][2][phases]ratio
	dealInLoss          [threats]ratio
	ronEase             [2][stances][classes]ratio
	discardEase         [2][classes]ratio // from the second phase on
	callEase            [phases][classes]ratio
	drawPoints          [stances]ratio
	ukeire              [len(advice.Rates{}.Ukeire)]ratio
	care                [stances]ratio
	canRon              [2][advice.Calls][phases]ratio
	loss                [stances][advice.Bonuses]ratio
	holds, sheds        byReading
	readyHands          []readyHand
	chances             chances

	won, riichis, calls, byRon, openWins, damaWins, riichiTsumo, againstRiichi ratio
	drawsAfter                                                                 [4]ratio // turns 1, 4, 7 and 10
}

// drawStance merges the stances that look alike when the wall runs out.
func drawStance(s advice.Stance) advice.Stance {
	return [stances]advice.Stance{advice.NotReady, advice.NotReady, advice.Open, advice.Open, advice.Riichi}[s]
}

// A goRound runs from a seat's discard to its next, or to the end of the hand.
type goRound struct {
	open          bool
	threat, phase int
	stance        advice.Stance
	opposing      int // the others' discards before it
	left          mahjong.Counts
	rons          mahjong.TileSet // on which the hand can win
	judged        judgement
	accepts       mahjong.TileSet
	pushing       bool
	win           float64 // as predicted
}

// A judgement is the table as the search last saw it. For a riichi that is at its declaration, so
// its ease takes in what the search does not foresee: a chasing riichi, and the others' discards thinning the unseen tiles.
type judgement struct{ threat, unseen int }

// A retreat is a step back in the face of a riichi. It is giving up unless the hand gets back to its shanten.
type retreat struct {
	open    bool
	stance  advice.Stance
	shanten int
	win     float64 // as predicted before the riichi
}

// A watcher follows one hand.
type watcher struct {
	*tally
	rounds   [4]goRound
	discards []table.Event
	turns    [4]int
	retreats [4]retreat
	glances  [4][]glance // by the seat that was read
}

func (t *tally) add(h *playedHand) error {
	w := watcher{tally: t}
	for i := range h.decisions {
		d := &h.decisions[i]
		w.watch(d.Decision)
		t.chances.add(d, slices.Contains(h.end.Winners, d.Seat))
	}
	return w.finish(h.end)
}

// watch records a discard.
func (w *watcher) watch(d selfplay.Decision) {
	t, seat := d.Table, d.Seat
	w.endRound(t, seat, &d)
	threat, phase := advice.Threat(&t.State, seat), advice.Phase(advice.Turn(&t.State))
	v := t.View(seat)
	left := v.Left()
	if !t.Players[seat].Riichi {
		w.againstRiichi.count(threat > 0)
	}
	if r := &w.retreats[seat]; r.open && !d.Folds && d.Shanten <= r.shanten {
		w.givesUp[r.stance].add(0, r.win)
		r.open = false
	}
	if !d.Folds && !d.Forced {
		w.ukeire[min(d.Shanten, len(w.ukeire)-1)].add(float64(d.Ukeire), 1)
	}
	w.turns[seat]++
	w.discards = append(w.discards, d.Move)
	w.measureShed(d.Move)
	w.measureWall(t, seat, &left, phase)
	winning := w.measureDanger(t, &v, &left, threat, phase)

	after := t.Clone()
	after.Apply(d.Move) // the table has offered it
	r := goRound{open: true, threat: threat, phase: phase, opposing: len(w.discards), left: left, pushing: !d.Folds, win: d.Win, accepts: d.Accepts}
	if d.Shanten == 1 {
		r.stance = advice.OneAway
	}
	if after.Waits(seat) != 0 {
		r.stance = advice.StanceOf(&after.Players[seat])
		r.rons, _ = rons(after, seat)
	}
	r.judged = judgement{threat, left.Len()}
	if t.Players[seat].Riichi {
		r.judged = w.rounds[seat].judged
		r.judged.unseen--
	}
	w.rounds[seat] = r
	if r.pushing {
		w.care[r.stance].add(float64(advice.Index(winning.Has(d.Move.Piece.Tile))), 0)
		for kind := range winning.All() {
			w.care[r.stance].add(0, float64(left[kind])/float64(left.Len()))
		}
	}
}

// rons returns the kinds on which a seat could win by ron, and the points of each for a non-dealer. Ura-dora count as the mean.
func rons(t *table.Table, seat table.Seat) (kinds mahjong.TileSet, points [mahjong.Kinds]float64) {
	p := &t.Players[seat]
	if t.Waits(seat) == 0 || t.Furiten(seat) {
		return 0, points
	}
	hand, s := p.Hand(), t.Situation(seat, false)
	s.Ura, s.LastTile = nil, false
	scorer := score.NewScorer(hand.Melds, s, t.Rules.Scoring())
	for kind := range t.Waits(seat).All() {
		won := hand.Draw(mahjong.Piece{Tile: kind})
		value := scorer.Value(&won.Concealed, int(hand.Reds[0]+hand.Reds[1]+hand.Reds[2]), kind)
		if value.Yaku == 0 {
			continue
		}
		kinds, points[kind] = kinds|1<<kind, float64(scorer.Points(value))
		if p.Riichi && value.Yakuman == 0 {
			const uraChance = 14.0 / mahjong.Kinds
			value.Han += len(t.Indicators)
			points[kind] += uraChance * (float64(scorer.Points(value)) - points[kind])
		}
		if seat == t.Dealer {
			points[kind] /= 1.5
		}
	}
	return kinds, points
}

// measureDanger looks into the opponents' hands, which is far less noisy than waiting for deal-ins.
// It returns the kinds that would be won on.
func (w *watcher) measureDanger(t *table.Table, v *table.View, left *mahjong.Counts, threat, phase int) (winning mahjong.TileSet) {
	var losses [mahjong.Kinds]float64
	for _, other := range t.Seats() {
		if other == v.Seat {
			continue
		}
		p := &t.Players[other]
		kinds, points := rons(t, other)
		winning |= kinds
		if !p.Riichi {
			w.canRon[advice.Index(advice.AnyRiichi(&t.State))][advice.CallsOf(p)][phase].count(kinds != 0)
		}
		for kind := range kinds.All() {
			w.loss[advice.StanceOf(p)][min(advice.Bonus(&t.State, other)+advice.Index(t.DoraKinds().Has(kind)), advice.Bonuses-1)].add(points[kind], 1)
			losses[kind] += points[kind] * (1 + 0.5*float64(advice.Index(other == t.Dealer)))
		}
		if kinds != 0 && (p.Riichi || advice.CallsOf(p) > 0) && len(w.discards)%3 == 0 {
			w.readyHands = append(w.readyHands, newReadyHand(t, v, other, left))
		}
	}
	for kind, n := range left {
		w.dealIn[threat][advice.Index(v.Own().Riichi)][phase].add(float64(n)*float64(advice.Index(losses[kind] > 0))/float64(left.Len()), float64(n)/float64(left.Len()))
		if losses[kind] > 0 {
			w.dealInLoss[threat].add(float64(n)*losses[kind], float64(n))
		}
	}
	return winning
}

// endRound records a seat's go-round, which ends in its next discard or, if that is nil, with the hand.
func (w *watcher) endRound(t *table.Table, seat table.Seat, next *selfplay.Decision) {
	r := w.rounds[seat]
	if !r.open {
		return
	}
	since, unseen := w.discards[r.opposing:], float64(r.left.Len())
	ron := t.Offer.Open() && slices.Contains(t.Winners, seat)
	for _, e := range since {
		for kind, n := range r.left {
			came, chance := float64(advice.Index(e.Piece.Tile == mahjong.Tile(kind))), float64(n)/unseen
			class := advice.Class(mahjong.Tile(kind))
			wanted := r.stance < advice.Dama && r.accepts.Has(mahjong.Tile(kind))
			if wanted {
				w.callEase[r.phase][class].add(came, chance)
			}
			if wanted && r.phase > 0 {
				w.discardEase[advice.Index(r.threat > 0)][class].add(came, chance)
			}
			if r.rons.Has(mahjong.Tile(kind)) {
				w.ronEase[advice.Index(r.judged.threat > 0)][r.stance][class].add(came, float64(n)/float64(r.judged.unseen))
			}
		}
	}
	dealtIn := len(t.Winners) > 0 && t.Offer.Open() && t.Offer.From == seat
	if dealtIn || ron || t.Ending != 0 {
		return
	}
	locked, lost := advice.Index(r.stance == advice.Riichi), len(t.Winners) > 0 && !slices.Contains(t.Winners, seat)
	w.otherWins[r.threat][locked][r.phase].count(lost)
	if lost {
		return
	}
	declared := slices.ContainsFunc(since, func(e table.Event) bool { return e.Riichi })
	w.declares[r.threat][locked][r.phase].count(declared)
	if declared && r.pushing && next != nil && r.stance != advice.Riichi {
		hand := t.Players[seat].Hand()
		shanten := mahjong.NewEvaluator(t.Rules.Rules, hand.Melds...).Shanten(&hand.Concealed)
		if next.Folds || next.Shanten > shanten {
			w.retreats[seat] = retreat{true, r.stance, shanten, r.win}
		} else {
			w.givesUp[r.stance].add(0, r.win)
		}
	}
}

// finish records the end of the hand.
func (w *watcher) finish(t *table.Table) error {
	end, err := t.Settle()
	if err != nil {
		return err
	}
	w.won.count(len(end.Wins) > 0)
	riichis, calls := 0, 0
	for _, seat := range t.Seats() {
		w.endRound(t, seat, nil)
		if r := w.retreats[seat]; r.open {
			w.givesUp[r.stance].add(r.win, r.win)
		}
		p, won := &t.Players[seat], slices.Contains(t.Winners, seat)
		riichis, calls = riichis+advice.Index(p.Riichi), calls+advice.CallsOf(p)
		switch {
		case t.Ending == table.Exhausted:
			stance := advice.NotReady
			if end.Ready[seat] {
				stance = advice.StanceOf(p)
			}
			w.drawPoints[drawStance(stance)].add(float64(end.Deltas[seat]), 1)
		case won:
			tsumo := !t.Offer.Open()
			w.byRon.count(!tsumo)
			w.openWins.count(advice.CallsOf(p) > 0)
			w.damaWins.count(advice.StanceOf(p) == advice.Dama)
			w.riichiTsumo.count(p.Riichi && tsumo)
		case len(end.Wins) > 0 && end.Wins[0].From != seat:
			w.otherWinLoss[advice.Index(seat == t.Dealer)].add(-float64(end.Deltas[seat]), 1)
		}
		for i := range w.drawsAfter {
			if turn := 1 + 3*i; w.turns[seat] >= turn {
				w.drawsAfter[i].add(float64(w.turns[seat]-turn+advice.Index(won && !t.Offer.Open())), 1)
			}
		}
	}
	w.riichis.add(float64(riichis), 1)
	w.calls.add(float64(calls), 1)
	return nil
}
