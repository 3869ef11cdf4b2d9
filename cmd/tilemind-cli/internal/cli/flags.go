package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// ChoiceFlag adds a flag that takes one of a few words, in any case, and
// completes them in the shell. The first word is the default.
func ChoiceFlag(cmd *cobra.Command, value *string, name, usage string, words ...string) {
	*value = words[0]
	cmd.Flags().Var(choice{value, words}, name, usage+": "+OrList(words))
	// Registering fails only for a flag that is missing or already has a function.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}

type choice struct {
	value *string
	words []string
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return "string" }

func (c choice) Set(word string) error {
	i := slices.IndexFunc(c.words, func(w string) bool { return strings.EqualFold(w, word) })
	if i < 0 {
		return fmt.Errorf("choose %s", OrList(c.words))
	}
	*c.value = c.words[i]
	return nil
}

// decimalFlags makes each of cmd's whole-number flags decimal. Left to itself,
// pflag reads 010 as 8, and refuses other text in the words of package strconv.
func decimalFlags(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if flag.Value.Type() == "int" {
			flag.Value = decimal{flag.Value}
		}
	})
}

type decimal struct{ pflag.Value }

func (d decimal) Set(text string) error {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 32)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return errors.New("the number is out of range")
	case err != nil:
		return errors.New("give a whole number")
	}
	return d.Value.Set(strconv.FormatInt(n, 10))
}

// TimeLimit is a flag such as 30s or 10m. A bare number counts seconds.
type TimeLimit time.Duration

func (t *TimeLimit) Type() string { return "time" }

func (t *TimeLimit) String() string {
	if *t == 0 {
		return ""
	}
	return time.Duration(*t).String()
}

func (t *TimeLimit) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	limit, err := time.ParseDuration(text)
	if err != nil {
		return errors.New("give a time such as 30s, 10m or 1h")
	}
	*t = TimeLimit(limit)
	return nil
}

const maxMemory = 1 << 40

// ByteSize is a flag such as 512MB or 2GB. A bare number counts megabytes.
type ByteSize int64

func (b *ByteSize) Type() string { return "size" }

func (b *ByteSize) String() string {
	if *b%(1<<30) == 0 {
		return fmt.Sprintf("%dGB", *b>>30)
	}
	return fmt.Sprintf("%dMB", *b>>20)
}

func (b *ByteSize) Set(text string) error {
	digits := strings.TrimRight(text, "MGIBmgib ")
	unit := map[string]float64{"": 1 << 20, "m": 1 << 20, "mb": 1 << 20, "mib": 1 << 20, "g": 1 << 30, "gb": 1 << 30, "gib": 1 << 30}
	n, err := strconv.ParseFloat(digits, 64)
	n *= unit[strings.ToLower(strings.TrimSpace(text[len(digits):]))]
	if err != nil || !(n >= mastermind.MinMemory && n <= maxMemory) {
		return fmt.Errorf("give a size from %dMB to %dGB, such as 512MB", mastermind.MinMemory>>20, maxMemory>>30)
	}
	*b = ByteSize(n)
	return nil
}
