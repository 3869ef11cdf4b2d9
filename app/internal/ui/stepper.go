package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
)

// Stepper is a small whole number that is typed or stepped.
type Stepper struct {
	app.Compo
	Lang            i18n.Lang
	ID              string
	Label           string
	Value, Min, Max int
	OnChange        func(ctx app.Context, value int)
}

// Render draws the number between its two buttons.
func (s *Stepper) Render() app.UI {
	step := func(suffix string, icon Icon, label i18n.Message, by int, atEnd bool) app.UI {
		return &Button{
			ID: s.ID + suffix, Label: s.Lang.T(label, s.Label), Icon: icon, IconOnly: true, Look: Quiet, Disabled: atEnd, Repeats: true,
			OnClick: func(ctx app.Context) { s.OnChange(ctx, s.clamp(s.Value+by)) },
		}
	}
	return app.Div().Class("field").Body(
		app.Span().Class("field-label").Aria("hidden", "true").Text(s.Label),
		app.Div().Class("stepper").Body(
			step("-less", IconMinus, msgLess, -1, s.Value <= s.Min),
			&Input{ID: s.ID, Label: s.Label, HideLabel: true, Numeric: true, Value: strconv.Itoa(s.Value), OnCommit: s.commit},
			step("-more", IconPlus, msgMore, +1, s.Value >= s.Max),
		),
	)
}

func (s *Stepper) clamp(n int) int { return min(max(n, s.Min), s.Max) }

// commit waits for the whole number, since on the way to 10 lies 1. It makes the field show the number that counts.
func (s *Stepper) commit(ctx app.Context, text string) {
	n := s.Value
	if typed, err := parseNumber(text); err == nil {
		n = s.clamp(typed)
	}
	ctx.JSSrc().Set("value", strconv.Itoa(n))
	if n != s.Value {
		s.OnChange(ctx, n)
	}
}

// parseNumber also reads the full-width digits that input methods type.
func parseNumber(text string) (int, error) {
	return strconv.Atoi(strings.Map(func(r rune) rune {
		if '０' <= r && r <= '９' {
			return r - '０' + '0'
		}
		return r
	}, strings.TrimSpace(text)))
}
