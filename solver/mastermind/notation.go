package mastermind

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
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
// 1b 0w (black and white), and in a game of black pegs only, one number.
//
// It checks the form only: whether the reply can occur is for [Game.Remaining] to say.
// Its error is a [*GameError], a [*CodeError] or a [*TurnError].
func (g Game) ParseTurn(text string) (Turn, error) {
	plain := strings.TrimSpace(narrow(text))
	end := strings.IndexByte(plain, ':')
	if end < 0 {
		end = max(strings.IndexFunc(plain, separates), 0)
	}
	reply, valid := g.parseReply(strings.TrimLeftFunc(strings.TrimPrefix(plain[end:], ":"), func(r rune) bool {
		return unicode.IsSpace(r) || plain[end] != ':' && separates(r)
	}))
	if !valid || end == 0 && !strings.HasPrefix(plain, ":") {
		return Turn{}, &TurnError{Text: text, blackOnly: g.BlackOnly}
	}
	guess, err := g.ParseCode(strings.TrimSpace(plain[:end]))
	if err != nil {
		return Turn{}, err
	}
	return Turn{guess, reply}, nil
}

func separates(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",=->→|", r) }

// parseReply reads one or two counts, each perhaps with a word after it.
func (g Game) parseReply(text string) (reply Reply, valid bool) {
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
	// A b is white beside an a, and black beside anything else, so it counts only in a pair.
	namings := [][]string{{"", ""}, {"a", "b"}, {"b", "c"}, {"b", "w"}, {"bull", "cow"}, {"black", "white"}}
	for _, names := range namings {
		switch {
		case text != "":
		case slices.Equal(words, names):
			return Reply{counts[0], counts[1]}, !g.BlackOnly || counts[1] == 0
		case slices.Equal(words, []string{names[1], names[0]}):
			return Reply{counts[1], counts[0]}, !g.BlackOnly || counts[0] == 0
		case g.BlackOnly && slices.Equal(words, names[:1]):
			return Reply{Black: counts[0]}, true
		}
	}
	return Reply{}, false
}

// ParseTurns reads a history: a turn a line as [Game.ParseTurn] reads it, perhaps
// numbered, or several with colons on one line. Its error is a [*LineError].
func (g Game) ParseTurns(text string) (turns []Turn, err error) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(narrow(text))
	for i, line := range strings.Split(text, "\n") {
		more, err := g.parseLine(line)
		if err != nil {
			// A number may begin the line, but so may a guess with a blank, as in "1. 0,1".
			rest, numbered := cutNumber(line, len(turns)+1)
			if !numbered {
				return nil, &LineError{i + 1, err}
			}
			more, err = g.parseLine(rest)
			if err != nil {
				return nil, &LineError{i + 1, err}
			}
		}
		turns = append(turns, more...)
	}
	return turns, nil
}

// cutNumber takes the number of a turn off its line.
func cutNumber(line string, number int) (rest string, found bool) {
	rest, found = strings.CutPrefix(strings.TrimLeft(line, " \t#"), strconv.Itoa(number))
	after := strings.TrimLeft(strings.TrimLeft(rest, ".):"), " \t,")
	return after, found && after != "" && after != rest
}

func (g Game) parseLine(line string) (turns []Turn, err error) {
	fields := strings.Fields(strings.ReplaceAll(line, ";", " "))
	for len(fields) > 0 {
		// The next turn begins at the next field that has a guess and a colon.
		end := 1
		for end < len(fields) && strings.IndexByte(fields[end], ':') <= 0 {
			end++
		}
		turn, err := g.ParseTurn(strings.TrimSuffix(strings.Join(fields[:end], " "), ","))
		if err != nil {
			return nil, err
		}
		turns, fields = append(turns, turn), fields[end:]
	}
	return turns, nil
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
