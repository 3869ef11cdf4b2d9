// Package homejob holds what the home page asks of the worker.
package homejob

import (
	"context"
	"time"

	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// Request asks for a strategy, and for how it plays against some secrets.
type Request struct {
	Game    mastermind.Game
	Secrets []string
}

// Showcase is a strategy in brief.
type Showcase struct {
	Total, Secrets int
	Proven         bool
	Games          [][]Step // one for each secret asked about
}

// Step is a turn, with the number of codes that are left after it.
type Step struct {
	mastermind.Turn
	Left int
}

// Show answers a [Request].
var Show = work.Job[Request, struct{}, Showcase]{Name: "home"}

// Register makes the server answer this package's jobs.
func Register(s *work.Server) {
	work.Handle(s, Show, func(r Request, _ func(struct{})) (Showcase, error) { return show(r) })
}

// patience bounds a search that nobody asked for, on a slow phone.
const patience = 4 * time.Second

func show(r Request) (Showcase, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	best, err := mastermind.Solve(ctx, mastermind.Problem{Game: r.Game}, mastermind.Options{Memory: mastermind.MinMemory})
	if err != nil {
		return Showcase{}, err
	}
	showcase := Showcase{Total: best.Total, Secrets: best.Secrets, Proven: best.Proven}
	for _, text := range r.Secrets {
		secret, err := r.Game.ParseCode(text)
		if err != nil {
			return Showcase{}, err
		}
		showcase.Games = append(showcase.Games, play(best.Tree, secret))
	}
	return showcase, nil
}

func play(node *mastermind.Node, secret mastermind.Code) (steps []Step) {
	for node != nil {
		step := Step{Turn: mastermind.Turn{Guess: node.Guess, Reply: mastermind.Score(node.Guess, secret)}}
		node = node.Next(step.Reply)
		if node != nil {
			step.Left = node.Secrets
		}
		steps = append(steps, step)
	}
	return steps
}
