// Package mastermindjob holds what the Mastermind page asks of the worker.
package mastermindjob

import (
	"context"
	"time"

	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// None is the progress or the result of a job that has none.
type None struct{}

// The jobs.
var (
	// Solve finds a strategy, and reports each better tree or bound.
	Solve = work.Job[SolveRequest, Answer, Answer]{Name: "mastermind.solve"}
	// Compare values the guesses of one position.
	Compare = work.Job[CompareRequest, Comparison, Comparison]{Name: "mastermind.compare"}
	// PlayMethods plays a problem in the other ways, for comparison.
	PlayMethods = work.Job[MethodsRequest, []Outcome, []Outcome]{Name: "mastermind.methods"}
	// Review grades the guesses of a game.
	Review = work.Job[ReviewRequest, []Grade, []Grade]{Name: "mastermind.review"}
	// Export writes a tree as a file. It arrives in pieces, as progress, because
	// megabytes in one message would stall the page.
	Export = work.Job[ExportRequest, []byte, None]{Name: "mastermind.export"}
	// Import reads and verifies a file.
	Import = work.Job[ImportRequest, None, Imported]{Name: "mastermind.import"}
	// CheckProof writes the certificate of an answer, and checks it.
	CheckProof = work.Job[ProofRequest, None, CheckedProof]{Name: "mastermind.proof"}
)

// Register makes the server answer this package's jobs.
func Register(s *work.Server) {
	work.Handle(s, Solve, solve)
	work.Handle(s, Compare, compare)
	work.Handle(s, PlayMethods, playMethods)
	work.Handle(s, Review, review)
	work.Handle(s, Export, export)
	work.Handle(s, Import, read)
	work.Handle(s, CheckProof, checkProof)
}

// The memory that a search may take. Garbage can double it, and a worker must
// stay under 512 MB.
const (
	searchMemory = 192 << 20
	sideMemory   = mastermind.MinMemory
)

// within returns a context that ends after the budget, or never if that is 0.
func within(budget time.Duration) (context.Context, context.CancelFunc) {
	if budget == 0 {
		return context.WithCancel(context.Background())
	}
	return context.WithTimeout(context.Background(), budget)
}

// manyCodes is where a whole tree, or a value for every guess, takes too long to wait for in a game.
const manyCodes = 1 << 16

// Large reports whether a game has too many guesses to compare them all.
func Large(g mastermind.Game) bool { return g.GuessCount() > manyCodes }
