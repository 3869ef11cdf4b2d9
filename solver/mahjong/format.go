package mahjong

// A Notation is a way to write tiles. [Parse] reads more of them than these.
type Notation uint8

const (
	// MPSZ writes digits before their suit, with 0 for a red five: 340m11z.
	MPSZ Notation = iota
	// JudgeNotation writes a suit, one of w b s z, after every digit: 3w4w5w1z1z.
	JudgeNotation
)

// Format writes the pieces in the order given.
func (n Notation) Format(pieces ...Piece) string {
	letters := "mpsz"
	if n == JudgeNotation {
		letters = "wbsz"
	}
	text := make([]byte, 0, 2*fullHand)
	for i, p := range pieces {
		digit, suit := byte('0'+p.Tile.Rank()), p.Tile.Suit()
		if p.Red {
			digit = '0'
		}
		text = append(text, digit)
		if n == JudgeNotation || i+1 == len(pieces) || pieces[i+1].Tile.Suit() != suit {
			text = append(text, letters[min(suit, Honor)])
		}
	}
	return string(text)
}

// FormatHand writes the concealed tiles in order, then the melds.
func (n Notation) FormatHand(h Hand) string {
	text := n.Format(h.Pieces()...)
	for _, m := range h.Melds {
		text += n.formatMeld(m)
	}
	return text
}

func (n Notation) formatMeld(m Meld) string {
	if m.Kind == ClosedKan {
		return "(" + n.Format(m.Pieces()...) + ")"
	}
	return "[" + n.Format(m.Pieces()...) + "]"
}
