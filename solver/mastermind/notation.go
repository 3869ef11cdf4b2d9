package mastermind

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// FormatReply writes a reply as "black,white", or as the black pegs alone in a game of those.
func (g Game) FormatReply(r Reply) string {
	if g.BlackOnly && r.White == 0 {
		return strconv.Itoa(r.Black)
	}
	return r.String()
}

// FormatTurns writes turns as "1123:1,0 2344:0,1", in the game's symbols.
func (g Game) FormatTurns(turns ...Turn) string {
	texts := make([]string, len(turns))
	for i, turn := range turns {
		texts[i] = g.Format(turn.Guess) + ":" + g.FormatReply(turn.Reply)
	}
	return strings.Join(texts, " ")
}

// ParseTurn reads a turn such as 1123:1,0. A space, an arrow or = may stand for the
// colon. The reply may be 1,0 or 1 0 (black first), 1A0B, 1b 0c (bulls and cows) or
// 1b 0w (black and white), and in a game of black pegs only, one number. A count of 0
// may be left out if the other is named: 2B is 0A2B.
//
// It checks the form only: whether the reply can occur is for [Game.Remaining] to say.
// Its error is a [*GameError], a [*CodeError] or a [*TurnError].
func (g Game) ParseTurn(text string) (Turn, error) { return g.parseTurn(text, false) }

func (g Game) parseTurn(text string, bIsBlack bool) (Turn, error) {
	guessText, replyText := g.CutTurn(text)
	reply, valid := g.parseReply(replyText, bIsBlack)
	if !valid {
		return Turn{}, &TurnError{Text: text, blackOnly: g.BlackOnly}
	}
	guess, err := g.ParseCode(guessText)
	if err != nil {
		return Turn{}, err
	}
	return Turn{guess, reply}, nil
}

// CutTurn parts the text of a turn into its guess and its reply, and checks neither.
// A space ends the guess, unless every peg stands apart, as in "R G B Y 1 2".
func (g Game) CutTurn(text string) (guess, reply string) {
	text = strings.TrimSpace(narrow(text))
	guess, reply = cutWord(text)
	spaced, rest := "", text
	for pegs := 1; pegs <= g.Pegs; pegs++ {
		var peg string
		peg, rest = cutWord(strings.TrimSpace(rest))
		if utf8.RuneCountInString(peg) != 1 {
			break
		}
		spaced += peg
		if pegs == g.Pegs || rest == "" {
			guess, reply = spaced, rest
			break
		}
	}
	// After a colon a hyphen is a minus sign, and no arrow.
	reply, _ = strings.CutPrefix(strings.TrimLeftFunc(reply, separates), ":")
	return guess, strings.TrimSpace(reply)
}

func cutWord(text string) (word, rest string) {
	if end := strings.IndexFunc(text, func(r rune) bool { return r == ':' || separates(r) }); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

func separates(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",=->→|", r) }

// parseReply reads one or two counts, each perhaps with a word after it.
func (g Game) parseReply(text string, bIsBlack bool) (reply Reply, valid bool) {
	var counts []int
	var words []string
	for text != "" && len(counts) < 2 {
		if len(counts) > 0 {
			text = strings.TrimSpace(strings.TrimPrefix(text, ","))
		}
		rest := strings.TrimLeft(text, "0123456789")
		count, err := strconv.ParseUint(text[:len(text)-len(rest)], 10, 16)
		if err != nil {
			return Reply{}, false
		}
		rest = strings.TrimSpace(rest)
		text = strings.TrimLeftFunc(rest, unicode.IsLetter)
		counts, words = append(counts, int(count)), append(words, strings.TrimSuffix(strings.ToLower(rest[:len(rest)-len(text)]), "s"))
		text = strings.TrimSpace(text)
	}
	// A b is white beside an a, and black beside anything else.
	namings := [][]string{{"", ""}, {"a", "b"}, {"b", "c"}, {"b", "w"}, {"bull", "cow"}, {"black", "white"}}
	if slices.Equal(words, []string{"b"}) && (bIsBlack || g.BlackOnly) {
		words[0] = "black"
	}
	for _, names := range namings {
		switch {
		case text != "":
			continue
		case slices.Equal(words, names):
			reply = Reply{counts[0], counts[1]}
		case slices.Equal(words, []string{names[1], names[0]}):
			reply = Reply{counts[1], counts[0]}
		case slices.Equal(words, []string{""}):
			return Reply{Black: counts[0]}, g.BlackOnly
		case slices.Equal(words, names[:1]):
			reply.Black = counts[0]
		case slices.Equal(words, names[1:]):
			reply.White = counts[0]
		default:
			continue
		}
		return reply, !g.BlackOnly || reply.White == 0
	}
	return Reply{}, false
}

// ParseTurns reads a history: a turn a line as [Game.ParseTurn] reads it, perhaps
// numbered, or several with colons on one line. A lone b counts bulls or black pegs
// if another reply names cows or white pegs. Its error is a [*LineError].
func (g Game) ParseTurns(text string) (turns []Turn, err error) {
	var texts, guesses []string
	var lines []int
	bIsBlack := false
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(narrow(text))
	for i, line := range strings.Split(text, "\n") {
		for _, text := range g.splitLine(line, len(texts)+1) {
			texts, lines = append(texts, text), append(lines, i+1)
			guess, reply := g.CutTurn(text)
			if _, valid := g.parseReply(reply, false); valid {
				guesses, bIsBlack = append(guesses, guess), bIsBlack || strings.ContainsAny(reply, "cCwW")
			}
		}
	}
	for i, text := range texts {
		turn, err := g.parseTurn(text, bIsBlack)
		if fault, isCode := err.(*CodeError); isCode {
			fault.Others = guesses
		}
		if err != nil {
			return nil, &LineError{lines[i], err}
		}
		turns = append(turns, turn)
	}
	return turns, nil
}

// splitLine returns the turns on a line, of which the first may bear its number.
func (g Game) splitLine(line string, number int) []string {
	texts := splitTurns(line)
	rest, found := strings.CutPrefix(strings.TrimLeft(line, " \t#"), strconv.Itoa(number))
	after := strings.TrimLeft(strings.TrimLeft(rest, ".):"), " \t,")
	if found && after != "" && after != rest && len(texts) > 0 {
		// A number may begin the line, but so may a guess with a blank, as in "1. 0,1".
		if _, err := g.ParseTurn(texts[0]); err != nil {
			return splitTurns(after)
		}
	}
	return texts
}

// splitTurns begins a turn at each field that has a guess and a colon, but for the last peg of a spaced guess.
func splitTurns(line string) (texts []string) {
	fields := strings.Fields(strings.ReplaceAll(line, ";", " "))
	for len(fields) > 0 {
		end := 1
		for spaced := true; end < len(fields); end++ {
			spaced = spaced && utf8.RuneCountInString(fields[end-1]) == 1
			if !spaced && strings.IndexByte(fields[end], ':') > 0 {
				break
			}
		}
		texts, fields = append(texts, strings.TrimSuffix(strings.Join(fields[:end], " "), ",")), fields[end:]
	}
	return texts
}

// narrow replaces the full-width characters that an input method types by plain ones, and drops
// the invisible ones that come with a paste.
func narrow(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= '！' && r <= '～':
			return r - '！' + '!'
		case r == '、':
			return ','
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, text)
}
