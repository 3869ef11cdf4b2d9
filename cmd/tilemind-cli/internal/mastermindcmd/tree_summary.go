package mastermindcmd

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

// summaryNotes say what is known of a strategy's figures.
type summaryNotes struct {
	total, depth string
	replay       string // if the tree came from a file
}

func totalNote(s *mastermind.Strategy) string {
	switch {
	case s.Proven:
		return "proven optimal" + treefile.Among(s.Problem)
	case s.Method != mastermind.Optimal:
		return fmt.Sprintf("by the %s heuristic, not proven", s.Method)
	}
	// Rounded up, so that "within" stays true.
	hundredths := ((s.Total-s.LowerBound)*10000 + s.LowerBound - 1) / max(s.LowerBound, 1)
	return fmt.Sprintf("not proven: within %.2f%% of the lower bound %d%s", float64(hundredths)/100, s.LowerBound, treefile.Among(s.Problem))
}

// amongUncapped is for a claim about the cap or the worst case, which the cap itself does not narrow.
func amongUncapped(p mastermind.Problem) string {
	p.MaxGuesses = 0
	return treefile.Among(p)
}

func writeFigures(out io.Writer, s *mastermind.Strategy, notes summaryNotes) {
	field := func(name string, parts ...string) {
		parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
		if len(parts) > 0 {
			fmt.Fprintf(out, "%-12s %s\n", name, strings.Join(parts, ", "))
		}
	}
	which, more, cannotWin := "First guess", "", ""
	if len(s.Problem.After) > 0 {
		which, more = "Next guess", "more "
	}
	if !s.Tree.Wins {
		cannotWin = "which cannot be the secret itself"
	}
	guesses := func(n int) string { return cli.CountOf(n, more+"guess", more+"guesses") }
	field("Game", treefile.Describe(s.Problem))
	field("Secrets", describeSecrets(s))
	field("Verified", notes.replay)
	field(which, s.Problem.Format(s.Tree.Guess), cannotWin)
	field("Why", whyNotASecret(s))
	field("Total", guesses(s.Total), notes.total)
	field("Average", fmt.Sprintf("%.4f", s.Average()))
	field("Worst case", guesses(s.Depth), cmp.Or(notes.depth, "in this tree (strategy --worst-case finds the least)"))
}

// describeSecrets counts the secrets, and in mid-game names them if they are few.
func describeSecrets(s *mastermind.Strategy) string {
	const few = 12
	if len(s.Problem.After) == 0 {
		return fmt.Sprint(s.Secrets)
	}
	text := fmt.Sprintf("%d still possible", s.Secrets)
	if s.Secrets <= few {
		secrets, _ := s.Problem.Secrets() // the problem of a strategy is valid
		text += ":"
		for _, secret := range secrets {
			text += " " + s.Problem.Format(secret)
		}
	}
	return text
}

// whyNotASecret names what a guess that cannot win does better than every guess
// that can. It returns "" if there is no reason that one step shows.
func whyNotASecret(s *mastermind.Strategy) string {
	const mostCompared = 4096 // the work grows as the square
	if s.Tree.Wins || s.Tree.Guess == s.Problem.First || s.Secrets > mostCompared {
		return ""
	}
	secrets, _ := s.Problem.Secrets()
	parts, largest := splitBy(s.Problem.Game, s.Tree.Guess, secrets)
	rivalParts, rivalLargest := 0, len(secrets)
	for _, rival := range secrets {
		p, l := splitBy(s.Problem.Game, rival, secrets)
		rivalParts, rivalLargest = max(rivalParts, p), min(rivalLargest, l)
	}
	switch {
	case largest < rivalLargest:
		return fmt.Sprintf("it leaves %s at worst; the best guess that can win leaves %d", cli.CountOf(largest, "code", "codes"), rivalLargest)
	case parts > rivalParts:
		return fmt.Sprintf("it has %d different replies; no guess that can win has more than %d", parts, rivalParts)
	}
	return ""
}

// splitBy counts the different replies to a guess, and the secrets that give the commonest.
func splitBy(game mastermind.Game, guess mastermind.Code, secrets []mastermind.Code) (parts, largest int) {
	var sizes [mastermind.MaxPegs + 1][mastermind.MaxPegs + 1]int
	for _, secret := range secrets {
		reply := game.Score(guess, secret)
		size := &sizes[reply.Black][reply.White]
		*size++
		if *size == 1 {
			parts++
		}
		largest = max(largest, *size)
	}
	return parts, largest
}

func writeLengths(out io.Writer, lengths []int) {
	const longestBar = 40
	most := slices.Max(lengths)
	fmt.Fprintln(out, "\nGuesses  Secrets")
	for i, secrets := range lengths {
		bar := strings.Repeat("█", (secrets*longestBar+most-1)/most)
		fmt.Fprintln(out, strings.TrimRight(fmt.Sprintf("%7d  %7d  %s", i+1, secrets, bar), " "))
	}
}

func writeReplies(out io.Writer, game mastermind.Game, root *mastermind.Node) {
	if len(root.Branches) > 0 {
		fmt.Fprintln(out, "\nReply  Secrets  Then guess")
	}
	for _, branch := range root.Branches {
		fmt.Fprintf(out, "%5s  %7d  %s\n", game.FormatReply(branch.Reply), branch.Next.Secrets, game.Format(branch.Next.Guess))
	}
}
