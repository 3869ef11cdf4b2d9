package mahjongcmd

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/spf13/cobra"
	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

const (
	copies   = 4  // of each tile in a real set
	fullHand = 14 // tiles, with three for each meld
)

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
	norths    int             // set aside in sanma
	link      url.Values      // nil unless the hand came as a link of the app
	drawsMade int             // in the link's line
	last      mahjong.Piece   // the tile drawn last in that line, or else written last
}

func (f *positionFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	f.registerScoring(cmd, "riichi", "sanma", "judge")
	flags.StringArrayVar(&f.discards, "discards", nil, "your own discards, as `TILES`: they can make you furiten")
	flags.StringArrayVar(&f.seen, "seen", nil, "all other `TILES` in view: the others' discards and melds")
	flags.BoolVar(&f.countMelds, "count-melds", false, "count your melds toward the four copies of a tile, as M-League does")
	flags.BoolVar(&f.standardOnly, "standard-only", false, "leave out seven pairs and thirteen orphans")
}

// registerScoring defines the flags that bear on a score too.
func (f *positionFlags) registerScoring(cmd *cobra.Command, variants ...string) {
	cli.ChoiceFlag(cmd, &f.variant, "rules", "the rule set", variants...)
	cmd.Flags().IntVar(&f.norths, "norths", 0, "in sanma, you have set `N` north tiles aside")
	cmd.Flags().StringArrayVar(&f.dora, "dora", nil, "the dora indicators, as `TILES`")
}

// validate finds the faults of the flags alone, so that a batch does not repeat them for each line.
func (f *positionFlags) validate(cmd *cobra.Command) error {
	f.variantGiven, f.northsGiven = cmd.Flags().Changed("rules"), cmd.Flags().Changed("norths")
	if f.norths < 0 || f.norths > copies {
		return cli.UsageErrorf("--norths must be from 0 to %d", copies)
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
	if isAppLink(text, in) {
		if p.link, err = readLink(in.Query); err == nil {
			err = f.fillFromLink(p.link, in.Notation)
		}
		if err != nil {
			return p, err
		}
	}
	p.Hand = in.Hand
	if len(in.Pieces) > 0 {
		p.last = in.Pieces[len(in.Pieces)-1]
	}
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
		p.norths = f.norths
		p.Seen[mahjong.North] += uint8(f.norths)
	} else if f.northsGiven && f.norths > 0 {
		return p, &score.Error{Cause: score.NorthsOutsideSanma}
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
		if list.name != "dora" {
			p.inView = append(p.inView, pieces...)
		} else if p.dora = pieces; len(pieces) > score.MaxIndicators {
			return fmt.Errorf("%sdora: %w", source, &score.Error{Cause: score.TooManyIndicators, Count: score.MaxIndicators})
		}
	}
	return nil
}
