package outlook

// At a table, each turn of the solver gains a pass for the opponents. Going backward, a waiting hand is valued
//
//	before its draw          by await, as in solo play
//	before the round         here: ron, then the end of the hand, then calls; or giving up
//	before its own discard   here: less the risk of that discard. This is what choose compares.
//
// A hand in riichi has two values. Others see it as just declared, with its stick to pay and
// ippatsu to come. It continues from its own locked value.

// forbidden is the value of a riichi with no draw to follow.
const forbidden = -50_000

// tableChoices is what the policy decides in one round.
type tableChoices struct {
	calls []bool // by call: it is taken
	folds []bool // by waiting hand
}

// meetOpponents turns the values before a turn's draw into those before its round. It returns the
// decisions, and writes the values to opening unless that is nil.
func (s *solver) meetOpponents(turn int, opening []Figures) tableChoices {
	hands, r, weights := s.waitingBy[turn], s.goRound(turn), s.goal.weights()
	choices := tableChoices{make([]bool, s.seats[hands].firstCall), make([]bool, hands)}
	var odds odds
	for i := range uint32(hands) {
		n, seat := &s.nodes[i], &s.seats[i]
		f, tsumo := s.before[i], 0.0
		if r.isLast {
			f = Figures{Points: s.table.drawPoints[seat.stance]}
		} else {
			s.drawPool.setOdds(&odds, n, turn)
			tsumo = odds[0] * float64(n.outs)
			if seat.stance == riichi {
				f = s.locked[i].times(1 - tsumo).plus(Figures{Win: tsumo, Points: odds[0] * n.payout})
			}
			f.Points += tsumo*r.collected(seat) + (1-tsumo)*r.nextShed*float64(seat.shedDanger)
			f = s.takeCalls(i, f, &r, choices.calls)
		}
		perRon, end := r.perRon(seat), r.end[seat.stance]
		ron := perRon * float64(seat.rons)
		f = f.times((1 - ron) * (1 - end))
		f.Win += ron
		f.Points += perRon*float64(seat.ronPayout) + ron*r.collected(seat) + (1-ron)*end*r.endPoints[seat.stance][seat.safe]
		if seat.stance == riichi {
			s.locked[i] = r.discarding(f, seat)
			f.Points += s.declaring(&r, perRon*float64(seat.ronIppatsu)+(1-ron)*(1-end)*odds[0]*float64(seat.tsumoIppatsu))
		} else if fold := r.fold[seat.safe]; fold > f.Points && s.goal == MostPoints {
			f, choices.folds[i] = Figures{Points: fold}, true
		}
		if n.ready {
			f.Tenpai = 1
		}
		if opening != nil {
			opening[i] = f
		}
		s.before[i] = r.discarding(f, seat)
		s.ranks[i] = s.before[i].aboveZero().rank(weights)
	}
	return choices
}

// declaring returns what it adds to a locked hand's value to have declared just now.
func (m *model) declaring(r *goRound, ippatsu float64) float64 {
	switch {
	case m.position.InRiichi:
		return 0
	case r.isLast:
		return forbidden
	}
	return ippatsu - riichiStick
}

// discarding takes the risk of the discard that opens the round off a hand's figures.
func (r *goRound) discarding(f Figures, s *seated) Figures {
	risk := r.dealIn[s.stance]
	f.Win *= 1 - risk
	if s.stance < dama {
		f.Tenpai *= 1 - risk
	}
	f.Points = (1-risk)*f.Points - risk*r.dealInCost - r.shedCost*float64(s.shedDanger)
	return f
}

// aboveZero lifts a loss, since ranks order only numbers that are not negative.
func (f Figures) aboveZero() Figures {
	f.Points -= 2 * forbidden
	return f
}

// takeCalls takes each offer whose best call beats passing, and returns the hand's value with them.
func (s *solver) takeCalls(hand uint32, pass Figures, r *goRound, taken []bool) Figures {
	var sum Figures
	total, shed := 0.0, r.nextShed*float64(s.seats[hand].shedDanger)
	for at, end := s.seats[hand].firstCall, s.seats[hand+1].firstCall; at < end; {
		first, best := s.calls[at], at
		for at++; at < end && s.calls[at].face == first.face && s.calls[at].chi == first.chi; at++ {
			if s.after[s.best[s.calls[at].target]].Points > s.after[s.best[s.calls[best].target]].Points {
				best = at
			}
		}
		f := s.after[s.best[s.calls[best].target]]
		f.Points += shed
		if s.goal == MostPoints && f.Points > pass.Points || s.goal == MostWins && f.Win > pass.Win {
			offer := r.offer(first)
			sum, total, taken[best] = sum.plus(f.times(offer)), total+offer, true
		}
	}
	if total == 0 {
		return pass
	}
	share := once(total)
	return pass.times(1 - share*total).plus(sum.times(share))
}

// meetOpponents plays a round forward: it adds what ends there to gain, moves on what calls, and returns what is left to draw.
func (p *forecaster) meetOpponents(hand uint32, turn int, now chance, gain *Figures) chance {
	r, seat, v, choices := &p.round, &p.seats[hand], &p.visits[hand], &p.policy.rounds[turn]
	if choices.folds[hand] {
		gain.Points += now.held * r.fold[seat.safe]
		return chance{}
	}
	if seat.stance == riichi {
		gain.Points += now.declared * p.declaring(r, r.perRon(seat)*float64(seat.ronIppatsu))
	}
	perRon, end := r.perRon(seat), r.end[seat.stance]
	ron := perRon * float64(seat.rons)
	v.perRon += now.held * perRon
	gain.Win += now.held * ron
	gain.Points += now.held * (perRon*float64(seat.ronPayout) + ron*r.collected(seat) + (1-ron)*end*r.endPoints[seat.stance][seat.safe])
	now = now.times((1 - ron) * (1 - end))
	if r.isLast {
		gain.Points += now.held * p.table.drawPoints[seat.stance]
		return chance{}
	}
	first, last, total := seat.firstCall, p.seats[hand+1].firstCall, 0.0
	for at := first; at < last; at++ {
		if choices.calls[at] {
			total += r.offer(p.calls[at])
		}
	}
	for at := first; at < last; at++ {
		if c := p.calls[at]; choices.calls[at] {
			p.move(hand, p.policy.after(p.graph, turn, drawTo(c.target)), turn+1, now.times(once(total)*r.offer(c)), gain)
		}
	}
	return now.times(1 - once(total)*total)
}

// discard charges a move at a table with the risk of its discard, and returns what survives it.
func (p *forecaster) discard(from, to uint32, turn int, c chance, gain *Figures) chance {
	next, seat := &p.table.rounds[turn], &p.seats[to]
	risk := next.dealIn[seat.stance]
	gain.Points -= c.held * (risk*next.dealInCost + p.round.nextShed*(float64(seat.shedDanger)-float64(p.seats[from].shedDanger)))
	if seat.stance >= dama { // ready even if the discard is won on
		gain.Tenpai += c.unready * risk
	}
	c.declared = 0
	if from != to {
		c.declared = c.held
	}
	return c.times(1 - risk)
}
