package mahjong

import (
	"cmp"
	"net/url"
	"strings"
)

// maxLoose is the most tiles in a loose list: a whole set.
const maxLoose = Kinds * copies

// An Input is a text that has been read, but not yet held against any rules.
type Input struct {
	Hand     Hand
	Pieces   []Piece // the concealed tiles in the order written
	Notation Notation
	// StandardOnly is set by a Tenhou link that asks for the standard form alone.
	StandardOnly bool

	text      string
	tokens    []token
	meldSpans []span
}

// Parse reads up to 14 tiles, melds included, in any notation:
//
//	34068m 5678p 23567s    mpsz; 0m, r5m or 5mr is a red five
//	1w2w3w4b5b6b7s8s9s1z   the judge's
//	E S W N P F C, 11h     honours
//	m123p456, ["1m","5mr"] the suit first; an mjai array
//	🀇🀈🀉🀀, 123万东东, １２３ｍ
//	一二三④⑤⑥789東東      Japanese: characters, circles and bamboo
//	[234m] [555z] (1111p)  called melds and a closed kan
//	tenhou.net/2/?q=12479s5p344569m5z
//
// It accepts a hand that is still being typed, even an empty one. Use
// [Input.Check] and [Hand.Check] to apply rules, or [ParseHand] to do it all.
// Every error is an [*Error].
func Parse(text string) (Input, error) {
	standardOnly := false
	if link := text[:content(text).end]; strings.Contains(link, "=") || strings.Contains(link, "://") || strings.Contains(link, "tenhou.net") {
		var hand string
		hand, standardOnly = linkedHand(link)
		if hand == "" {
			return Input{}, refuse(BadLink, text, content(text))
		}
		text = strings.Repeat(" ", max(strings.LastIndex(text, hand), 0)) + hand // so that an error has its place
	}
	r := reader{scanner: scanner{text: text, rest: content(text)}, limit: fullHand}
	in, err := r.input()
	in.StandardOnly = standardOnly
	return in, err
}

// linkedHand returns the hand of a link to Tenhou's analyser. Its p asks for the standard form only, and a d for a random draw.
func linkedHand(link string) (hand string, standardOnly bool) {
	query, _ := url.ParseQuery(strings.TrimRight(link[strings.IndexByte(link, '?')+1:], " \t\r\n>"))
	if hand := cmp.Or(query.Get("q"), query.Get("qd")); hand != "" {
		return hand, false
	}
	return cmp.Or(query.Get("p"), query.Get("pd")), true
}

// content returns the text less a note after # and the brackets of a JSON array.
func content(text string) span {
	text, _, _ = strings.Cut(text, "#")
	inner, opened := strings.CutPrefix(strings.TrimSpace(text), "[")
	if opened && strings.HasSuffix(inner, "]") && strings.IndexAny(strings.TrimSpace(inner), `"'`) == 0 {
		return span{strings.IndexByte(text, '[') + 1, strings.LastIndexByte(text, ']')}
	}
	return span{0, len(text)}
}

func (r *reader) input() (Input, error) {
	r.tokens, r.digits = make([]token, 0, fullHand), make([]digit, 0, fullHand)
	if err := r.read(); err != nil {
		return Input{}, err
	}
	in := Input{Notation: r.notation(), text: r.text, tokens: r.tokens, meldSpans: r.meldSpans}
	in.Hand.Melds, in.Pieces = r.melds, make([]Piece, 0, len(r.tokens))
	for _, t := range r.tokens {
		if t.meld == 0 {
			in.Hand, in.Pieces = in.Hand.Draw(t.Piece), append(in.Pieces, t.Piece)
		}
	}
	return in, nil
}

// Check points at the first tile or meld that cannot exist under the rules.
// It does not mind how many tiles there are.
func (in Input) Check(rules Rules) error { return in.checkBeside(rules, Counts{}) }

func (in Input) checkBeside(rules Rules, visible Counts) error {
	for _, t := range in.tokens {
		visible[t.Tile]++
		if cause := rules.forbids(t.Tile, int(visible[t.Tile])); cause != 0 {
			err := refuse(cause, in.text, t.span)
			err.Tile = t.Tile
			return err
		}
		if t.meld > 0 && rules.Variant == Sanma && in.Hand.Melds[t.meld-1].Kind == Chi {
			return refuse(ChiInSanma, in.text, in.meldSpans[t.meld-1])
		}
	}
	return nil
}

// ParseHand reads a hand as [Parse] does, and makes sure that it can exist under
// the rules and has 3n+1 or 3n+2 concealed tiles.
func ParseHand(text string, rules Rules) (Hand, error) {
	in, err := Parse(text)
	if err == nil {
		err = cmp.Or(in.Check(rules), in.Hand.Check(rules))
	}
	if err != nil {
		return Hand{}, err
	}
	return in.Hand, nil
}

// ParseTiles reads up to 136 loose tiles, such as dora indicators or discards,
// in the order written. It points at a tile that the rules do not have, or
// that would be a fifth copy beside those already visible.
func ParseTiles(text string, rules Rules, visible Counts) ([]Piece, error) {
	r := reader{scanner: scanner{text: text, rest: content(text)}, limit: maxLoose}
	in, err := r.input()
	if err != nil {
		return nil, err
	}
	if len(in.meldSpans) > 0 {
		return nil, refuse(MeldNotAllowed, text, in.meldSpans[0])
	}
	if err := in.checkBeside(rules, visible); err != nil {
		return nil, err
	}
	return in.Pieces, nil
}

// ParseTile reads exactly one tile.
func ParseTile(text string) (Piece, error) {
	pieces, err := ParseTiles(text, Rules{Variant: Judge}, Counts{})
	if err != nil {
		return Piece{}, err
	}
	if len(pieces) != 1 {
		return Piece{}, &Error{Cause: NotOneTile, Count: len(pieces)}
	}
	return pieces[0], nil
}
