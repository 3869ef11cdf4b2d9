package mahjong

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

	judgeSuits, otherStyles, grouped bool
}

func (r *reader) read() *Error {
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
	if rank, ok := digitOf(s.char); ok {
		return r.takeDigit(rank, s)
	}
	suit, isSuit := suitOf(s.char)
	tile, isTile := tileOf(s.char)
	switch {
	case isSuit && len(r.digits) > 0 && !(isTile && isSeparator(r.last.char)):
		return r.takeSuit(suit, s)
	case isSeparator(s.char), completesName(r.last.char, s.char):
		return nil
	case isRedMark(s.char):
		return r.takeRedMark(s)
	case !isSuit && !isTile && !isBracket(s.char):
		return refuse(UnknownCharacter, r.text, s.span)
	case len(r.digits) > 0:
		return r.missingSuit()
	case isTile:
		r.otherStyles = true
		return r.add(Piece{Tile: tile}, s.span)
	case isSuit:
		return refuse(MissingRank, r.text, s.span)
	}
	return r.takeBracket(s)
}

func (r *reader) takeDigit(rank int, s symbol) *Error {
	if len(r.digits) > 0 {
		// "1 2 3m" has one reading, but "123 456p" has most likely lost a suit.
		apart := isSeparator(r.last.char)
		if len(r.digits) > 1 && apart != r.spread {
			if r.spread {
				r.digits = r.digits[:len(r.digits)-1]
			}
			return r.missingSuit()
		}
		r.spread, r.grouped = apart, true
	}
	if len(r.digits) > maxLoose {
		return r.tooMany(s.span)
	}
	d := digit{rank: rank, span: s.span}
	if r.redMark != (span{}) {
		d.red, d.start, r.redMark = true, r.redMark.start, span{}
	}
	r.digits = append(r.digits, d)
	return nil
}

func (r *reader) missingSuit() *Error {
	return refuse(MissingSuit, r.text, span{r.digits[0].start, r.digits[len(r.digits)-1].end})
}

func (r *reader) takeSuit(suit Suit, s symbol) *Error {
	switch s.char {
	case 'w', 'W', 'b', 'B':
		r.judgeSuits = true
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
	nextRank, digitFollows := digitOf(next)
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
	if r.size += tiles; r.size > r.limit {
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
	if len(r.digits) > 0 {
		return r.missingSuit()
	}
	if r.bracket.char != 0 {
		return refuse(UnmatchedBracket, r.text, r.bracket.span)
	}
	return nil
}

// notation tells the judge's notation by its w and b. A hand of s and z alone
// is the judge's only if it is a whole judge line, a suit after every digit.
func (r *reader) notation() Notation {
	if !r.otherStyles && (r.judgeSuits || !r.grouped && len(r.tokens) == fullHand) {
		return JudgeNotation
	}
	return MPSZ
}
