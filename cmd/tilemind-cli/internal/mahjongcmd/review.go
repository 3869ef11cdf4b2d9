package mahjongcmd

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/internal/gamelog"
	"github.com/tilemind/tilemind/internal/review"
	"github.com/tilemind/tilemind/internal/table"
)

type reviewCommand struct {
	player      int
	name        string
	all, asJSON bool
}

// A reviewed is one log, with one player's decisions unless seat is [table.NoSeat].
type reviewed struct {
	*gamelog.Game
	file      string
	seat      table.Seat
	decisions []review.Decision
}

func (r *reviewed) view(d *review.Decision) table.View {
	return r.Hands[d.Hand].At(d.Step).View(r.seat)
}

// Review returns the review command.
func Review() *cobra.Command {
	var c reviewCommand
	cmd := &cobra.Command{
		Use:   "review FILE...",
		Short: "Replay a finished game, and grade one player's decisions",
		Long: `Replay finished games of four or three players: check every move, score every
win, and list the players and the results. With --player or --name, also give
the best move, the points lost and the reason for that player's decisions.

FILE is mjlog XML, tenhou.net/6 JSON or mjai lines, plain or gzip, or a link that
has #json= in it. Nothing is fetched. Several files are summed up.

The values are estimates of points in one hand, and leave out placement.
A cut or impossible log is reviewed up to its fault, and the exit code is 2.`,
		Example: `  tilemind-cli review game.mjlog
  tilemind-cli review game.json --player 2
  tilemind-cli review monday.mjlog tuesday.mjlog --name Ann`,
		Args: cobra.MinimumNArgs(1),
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.IntVar(&c.player, "player", 0, "grade player `N`, from 0 to 3, where 0 deals first")
	flags.StringVar(&c.name, "name", "", "grade the player of this `NAME`, whatever the seat")
	flags.BoolVar(&c.all, "all", false, "list every decision, and not only the mistakes")
	flags.BoolVar(&c.asJSON, "json", false, "write one JSON object a file")
	return cmd
}

func (c *reviewCommand) run(cmd *cobra.Command, files []string) error {
	switch changed := cmd.Flags().Changed; {
	case changed("player") && changed("name"):
		return cli.UsageErrorf("give --player or --name, not both")
	case c.player < 0 || c.player > 3:
		return cli.UsageErrorf("--player must be from 0 to 3")
	case c.all && !changed("player") && !changed("name"):
		return cli.UsageErrorf("--all needs --player or --name")
	}
	out := cmd.OutOrStdout()
	var total review.Summary
	var failed error
	graded := 0
	for _, file := range files {
		r, err := c.open(cmd, file)
		if err == nil {
			c.write(cmd, r, len(files) > 1)
			total.Add(r.decisions)
			graded += min(len(r.decisions), 1)
			if r.Fault != nil {
				err = fmt.Errorf("%s: %w", r.file, r.Fault)
			}
		}
		if err != nil {
			failed = cli.ExitCode(cli.Report(cmd.ErrOrStderr(), cmd, err))
		}
	}
	switch {
	case len(files) == 1 || graded == 0:
	case c.asJSON:
		return cmp.Or(json.NewEncoder(out).Encode(totalJSON{reviewVersion, graded, summaryJSONOf(&total)}), failed)
	default:
		fmt.Fprintf(out, "In %s\n%s", cli.CountOf(graded, "game", "games"), summaryText(&total))
	}
	return failed
}

func (c *reviewCommand) write(cmd *cobra.Command, r *reviewed, several bool) {
	out := cmd.OutOrStdout()
	switch {
	case c.asJSON:
		_ = json.NewEncoder(out).Encode(reviewJSONOf(r)) // the output remembers its error
	case several:
		fmt.Fprintln(out, reviewText(r, c.all))
	default:
		fmt.Fprint(out, reviewText(r, c.all))
	}
}

// open replays one log, and grades the chosen player.
func (c *reviewCommand) open(cmd *cobra.Command, file string) (r *reviewed, err error) {
	r = &reviewed{file: file, seat: table.NoSeat}
	input, err := cli.OpenInput(cmd, file)
	switch {
	case err == nil:
		defer input.Close()
		r.Game, err = gamelog.Read(input)
		if err != nil {
			return nil, input.NameIn(err)
		}
	case gamelog.IsLink(file):
		r.file = "the link"
		r.Game, err = gamelog.Read(strings.NewReader(file))
		if err != nil {
			return nil, err
		}
	default:
		return nil, err
	}
	if file == cli.StandardInput {
		r.file = "standard input"
	}
	r.seat, err = c.seatIn(cmd, r.Names)
	if err == nil && r.seat != table.NoSeat {
		line := cli.NewProgressLine(cmd)
		defer line.Clear()
		moments := review.Moments(r.Game, r.seat)
		r.decisions, err = review.GradeAll(cmd.Context(), moments, func(done int) {
			if line.Visible() {
				line.Show(time.Now(), fmt.Sprintf("%d of %d decisions", done, len(moments)))
			}
		})
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.file, err)
	}
	return r, nil
}

func (c *reviewCommand) seatIn(cmd *cobra.Command, names []string) (table.Seat, error) {
	switch seat, changed := slices.Index(names, c.name), cmd.Flags().Changed; {
	case changed("player") && c.player >= len(names):
		return table.NoSeat, errors.New("this game has three players: --player must be from 0 to 2")
	case changed("player"):
		return table.Seat(c.player), nil
	case !changed("name"):
		return table.NoSeat, nil
	case seat < 0:
		return table.NoSeat, fmt.Errorf("no player is named %q: the names are %q", c.name, names)
	case slices.Contains(names[seat+1:], c.name):
		return table.NoSeat, fmt.Errorf("several players are named %q: choose one with --player", c.name)
	default:
		return table.Seat(seat), nil
	}
}
