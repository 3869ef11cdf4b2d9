package mahjong

import "unicode/utf8"

// A token is a tile and its place in the text.
type token struct {
	Piece
	span
	meld int // 1 + the index of its meld; 0 for a loose tile
}

// A digit waits for its suit.
type digit struct {
	rank int
	red  bool
	script
	span
}

// A reader turns text into tiles and melds. It knows notation, not rules.
type reader struct {
	scanner
	limit int // of loose tiles plus three for each meld

	tokens    []token
	melds     []Meld
	meldSpans []span

	digits  []digit
	spread  bool   // the digits stand apart, as in "1, 2, 3m"
	last    symbol // the symbol before the current one
	redMark span   // a mark that applies to the next digit
	bracket symbol // the open bracket, if any
	opened  int    // the number of tokens before it
	size    int

	style
	lead       symbol // the suit that the digits follow, if suits come first
	rowNumber  span   // a first digit that stands apart from the only one of its suit
	spreadSuit int    // how many suits followed digits that stand apart

	suits                         [Honor + 1]bool // written with any letter but b
	letterB                       span            // the first
	letterW, otherStyles, grouped bool
}

func (r *reader) read() *Error {
	r.style = styleOf(r.scanner)
	for {
		s := r.next()
		if s.char == endOfText {
			return r.finish()
		}
		if err := r.take(s); err != nil {
			return err
		}
		r.last = s
	}
}

func (r *reader) take(s symbol) *Error {
	suit, isSuit := suitOf(s.char)
	tile, isTile := tileOf(s.char)
	rank, script := digitOf(s.char)
	switch {
	case script == kanji && isBird(s.char, r.peek()):
		tile, isTile, s.end = Sou.Tile(1), true, r.next().end
	case script != noDigit:
		return r.takeDigit(digit{rank: rank, script: script, span: s.span})
	case isSuit && r.suitFirst && !(isTile && !r.digitFollows()):
		return r.takeLeadingSuit(s)
	case isSuit && !r.suitFirst && len(r.digits) > 0 && !(isTile && isSeparator(r.last.char)):
		return r.takeSuit(suit, s)
	case isSeparator(s.char), completesName(r.last.char, s.char):
		return nil
	case isRedMark(s.char):
		return r.takeRedMark(s)
	case s.char == utf8.RuneError:
		return refuse(NotUTF8, r.text, s.span)
	case partsSuits(s.char) && len(r.digits) > 0 && r.digitFollows() && !r.japanese,
		!isSuit && !isTile && !isBracket(s.char) && !partsSuits(s.char):
		return refuse(UnknownCharacter, r.text, s.span)
	}
	if err := r.endDigits(); err != nil {
		return err
	}
	switch {
	case isTile:
		r.otherStyles = true
		return r.add(Piece{Tile: tile}, s.span)
	case isSuit:
		return refuse(MissingRank, r.text, s.span)
	case partsSuits(s.char):
		return nil
	}
	return r.takeBracket(s)
}

func (r *reader) digitFollows() bool {
	_, script := digitOf(r.peek())
	return script != noDigit
}

func (r *reader) takeDigit(d digit) *Error {
	apart := isSeparator(r.last.char)
	if len(r.digits) > 0 && (d.script != r.digits[0].script || apart && (r.japanese || r.suitFirst)) {
		if err := r.endDigits(); err != nil {
			return err
		}
	}
	if len(r.digits) > 0 {
		// "1 2 3m" has one reading, but "123 456p" has most likely lost a suit.
		if len(r.digits) > 1 && apart != r.spread {
			if r.spread {
				r.digits = r.digits[:len(r.digits)-1]
			}
			return r.missingSuit()
		}
		r.spread, r.grouped = apart, true
	}
	if len(r.digits) > maxLoose {
		return r.tooMany(d.span)
	}
	if r.redMark != (span{}) {
		d.red, d.start, r.redMark = true, r.redMark.start, span{}
	}
	r.digits = append(r.digits, d)
	return nil
}

func (r *reader) digitsSpan() span { return span{r.digits[0].start, r.digits[len(r.digits)-1].end} }

func (r *reader) missingSuit() *Error { return refuse(MissingSuit, r.text, r.digitsSpan()) }

// endDigits makes tiles of digits that no suit follows, if the style gives them one.
func (r *reader) endDigits() *Error {
	switch {
	case len(r.digits) == 0:
		return nil
	case r.suitFirst:
		suit, _ := suitOf(r.lead.char)
		return r.takeSuit(suit, r.lead)
	case r.digits[0].script == kanji:
		return r.takeSuit(Man, symbol{})
	case r.digits[0].script == circled:
		return r.takeSuit(Pin, symbol{})
	case !r.japanese:
		return r.missingSuit()
	case len(r.tokens) == 0 && len(r.digits) <= 2 && isSeparator(r.last.char):
		return refuse(RowNumber, r.text, r.digitsSpan())
	}
	return r.takeSuit(Sou, symbol{})
}

func (r *reader) takeLeadingSuit(s symbol) *Error {
	if !r.digitFollows() && !isRedMark(r.peek()) {
		return refuse(MissingRank, r.text, s.span)
	}
	err := r.endDigits()
	r.lead, r.otherStyles = s, true
	return err
}

func (r *reader) takeSuit(suit Suit, s symbol) *Error {
	if r.digits[0].script == circled && suit != Pin {
		return refuse(AmbiguousSuit, r.text, r.digitsSpan())
	}
	if r.spread && len(r.digits) > 1 {
		r.spreadSuit++
		if len(r.tokens) == 0 && len(r.digits) == 2 && r.bracket.char == 0 {
			r.rowNumber = r.digits[0].span
		}
	}
	if s.char != 'b' && s.char != 'B' {
		r.suits[suit] = true
	} else if r.letterB == (span{}) {
		r.letterB = s.span
	}
	switch s.char {
	case 'w', 'W':
		r.letterW = true
	case 'b', 'B':
	case 's', 'S', 'z', 'Z':
	default:
		r.otherStyles = true
	}
	for _, d := range r.digits {
		if suit == Honor && d.red {
			return refuse(MisplacedRed, r.text, d.span)
		}
		if suit == Honor && (d.rank == 0 || d.rank > Red.Rank()) {
			err := refuse(NoSuchTile, r.text, d.span)
			err.Text += r.text[s.start:s.end]
			return err
		}
		if d.rank == 0 {
			d.rank, d.red = 5, true
		}
		if err := r.add(Piece{suit.Tile(d.rank), d.red}, d.span); err != nil {
			return err
		}
	}
	r.digits = r.digits[:0]
	return nil
}

// takeRedMark reads the r of r5m, 5rm or 5mr.
func (r *reader) takeRedMark(s symbol) *Error {
	next := r.peek()
	if s.char > 'r' && next == '中' { // 红中 is the red dragon's full name
		return nil
	}
	nextRank, nextScript := digitOf(next)
	digitFollows := nextScript != noDigit
	nextTile, tileFollows := tileOf(next)
	before := digitFollows && nextRank == 5 || tileFollows && nextTile.isFive()
	after := r.fiveJustRead()
	switch {
	case before && after != nil && len(r.digits) == 0:
		return refuse(AmbiguousRed, r.text, s.span)
	case before && digitFollows:
		r.redMark = s.span
	case before && len(r.digits) == 0:
		r.otherStyles = true
		return r.add(Piece{nextTile, true}, span{s.start, r.next().end})
	case after != nil:
		*after = true
	case nextRank == 6 && r.last.char == '4': // 4r6p
		return r.takeDigit(digit{script: arabic, span: s.span})
	default:
		return refuse(MisplacedRed, r.text, s.span)
	}
	return nil
}

// fiveJustRead returns the colour of the plain five that the last symbol wrote, if any.
func (r *reader) fiveJustRead() *bool {
	if isSeparator(r.last.char) || isBracket(r.last.char) {
		return nil
	}
	if n := len(r.digits); n > 0 {
		if d := &r.digits[n-1]; d.rank == 5 && !d.red {
			return &d.red
		}
	} else if n := len(r.tokens); n > 0 {
		if t := &r.tokens[n-1]; t.Tile.isFive() && !t.Red {
			return &t.Red
		}
	}
	return nil
}

func (r *reader) add(p Piece, at span) *Error {
	r.tokens = append(r.tokens, token{Piece: p, span: at})
	if r.bracket.char == 0 {
		return r.grow(1, at)
	}
	if len(r.tokens)-r.opened > maxLoose {
		return r.tooMany(at)
	}
	return nil
}

func (r *reader) grow(tiles int, at span) *Error {
	r.size += tiles
	if r.size > r.limit {
		return r.tooMany(at)
	}
	return nil
}

func (r *reader) tooMany(at span) *Error {
	err := refuse(TooManyTiles, r.text, at)
	err.Count = r.limit
	return err
}

func isBracket(c rune) bool { return c == '[' || c == ']' || c == '(' || c == ')' }

func (r *reader) takeBracket(s symbol) *Error {
	open := r.bracket
	switch {
	case open.char == 0 && (s.char == '[' || s.char == '('):
		r.bracket, r.opened = s, len(r.tokens)
		return nil
	case open.char == 0:
		return refuse(UnmatchedBracket, r.text, s.span)
	case open.char == '[' && s.char == ']', open.char == '(' && s.char == ')':
		r.bracket = symbol{}
		return r.closeMeld(span{open.start, s.end}, open.char == '(')
	}
	return refuse(UnmatchedBracket, r.text, open.span)
}

func (r *reader) closeMeld(at span, closed bool) *Error {
	var pieces []Piece
	for i := r.opened; i < len(r.tokens); i++ {
		r.tokens[i].meld = len(r.melds) + 1
		pieces = append(pieces, r.tokens[i].Piece)
	}
	m, ok := calledMeld(pieces...)
	switch {
	case closed && (!ok || m.Kind != Kan):
		return refuse(BadClosedKan, r.text, at)
	case !ok:
		return refuse(BadMeld, r.text, at)
	case closed:
		m.Kind = ClosedKan
	}
	r.melds, r.meldSpans = append(r.melds, m), append(r.meldSpans, at)
	return r.grow(3, at)
}

func (r *reader) finish() *Error {
	err := r.endDigits()
	switch {
	case err != nil:
		return err
	case r.bracket.char != 0:
		return refuse(UnmatchedBracket, r.text, r.bracket.span)
	case r.rowNumber != span{} && r.spreadSuit == 1 && len(r.tokens) > 2:
		return refuse(RowNumber, r.text, r.rowNumber)
	// The judge's b is circles, but in English it stands for bamboo.
	case r.letterB != span{} && (r.suits[Pin] || r.suits[Man] && !r.letterW && !r.suits[Sou]):
		return refuse(AmbiguousSuit, r.text, r.letterB)
	}
	return nil
}

// notation tells the judge's notation by its w and b. A hand of s and z alone
// is the judge's only if it is a whole judge line, a suit after every digit.
func (r *reader) notation() Notation {
	if !r.otherStyles && (r.letterW || r.letterB != span{} || !r.grouped && len(r.tokens) == fullHand) {
		return JudgeNotation
	}
	return MPSZ
}
