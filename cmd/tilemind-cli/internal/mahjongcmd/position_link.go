package mahjongcmd

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// isAppLink tells our links from Tenhou's, which hold a hand and nothing about the game.
func isAppLink(text string, in mahjong.Input) bool {
	address, _, _ := strings.Cut(text, "?")
	return in.Query != "" && !strings.Contains(strings.ToLower(address), "tenhou.net")
}

// readLink returns the parameters of a link in a version that we know.
func readLink(query string) (url.Values, error) {
	// Mail and chat programs often leave "&amp;" between parameters.
	link, err := url.ParseQuery(strings.ReplaceAll(query, "&amp;", "&"))
	if err != nil {
		return nil, fmt.Errorf("the link is damaged: %w", err)
	}
	if v := link.Get("v"); v != "" && v != "1" {
		return nil, fmt.Errorf("the link has version %.20q, and this program reads version 1", v)
	}
	return link, nil
}

func badLinkValue(link url.Values, name string) error {
	return fmt.Errorf("the link has a bad value for %s: %.20q", name, link.Get(name))
}

// fillFromLink takes from a link what no flag has set. As in the app, a link
// that names no rules goes by the notation of its hand.
func (f *positionFlags) fillFromLink(link url.Values, notation mahjong.Notation) error {
	switch name := strings.ToLower(link.Get("rules")); {
	case f.variantGiven:
	case name != "":
		if _, ok := mahjong.ParseVariant(name); !ok {
			return badLinkValue(link, "rules")
		}
		f.variant = name
	case notation == mahjong.JudgeNotation:
		f.variant = mahjong.Judge.String()
	}
	for _, option := range []struct {
		name string
		on   *bool
	}{{"count-melds", &f.countMelds}, {"standard-only", &f.standardOnly}} {
		switch link.Get(option.name) {
		case "1":
			*option.on = true
		case "", "0":
		default:
			return badLinkValue(link, option.name)
		}
	}
	if value := link.Get("norths"); value != "" && !f.northsGiven {
		norths, err := strconv.ParseUint(value, 10, 8)
		if f.norths = int(norths); err != nil || norths > copies {
			return badLinkValue(link, "norths")
		}
	}
	return nil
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
			p.Position, p.drawsMade, p.last = p.Draw(piece), p.drawsMade+1, piece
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

// setFromLink gives each flag that register defines the value of the link's
// parameter of that name, unless the command line has set the flag.
func setFromLink(link url.Values, given *pflag.FlagSet, register func(*pflag.FlagSet)) (err error) {
	var flags pflag.FlagSet
	register(&flags)
	flags.VisitAll(func(flag *pflag.Flag) {
		if value := link.Get(flag.Name); value != "" && !given.Changed(flag.Name) && flag.Value.Set(value) != nil {
			err = badLinkValue(link, flag.Name)
		}
	})
	return err
}
