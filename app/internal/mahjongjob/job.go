// Package mahjongjob holds what the mahjong page asks of the worker: advice, the outlook of solo play, and practice.
package mahjongjob

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

const reportEvery = 80 * time.Millisecond

// A Question is all that one search depends on.
type Question struct {
	Position outlook.Position
	Goal     outlook.Goal
	// Table, if set, asks for advice there in place of solo play.
	Table *table.View
}

// Key is equal for equal questions.
func (q Question) Key() string {
	key, _ := json.Marshal(q) // it holds only numbers and tiles
	return string(key)
}

// A Line is discards and draws from the question's hand, in mpsz notation.
type Line string

// LineOf writes moves as a line.
func LineOf(moves ...mahjong.Piece) Line { return Line(mahjong.MPSZ.Format(moves...)) }

func (l Line) moves() ([]mahjong.Piece, error) {
	return mahjong.ParseTiles(string(l), mahjong.Rules{Variant: mahjong.Judge}, mahjong.Counts{})
}

// A Request asks a question, and about some lines in it. The worker keeps its
// last search, so asking about more lines is quick.
type Request struct {
	Question           Question
	Figures, Forecasts []Line
}

// A Result answers a request. A line that the search does not cover maps to nil.
type Result struct {
	Refusal   Refusal
	Advice    *Advice // nil in solo play
	Scope     outlook.Scope
	Best      outlook.Figures   // of the hand itself, or of its best discard
	Discards  []outlook.Discard // best first
	Figures   map[Line]*outlook.Figures
	Forecasts map[Line]*outlook.Forecast
}

// A Refusal carries the solver's typed error across to the page.
type Refusal struct {
	Outlook   *outlook.Error
	Situation *score.Error
}

// Err returns the error, or nil if there is an answer.
func (r Refusal) Err() error {
	switch {
	case r.Outlook != nil:
		return r.Outlook
	case r.Situation != nil:
		return r.Situation
	}
	return nil
}

// Outlook answers a [Request]. Its progress runs from 0 to 1.
var Outlook = work.Job[Request, float64, Result]{Name: "outlook"}

// Register makes the server answer this package's jobs.
func Register(s *work.Server) {
	work.Handle(s, Outlook, new(searcher).answer)
	work.Handle(s, Practice, teach)
}

// A search is an [outlook.Search], or advice in its shape.
type search interface {
	Scope() outlook.Scope
	Discards(line ...mahjong.Piece) []outlook.Discard
	Figures(line ...mahjong.Piece) (outlook.Figures, bool)
	Forecast(line ...mahjong.Piece) (outlook.Forecast, bool)
}

type searcher struct {
	key    string
	search search
}

func (s *searcher) answer(r Request, report func(float64)) (result Result, err error) {
	if err := s.prepare(r.Question, report); err != nil {
		if errors.As(err, &result.Refusal.Outlook) || errors.As(err, &result.Refusal.Situation) {
			err = nil
		}
		return result, err
	}
	result.Scope, result.Discards = s.search.Scope(), s.search.Discards()
	if a, atTable := s.search.(advised); atTable {
		result.Advice = a.Advice
	}
	result.Best, _ = s.search.Figures()
	result.Figures, err = each(r.Figures, s.search.Figures)
	if err != nil {
		return result, err
	}
	result.Forecasts, err = each(r.Forecasts, s.search.Forecast)
	return result, err
}

func (s *searcher) prepare(q Question, report func(float64)) error {
	key := q.Key()
	if s.search != nil && key == s.key {
		return nil
	}
	s.key, s.search = key, nil // two searches would not fit under one memory cap
	reported := time.Now()
	progress := func(p outlook.Progress) {
		if time.Since(reported) >= reportEvery {
			reported = time.Now()
			report(p.Done)
		}
	}
	if q.Table != nil {
		a, err := advice.Advise(context.Background(), *q.Table, advice.Options{Progress: progress})
		if err == nil {
			s.search = advised{newAdvice(a)}
		}
		return err
	}
	solo, err := outlook.New(context.Background(), q.Position, outlook.Options{Goal: q.Goal, Progress: progress})
	if err == nil {
		s.search = solo
	}
	return err
}

func each[T any](lines []Line, ask func(...mahjong.Piece) (T, bool)) (map[Line]*T, error) {
	answers := make(map[Line]*T, len(lines))
	for _, line := range lines {
		moves, err := line.moves()
		if err != nil {
			return nil, err
		}
		answers[line] = nil
		if answer, covered := ask(moves...); covered {
			answers[line] = &answer
		}
	}
	return answers, nil
}
