package cli

import (
	"strings"

	"github.com/spf13/cobra"
)

// ListFlag adds a flag whose value is a list of words. Given again, it adds to the list.
func ListFlag(cmd *cobra.Command, text *string, name, usage string) {
	cmd.Flags().Var((*list)(text), name, usage)
}

type list string

func (l *list) String() string { return string(*l) }
func (l *list) Type() string   { return "list" }

func (l *list) Set(words string) error {
	*l = list(strings.TrimSpace(string(*l) + " " + words))
	return nil
}

// refuseSplitLists refuses "HAND --seen 9m 1p", in which the 1p would silently join the other arguments.
func refuseSplitLists(cmd *cobra.Command, line []string) {
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		for i, word := range line {
			name, value, joined := strings.Cut(strings.TrimPrefix(word, "--"), "=")
			flag, rest := cmd.Flags().Lookup(name), line[i+1:]
			if flag == nil || flag.Value.Type() != "list" || len(args) < 2 || !strings.HasPrefix(word, "--") {
				continue
			}
			if !joined && len(rest) > 0 {
				value, rest = rest[0], rest[1:]
			}
			if len(rest) > 0 && !strings.HasPrefix(rest[0], "-") {
				return UsageErrorf("%q could belong to --%s or to the hand: write the flag's tiles as one word, as in --%s %q",
					rest[0], name, name, value+rest[0])
			}
		}
		return nil
	}
}
