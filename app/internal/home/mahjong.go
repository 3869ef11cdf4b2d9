package home

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// sampleHands can each be made ready in at least three ways.
func sampleHands() []string {
	return []string{"3334567m456p5678s", "234m4556678p2345s", "2345m456p2223456s", "456m2234p3455678s"}
}

const discardsShown = 3

// readyDiscards returns a hand and the discards that make it ready, best first.
func readyDiscards(text string) (mahjong.Hand, []mahjong.Discard, error) {
	hand, err := mahjong.ParseHand(text, mahjong.Rules{})
	if err != nil {
		return hand, nil, err
	}
	discards := mahjong.NewEvaluator(mahjong.Rules{}).Discards(nil, &hand.Concealed, nil)
	discards = slices.DeleteFunc(discards, func(d mahjong.Discard) bool { return d.Shanten > 0 })
	slices.SortStableFunc(discards, func(a, b mahjong.Discard) int { return cmp.Compare(b.Ukeire, a.Ukeire) })
	return hand, discards[:min(len(discards), discardsShown)], nil
}

func (p *page) mahjongCard() app.UI {
	text := sampleHands()[p.hand]
	return p.card(solver{
		name: "mahjong", path: "/mahjong", query: "q=" + text,
		title: msgMahjong, about: msgMahjongAbout, open: msgMahjongOpen,
		another: &ui.Button{Label: p.Env.T(msgAnotherHand), OnClick: p.nextHand},
		table:   p.mahjongTable(text),
		examples: []example{
			{msgNineGates, "q=1112345678999p"},
			{msgWinning, "q=234m567p23467888s"},
			{msgPractice, "deal=7"},
		},
	})
}

func (p *page) nextHand(app.Context) {
	p.hand = (p.hand + 1) % len(sampleHands())
	if _, discards, _ := readyDiscards(sampleHands()[p.hand]); len(discards) > 0 {
		p.Env.Announce(p.Env.T(msgBestDiscard, tile.Name(p.Env.Lang, mahjong.Piece{Tile: discards[0].Tile}), discards[0].Ukeire))
	}
}

func (p *page) mahjongTable(text string) []app.UI {
	hand, discards, err := readyDiscards(text)
	if err != nil {
		return nil
	}
	lang := p.Env.Lang
	rows := make([]app.UI, len(discards))
	for i, d := range discards {
		rows[i] = app.Li().DataSet("best", d.Ukeire == discards[0].Ukeire).Body(
			app.Span().Class("muted").Text(lang.T(msgDiscard)),
			tile.Row(lang, mahjong.Piece{Tile: d.Tile}),
			app.Span().Class("muted").Text(lang.T(msgWaits)),
			tile.Row(lang, tile.Plain(d.Accepts)...),
			app.Span().Class("home-count").Text(lang.T(msgTilesLeft, d.Ukeire)),
		)
	}
	return []app.UI{
		app.Div().Class("home-hand").Body(tile.Row(lang, hand.Pieces()...)),
		app.Ol().Class("home-rows home-discards").Body(rows...),
	}
}
