// Package preset names the common Mastermind games, for the command line and the app.
package preset

import "github.com/tilemind/tilemind/solver/mastermind"

// Digits are the symbols of the number games.
const Digits = "0123456789"

var games = []struct {
	name string
	game mastermind.Game
}{
	{"classic", mastermind.Game{Pegs: 4, Colors: 6}},
	{"super", mastermind.Game{Pegs: 5, Colors: 8}},
	{"bulls-and-cows", mastermind.Game{Pegs: 4, Colors: 10, NoRepeats: true}},
	{"bagels", mastermind.Game{Pegs: 3, Colors: 10, NoRepeats: true}},
	{"number", mastermind.Game{Pegs: 4, Colors: 10, NoRepeats: true, NoLeadingZero: true, Symbols: Digits}},
	{"number-mind", mastermind.Game{Pegs: 5, Colors: 10, BlackOnly: true, Symbols: Digits}},
}

// Names lists the presets, the commonest first.
func Names() (names []string) {
	for _, g := range games {
		names = append(names, g.name)
	}
	return names
}

// Named returns the game of a preset.
func Named(name string) (game mastermind.Game, found bool) {
	for _, g := range games {
		if g.name == name {
			return g.game, true
		}
	}
	return game, false
}
