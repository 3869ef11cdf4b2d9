package view

import (
	"strings"
	"unicode/utf8"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

// explain translates an error of the solver, of a file or of a link.
func explain(lang i18n.Lang, err error) string {
	switch e := err.(type) {
	case *mastermind.GameError:
		return explainGame(lang, e)
	case *mastermind.CodeError:
		return explainCode(lang, e)
	case *mastermind.HistoryError:
		return lang.T(map[mastermind.HistoryCause]i18n.Message{
			mastermind.TooManyPegs: msgTooManyPegs, mastermind.LoneWhite: msgLoneWhite, mastermind.ImpossibleReply: msgImpossibleReply,
			mastermind.Contradiction: msgContradiction, mastermind.GameOver: msgWonEarlier,
		}[e.Cause], e.Number, e.Turn.Guess.String(), e.Turn.Reply.String(), e.Turn.Guess.Len())
	case *mastermind.TreeError:
		return within(lang, e.Path, lang.T(map[mastermind.TreeCause]i18n.Message{
			mastermind.IllegalGuess: msgIllegalGuess, mastermind.WrongFirstGuess: msgWrongFirst, mastermind.InconsistentGuess: msgInconsistent,
			mastermind.MissingBranch: msgMissingBranch, mastermind.SpareBranch: msgSpareBranch, mastermind.TooDeep: msgNotFoundInTime,
		}[e.Cause], e.Guess.String(), e.Secret.String()))
	case *treefile.Error:
		return explainFile(lang, e)
	case *game.BadReply:
		return lang.T(msgBadReply, e.Pegs)
	case *game.BadValue:
		if e.Cause == nil {
			return lang.T(msgBadValue, e.Name, e.Value, lang.T(msgAllowed, e.Allowed))
		}
		return lang.T(msgBadValue, e.Name, e.Value, explain(lang, e.Cause))
	}
	if message, ok := map[error]i18n.Message{
		mastermindjob.ErrTooManyTurns: msgTooManyTurns, game.ErrGivenTwice: msgGivenTwice, game.ErrTooLong: msgTooLong, game.ErrNoSeed: msgNoSeed, game.ErrRoundOver: msgRoundOver,
		game.ErrPlayedBefore: msgPlayedBefore,
	}[err]; ok {
		return lang.T(message, game.MaxTurns)
	}
	return ui.LinkMessage(lang, err)
}

func explainGame(lang i18n.Lang, e *mastermind.GameError) string {
	switch g := e.Game; e.Cause {
	case mastermind.TooFewColors:
		return lang.T(msgTooFewColors, g.Pegs, g.Colors)
	case mastermind.TooManyCodes:
		return lang.T(msgTooManyCodes, g.Pegs, g.Colors, g.Size(), mastermind.MaxCodes)
	}
	return lang.T(msgOutOfRange, mastermind.MaxPegs, mastermind.MaxColors)
}

func explainCode(lang i18n.Lang, e *mastermind.CodeError) string {
	switch e.Cause {
	case mastermind.WrongLength:
		return lang.T(msgWrongLength, e.Game.Pegs, utf8.RuneCountInString(e.Text))
	case mastermind.UnknownColor:
		return lang.T(msgUnknownColor, e.Peg, peg.Spell(peg.Symbols(e.Game)))
	case mastermind.RepeatedColor:
		return lang.T(msgRepeatedColor, e.Peg)
	}
	return lang.T(msgInconsistent, e.Text)
}

func explainFile(lang i18n.Lang, e *treefile.Error) string {
	if e.Cause == treefile.TooLarge {
		return lang.T(msgFileTooLarge, e.Want>>20)
	}
	text := lang.T(map[treefile.Cause]i18n.Message{
		treefile.TooDeep: msgFileTooDeep, treefile.TooManyNodes: msgFileTooManyNodes, treefile.NotJSON: msgNotJSON,
		treefile.NewerVersion: msgNewerFile, treefile.MissingKey: msgMissingKey, treefile.BadValue: msgBadKey,
		treefile.WrongFigure: msgWrongFigure, treefile.FalseClaim: msgFalseClaim,
		treefile.LongString: msgLongString, treefile.RepeatedKey: msgRepeatedKey,
	}[e.Cause], e.Want, e.Got, game.Clip(e.Key, game.MaxTyped))
	if e.Cause == treefile.NotJSON && e.Text != "" {
		text = lang.T(msgNotJSONAt, e.Text)
	}
	if e.Line > 0 {
		return lang.T(msgOnLine, e.Line, text)
	}
	return within(lang, e.Path, text)
}

// within says where in a tree a fault is.
func within(lang i18n.Lang, path []mastermind.Turn, fault string) string {
	if len(path) == 0 {
		return fault
	}
	var turns []string
	for _, turn := range path {
		turns = append(turns, turn.String())
	}
	return lang.T(msgAfterTurns, strings.Join(turns, " "), fault)
}
