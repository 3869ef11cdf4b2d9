package mahjong

import "unicode/utf8"

// A style is what must be known of a whole text before its digits can be read.
type style struct {
	suitFirst bool // as in m123p456
	// japanese is set if there are kanji or circled digits and no suit at all. Plain digits are then bamboo.
	japanese bool
}

func styleOf(s scanner) (st style) {
	first := s.next().char
	for isSeparator(first) {
		first = s.next().char
	}
	_, isSuit := suitOf(first)
	_, isTile := tileOf(first)
	_, next := digitOf(s.peek())
	st.suitFirst = isSuit && !isTile && first < utf8.RuneSelf && next == arabic
	for c := first; c != endOfText; c = s.next().char {
		if _, isSuit := suitOf(c); isSuit {
			st.japanese = false
			break
		}
		_, script := digitOf(c)
		st.japanese = st.japanese || script > arabic && !isBird(c, s.peek())
	}
	return st
}
