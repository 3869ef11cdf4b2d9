package view

import (
	"cmp"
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
		if other, found := e.Suggestion(); found && !unfinished(e) {
			return lang.T(msgTwoSentences, explainCode(lang, e), lang.T(msgReadableWith, describeGame(lang, other)))
		}
		return explainCode(lang, e)
	case *mastermind.LineError:
		return lang.T(msgOnLine, e.Line, explain(lang, e.Err))
	case *mastermind.TurnError:
		return lang.T(msgBadTurn)
	case *mastermind.HistoryError:
		return lang.T(map[mastermind.HistoryCause]i18n.Message{
			mastermind.TooManyPegs: msgTooManyPegs, mastermind.LoneWhite: msgLoneWhite, mastermind.ImpossibleReply: msgImpossibleReply,
			mastermind.Contradiction: msgContradiction, mastermind.GameOver: msgWonEarlier,
		}[e.Cause], e.Number, e.Game.Format(e.Turn.Guess), e.Game.FormatReply(e.Turn.Reply), e.Game.Pegs)
	case *mastermind.TreeError:
		return within(lang, e.Game, e.Path, lang.T(map[mastermind.TreeCause]i18n.Message{
			mastermind.IllegalGuess: msgIllegalGuess, mastermind.WrongFirstGuess: msgWrongFirst, mastermind.InconsistentGuess: msgInconsistent,
			mastermind.MissingBranch: msgMissingBranch, mastermind.SpareBranch: msgSpareBranch, mastermind.TooDeep: msgNotFoundInTime,
		}[e.Cause], e.Game.Format(e.Guess), e.Game.Format(e.Secret)))
	case *treefile.Error:
		return explainFile(lang, e)
	case *game.BadReply:
		if e.Game.BlackOnly {
			return lang.T(msgBadBlackReply, e.Game.Pegs)
		}
		return lang.T(msgBadReply, e.Game.Pegs)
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
		return lang.T(msgTooManyCodes, g.Pegs, g.Colors, g.Size(), mastermind.MaxSecrets)
	case mastermind.TooManyGuesses:
		return lang.T(msgTooManyGuesses, g.GuessCount(), mastermind.MaxGuessCodes)
	case mastermind.TooWide:
		return lang.T(msgTooWide, mastermind.MaxPegsTimesColors)
	case mastermind.BadSymbols:
		return lang.T(msgBadSymbols)
	case mastermind.RepeatsAlready:
		return lang.T(msgRepeatsAlready)
	case mastermind.NoZero:
		return lang.T(msgNoZero)
	}
	return lang.T(msgOutOfRange, mastermind.MaxPegs, mastermind.MaxColors)
}

func explainCode(lang i18n.Lang, e *mastermind.CodeError) string {
	switch e.Cause {
	case mastermind.WrongLength:
		return lang.T(msgWrongLength, e.Game.Pegs, utf8.RuneCountInString(e.Text))
	case mastermind.UnknownColor:
		return lang.T(msgUnknownColor, e.Peg, peg.Spell(peg.Symbols(e.Game)))
	case mastermind.LeadingZero:
		return lang.T(msgLeadingZero)
	case mastermind.AllBlank:
		return lang.T(msgAllBlank)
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
		treefile.NotKnuth: msgNotKnuth, treefile.NoGuess: msgNoGuess, treefile.BadRow: msgBadRow, treefile.SeveralTrees: msgSeveralTrees,
		treefile.UnknownGame: msgUnknownGame,
	}[e.Cause], e.Want, e.Got, game.Clip(cmp.Or(e.Key, e.Text), game.MaxTyped))
	if e.Cause == treefile.NotJSON && e.Text != "" {
		text = lang.T(msgNotJSONAt, e.Text)
	}
	if e.Line > 0 {
		return lang.T(msgOnLine, e.Line, text)
	}
	return within(lang, e.Game, e.Path, text)
}

// within says where in a tree a fault is.
func within(lang i18n.Lang, g mastermind.Game, path []mastermind.Turn, fault string) string {
	if len(path) == 0 {
		return fault
	}
	return lang.T(msgAfterTurns, g.FormatTurns(path...), fault)
}
