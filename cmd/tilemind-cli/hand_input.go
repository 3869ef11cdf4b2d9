package main

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// positionFlags say what surrounds a hand. A link's parameters have the same names.
type positionFlags struct {
	variant                  string
	variantGiven             bool
	countMelds, standardOnly bool
	dora, discards, seen     []string
}

// A handPosition is a position, with what scores and outlooks need beside it.
type handPosition struct {
	mahjong.Position
	dora      []mahjong.Piece // the indicators
	inView    []mahjong.Piece // all other discarded and seen tiles, red fives as such
	link      url.Values      // nil unless the hand came as a link
	drawsMade int             // in the link's line
}

func (f *positionFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	choiceFlag(cmd, &f.variant, "rules", "the rule set", "riichi", "sanma", "judge")
	flags.StringArrayVar(&f.dora, "dora", nil, "the dora indicators, as `TILES`")
	flags.StringArrayVar(&f.discards, "discards", nil, "your own discards, as `TILES`: they can make you furiten")
	flags.StringArrayVar(&f.seen, "seen", nil, "all other `TILES` in view: the others' discards and melds")
	flags.BoolVar(&f.countMelds, "count-melds", false, "count your melds toward the four copies of a tile, as M-League does")
	flags.BoolVar(&f.standardOnly, "standard-only", false, "leave out seven pairs and thirteen orphans")
}

// validate finds the faults of the flags alone, so that a batch does not repeat them for each line.
func (f *positionFlags) validate(cmd *cobra.Command) error {
	f.variantGiven = cmd.Flags().Changed("rules")
	var p handPosition
	p.Rules.Variant, _ = mahjong.ParseVariant(f.variant)
	return f.addTiles(&p)
}

// read returns the position of one hand, or of a link with its own parameters.
func (f positionFlags) read(text string) (p handPosition, err error) {
	in, err := mahjong.Parse(text)
	if err != nil {
		return p, pointAt(text, err)
	}
	line, err := f.fillFromLink(in.Query)
	if err != nil {
		return p, err
	}
	if in.Query != "" {
		p.link, _ = url.ParseQuery(in.Query) // fillFromLink has checked it
	}
	p.Hand = in.Hand
	p.Rules = mahjong.Rules{CountMelds: f.countMelds, StandardOnly: f.standardOnly || in.StandardOnly}
	p.Rules.Variant, _ = mahjong.ParseVariant(f.variant)
	if err := in.Check(p.Rules); err != nil {
		if in.Notation == mahjong.JudgeNotation && p.Rules.Variant == mahjong.Riichi {
			err = fmt.Errorf("%w (--rules judge allows more)", err)
		}
		return p, pointAt(text, err)
	}
	if err := f.addTiles(&p); err != nil {
		return p, err
	}
	return p, p.play(line)
}

// addTiles puts the tiles that lie outside the hand into the position.
func (f *positionFlags) addTiles(p *handPosition) error {
	visible := p.Hand.All()
	for _, list := range []struct {
		name  string
		texts []string
		into  *mahjong.Counts
	}{{"dora", f.dora, &p.Seen}, {"discards", f.discards, &p.Discarded}, {"seen", f.seen, &p.Seen}} {
		if len(list.texts) == 0 {
			continue
		}
		text := strings.Join(list.texts, " ")
		pieces, err := mahjong.ParseTiles(text, p.Rules, visible)
		if err != nil {
			return fmt.Errorf("--%s: %w", list.name, pointAt(text, err))
		}
		for _, piece := range pieces {
			// Only the judge's rules get past four copies, and there the rest change nothing.
			if visible[piece.Tile] <= 4 {
				visible[piece.Tile]++
				list.into[piece.Tile]++
			}
		}
		if list.name == "dora" {
			p.dora = pieces
		} else {
			p.inView = append(p.inView, pieces...)
		}
	}
	return nil
}

// fillFromLink takes from a link of ours what no flag has set, and returns the
// line of play that the link shows.
func (f *positionFlags) fillFromLink(query string) (line string, err error) {
	if query == "" {
		return "", nil
	}
	params, err := url.ParseQuery(query)
	if err != nil {
		return "", fmt.Errorf("the link is damaged: %w", err)
	}
	if v := params.Get("v"); v != "" && v != "1" {
		return "", fmt.Errorf("the link has version %q, and this program reads version 1", v)
	}
	if name := strings.ToLower(params.Get("rules")); name != "" && !f.variantGiven {
		if _, ok := mahjong.ParseVariant(name); !ok {
			return "", fmt.Errorf("the link has unknown rules %q", name)
		}
		f.variant = name
	}
	f.countMelds = f.countMelds || params.Get("count-melds") == "1"
	f.standardOnly = f.standardOnly || params.Get("standard-only") == "1"
	for name, texts := range map[string]*[]string{"dora": &f.dora, "discards": &f.discards, "seen": &f.seen} {
		if len(*texts) == 0 {
			*texts = params[name]
		}
	}
	return params.Get("line"), nil
}

// play makes a link's discards and draws in turn.
func (p *handPosition) play(line string) error {
	if line == "" {
		return nil
	}
	pieces, err := mahjong.ParseTiles(line, mahjong.Rules{Variant: mahjong.Judge}, mahjong.Counts{})
	if err != nil {
		return fmt.Errorf("the link's line: %w", pointAt(line, err))
	}
	for _, piece := range pieces {
		if p.Hand.Len()%3 == 1 {
			p.Position, p.drawsMade = p.Draw(piece), p.drawsMade+1
			continue
		}
		after, held := p.Discard(piece)
		if !held {
			return fmt.Errorf("the link's line discards %v, which the hand does not hold", piece)
		}
		p.inView = append(p.inView, mahjong.Piece{Tile: piece.Tile, Red: after.Hand.Reds != p.Hand.Reds})
		p.Position = after
	}
	return nil
}

// pointAt adds to an error in some tiles the text itself, with the place marked.
func pointAt(text string, err error) error {
	fault, ok := errors.AsType[*mahjong.Error](err)
	if !ok || fault.Column == 0 {
		return err
	}
	const context = 30
	before, at, after := printable(text[:fault.Start]), printable(text[fault.Start:fault.End]), printable(text[fault.End:])
	if len(before) > context {
		before = append([]rune("..."), before[len(before)-context:]...)
	}
	if len(at) > context {
		at, after = at[:context], []rune("...")
	} else if len(after) > context {
		after = append(after[:context], []rune("...")...)
	}
	return fmt.Errorf("%w\n  %s\n  %s%s", err, strings.TrimRight(string(before)+string(at)+string(after), " "),
		strings.Repeat(" ", displayWidth(before)), strings.Repeat("^", max(1, displayWidth(at))))
}

// printable keeps a user's text from steering the terminal.
func printable(text string) []rune {
	return []rune(strings.Map(func(c rune) rune {
		switch {
		case unicode.IsSpace(c):
			return ' '
		case unicode.In(c, unicode.Mn, unicode.Cf):
			return -1
		case !unicode.IsPrint(c):
			return unicode.ReplacementChar
		}
		return c
	}, text))
}

// displayWidth counts the CJK and full-width characters of the notations as two columns.
func displayWidth(text []rune) int {
	width := len(text)
	for _, c := range text {
		if c >= 0x2e80 && c <= 0xd7a3 || c >= '！' && c <= '｠' || c == '🀄' {
			width++
		}
	}
	return width
}
