package reviewpage

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/tilemind/tilemind/app/internal/reviewjob"
	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/internal/review"
	"github.com/tilemind/tilemind/internal/table"
)

type task = work.Task[reviewjob.Request, []reviewjob.Grade, []reviewjob.Grade]

// grading is one player's moments, with the grades that have come so far.
type grading struct {
	moments []review.Moment
	grades  map[int]*review.Decision // by moment
}

// take keeps the grades that fit their moments, as stored ones need not.
func (g *grading) take(grades []reviewjob.Grade) {
	for _, grade := range grades {
		if grade.Moment < 0 || grade.Moment >= len(g.moments) {
			continue
		}
		m, d := &g.moments[grade.Moment], grade.Decision
		if d != nil && d.Hand == m.Hand && d.Step == m.Step && d.Played >= 0 && d.Played < len(d.Options) && (d.Reason != nil || d.Played == 0) {
			g.grades[grade.Moment] = d
		}
	}
}

func (g *grading) complete() bool { return len(g.grades) == len(g.moments) }

// decisions returns the graded ones in order.
func (g *grading) decisions() (decisions []review.Decision) {
	for i := range g.moments {
		if d := g.grades[i]; d != nil {
			decisions = append(decisions, *d)
		}
	}
	return decisions
}

// find returns the first moment that is not before the state's step, and whether it is that step.
func (g *grading) find(s state) (i int, found bool) {
	return slices.BinarySearchFunc(g.moments, s, func(m review.Moment, s state) int { return cmp.Or(m.Hand+1-s.Hand, m.Step-s.Step) })
}

// neighbour returns the state at the next or the previous decision, or mistake.
func (g *grading) neighbour(s state, by int, mistake bool) (to state, exists bool) {
	i, found := g.find(s)
	if found || by < 0 {
		i += by
	}
	for ; i >= 0 && i < len(g.moments); i += by {
		if d := g.grades[i]; !mistake || d != nil && d.Mistake() {
			return s.at(g.moments[i].Hand+1, g.moments[i].Step), true
		}
	}
	return s, false
}

// startGrading turns to the state's game and player.
func (p *page) startGrading() {
	p.grading = grading{grades: map[int]*review.Decision{}}
	if p.game != nil && p.state.Seat != table.NoSeat {
		p.grading.moments = review.Moments(p.game, p.state.Seat)
		p.grading.take(p.saved().grades(p.state.Game, p.state.Seat))
		p.saved().noteSeat(p.state.Game, p.state.Seat)
	}
	p.request()
}

// request deals the moments without a grade out to the workers.
func (p *page) request() {
	var shares [len(reviewjob.Lanes)][]int
	for i := range p.grading.moments {
		if _, has := p.grading.grades[i]; !has {
			shares[i%len(shares)] = append(shares[i%len(shares)], i)
		}
	}
	for lane, t := range p.tasks {
		t.Clear()
		if len(shares[lane]) > 0 {
			t.Ask(reviewjob.Request{Log: p.log, Seat: p.state.Seat, Moments: shares[lane]}, work.Options{})
		}
	}
}

func (p *page) running() bool { return slices.ContainsFunc(p.tasks, (*task).Running) }

func (p *page) failure() *work.Failure {
	for _, t := range p.tasks {
		if t.Failure != nil {
			return t.Failure
		}
	}
	return nil
}

func (p *page) laneDone(t *task, grades []reviewjob.Grade) {
	p.grading.take(grades)
	t.Release()
	if !p.running() {
		p.keepGrades()
		p.Env.Announce(p.Env.T(msgGraded, len(p.grading.grades), len(p.grading.moments)))
	}
}

// keepGrades stores what there is, so that grading can go on another time.
func (p *page) keepGrades() {
	var grades []reviewjob.Grade
	for i := range p.grading.moments {
		if d, has := p.grading.grades[i]; has {
			grades = append(grades, reviewjob.Grade{Moment: i, Decision: d})
		}
	}
	if len(grades) > 0 {
		p.saved().saveGrades(p.state.Game, p.state.Seat, grades)
	}
}

func indexID(prefix string, i int) string { return prefix + "-" + strconv.Itoa(i) }
