package study

import (
	"strings"

	"github.com/tilemind/tilemind/internal/typing"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// Text returns what a zone's text field should hold.
func (b *Board) Text(z Zone) string {
	if z == Hand && b.Playing() {
		return b.handText(b.Tiles(Hand), b.Hand().Melds)
	}
	return b.State.Texts[z]
}

// Type returns the state after a zone's text field has changed. A link pasted
// as the hand is opened, and another hand starts on a clean table.
func (b *Board) Type(z Zone, text string) (State, []Fault) {
	if query, ours := LinkQuery(text); ours && z == Hand {
		return Read(query)
	}
	text, _ = Clip(text)
	s := b.State
	if z != Hand {
		s.Texts[z] = text
		return s, nil
	}
	in, err := mahjong.Parse(text)
	fromTenhou := err == nil && strings.Contains(text, "=") && len(in.Pieces) > 0
	switch before := b.Text(Hand); {
	case fromTenhou:
		s = State{Switches: (s.Switches & RuleSwitches).With(StandardOnly, in.StandardOnly), View: s.View}
		text = writeHand(mahjong.MPSZ, in.Pieces, in.Hand.Melds)
	case typing.Replaces(before, text):
		s = b.Clear()
		s.View, s.Rules = b.State.View, unless(inJudgeNotation(text), s.Rules)
	default:
		s = b.settled()
		s.Rules = unless(inJudgeNotation(text) && !inJudgeNotation(before), s.Rules)
	}
	s.Texts[Hand] = text
	return s, nil
}

func inJudgeNotation(text string) bool { return readablePart(text).Notation == mahjong.JudgeNotation }
