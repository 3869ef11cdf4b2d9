package mahjongcmd

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/pflag"
	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// validate finds the faults of the flags alone, so that a batch does not repeat them for each line.
func (f *tableFlags) validate() error {
	if f.given.Norths < 0 || f.given.Norths > table.Copies {
		return cli.UsageErrorf("--norths must be from 0 to %d", table.Copies)
	}
	b := study.Open(f.given)
	if b.Problem != nil && b.Problem.Conflict != 0 { // the hand or a link may settle it
		return nil
	}
	return f.explain(b)
}

// open returns the board of a hand, or of a link. Flags take the place of a link's parameters.
func (f *tableFlags) open(text string) (*study.Board, error) {
	s := f.given
	s.Texts[study.Hand] = text
	if query, isLink := study.LinkQuery(text); isLink {
		var err error
		s, err = f.readLink(query)
		if err != nil {
			return nil, err
		}
	}
	b := study.Open(s)
	if f.given.Norths > 0 && b.Rules.Variant != mahjong.Sanma {
		return nil, &score.Error{Cause: score.NorthsOutsideSanma}
	}
	return b, f.explain(b)
}

func (f *tableFlags) readLink(query string) (s study.State, err error) {
	s, faults := study.Read(query)
	if len(faults) > 0 {
		return s, fmt.Errorf([...]string{
			study.BadValue:     "the link has a bad value for %[1]s: %[2]q",
			study.TooLong:      "the link's %[1]s is too long",
			study.Repeated:     "the link gives %[1]s twice, the second time as %[2]q",
			study.NewerVersion: "the link has version %[2]q, and this program reads version 1",
		}[faults[0].Kind], faults[0].Param, faults[0].Value)
	}
	if s.Texts[study.Hand] == "" && s.Deal == 0 {
		return s, &mahjong.Error{Cause: mahjong.BadLink}
	}
	f.cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if param := cmp.Or(paramOfFlag[flag.Name], flag.Name); flag.Changed && !s.Take(param, f.given) {
			err = cli.UsageErrorf("--%s is out of range", flag.Name)
		}
	})
	return s, err
}

// paramOfFlag lists the flags that are not named as in a link. A link's draws count from the start of its line.
var paramOfFlag = map[string]string{"tsumo": study.Ron.Param(), "draws": "none"}

// explain returns a board's problem as an error that names its place.
func (f *tableFlags) explain(b *study.Board) error {
	p := b.Problem
	switch {
	case p == nil:
		return nil
	case p.Conflict != 0 && p.Zone == study.Hand:
		return errors.New(p.Conflict.String())
	case p.Conflict != 0:
		return fmt.Errorf("%s: %v", p.Zone.Param(), p.Conflict)
	case p.Err == nil && p.InCall:
		return fmt.Errorf("the tile to call: %v", p.Broken)
	case p.Err == nil:
		return fmt.Errorf("the link's line: move %d: %v", p.Step, p.Broken)
	case p.InCall:
		return fmt.Errorf("the tile to call: %w", pointAt(b.State.Call, p.Err))
	case p.InLine:
		return fmt.Errorf("the link's line: %w", pointAt(b.State.Line, p.Err))
	}
	text := b.State.Texts[p.Zone]
	if p.Zone == study.Hand {
		if in, _ := mahjong.Parse(text); p.Err.Cause == mahjong.FifthCopy && in.Notation == mahjong.JudgeNotation {
			return pointAt(text, fmt.Errorf("%w (--rules judge allows more)", p.Err))
		}
		return pointAt(text, p.Err)
	}
	source := "the link's "
	if f.cmd.Flags().Changed(p.Zone.Param()) {
		source = "--"
	}
	return fmt.Errorf("%s%s: %w", source, p.Zone.Param(), pointAt(text, p.Err))
}
