package main

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// copies is how many of each tile a real set has.
const copies = 4

// positionFlags say what surrounds a hand. A link's parameters have the same names.
type positionFlags struct {
	variant                   string
	variantGiven, northsGiven bool
	norths                    int // set aside in sanma
	countMelds, standardOnly  bool
	dora, discards, seen      []string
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
	if f.northsGiven = cmd.Flags().Changed("norths"); f.northsGiven {
		f.norths, _ = strconv.Atoi(cmd.Flag("norths").Value.String())
	}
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
	if in.Query != "" {
		if p.link, err = readLink(in.Query); err == nil {
			err = f.fillFromLink(p.link, in.Notation)
		}
		if err != nil {
			return p, err
		}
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
	if p.Rules.Variant == mahjong.Sanma {
		p.Seen[mahjong.North] += uint8(min(max(f.norths, 0), copies))
	}
	return p, p.play(p.link.Get("line"))
}

// addTiles puts the tiles that lie outside the hand into the position.
func (f *positionFlags) addTiles(p *handPosition) error {
	visible := p.Hand.All()
	for _, list := range []struct {
		name  string
		texts []string
		into  *mahjong.Counts
	}{{"dora", f.dora, &p.Seen}, {"discards", f.discards, &p.Discarded}, {"seen", f.seen, &p.Seen}} {
		source, texts := "--", list.texts
		if len(texts) == 0 {
			source, texts = "the link's ", p.link[list.name]
		}
		if len(texts) == 0 {
			continue
		}
		text := strings.Join(texts, " ")
		pieces, err := mahjong.ParseTiles(text, p.Rules, visible)
		if err != nil {
			return fmt.Errorf("%s%s: %w", source, list.name, pointAt(text, err))
		}
		for _, piece := range pieces {
			// Only the judge's rules get past four copies, and there the rest change nothing.
			if visible[piece.Tile] <= copies {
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
