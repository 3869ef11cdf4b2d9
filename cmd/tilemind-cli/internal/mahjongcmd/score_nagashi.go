package mahjongcmd

import (
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// scoreNagashi pays for a river, so it has no hand, and only the seat and the rule set matter.
func (c *scoreCommand) scoreNagashi(cmd *cobra.Command) (err error) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if name := flag.Name; name != "nagashi" && name != "seat" && name != "rules" && name != "json" {
			err = cli.UsageErrorf("--%s does not count in a nagashi mangan", name)
		}
	})
	seat, rules := c.table.given.Seat, score.Rules{Sanma: c.table.given.Rules == mahjong.Sanma.String()}
	if rules.Sanma && seat == score.North {
		err = &score.Error{Cause: score.NoSuchWind}
	}
	if err != nil {
		return err
	}
	r, out := score.NagashiMangan(seat, rules), cmd.OutOrStdout()
	if c.asJSON {
		j := &jsonLine{[]byte("{")}
		j.key("points").int(r.Points)
		j.key("total").int(r.Total)
		j.key("limit").string(r.Limit.String())
		j.payments(r.Payments)
		fmt.Fprintf(out, "%s}\n", j.text)
		return nil
	}
	fmt.Fprintf(out, "Nagashi mangan: %d points.\n%s", r.Points, paymentsText(&r))
	return nil
}
