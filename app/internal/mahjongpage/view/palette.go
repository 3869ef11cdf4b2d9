package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/solver/mahjong"
)

func (e *entry) palette() app.UI {
	p := &e.Palette
	keys := &tile.Palette{Lang: e.Lang, Label: e.t(msgPalette), Usable: e.Usable(), OnPick: e.Pick}
	if e.Rules.Variant != mahjong.Judge {
		keys.Left = new(e.Left())
	}
	if e.Analysis != nil && e.MustDraw() && e.Whole() && p.FillsHand() {
		keys.Wanted = e.Analysis.Standing.Accepts
	}
	fold := &ui.Control{Tool: ui.Tool{Do: func() { p.Folded = !p.Folded }, Draw: func() app.HTMLButton {
		return app.Button().Class("mj-fold").Aria("label", e.t(msgPalette)).Aria("expanded", !p.Folded).Body(ui.IconChevron.UI())
	}}}
	palette := app.Div().ID("mj-palette").Body(
		app.Div().Class("mj-targets").Body(e.targets(), fold),
		app.Div().Class("mj-drawer").Body(ui.Slot(e.tray()), keys),
	)
	if p.Folded {
		palette.Class("folded")
	}
	return palette
}

// targets chooses where the palette's tiles go.
func (e *entry) targets() app.UI {
	p := &e.Palette
	target := func(id, name string, count int, on bool, aim func()) ui.Tool {
		return ui.Tool{Do: aim, Draw: func() app.HTMLButton {
			return app.Button().ID("mj-aim-"+id).Aria("pressed", on).Body(app.Text(name), ui.When(count > 0, func() app.UI { return app.Small().Text(count) }))
		}}
	}
	tools := []ui.Tool{
		target("hand", e.t(msgZones[study.Hand]), 0, p.FillsHand(), func() { p.Aim(study.Hand) }),
		target("meld", e.t(msgMeld), len(e.Own().Melds), p.Melding && p.Zone == study.Hand, func() { p.AimMeld(p.Meld) }),
	}
	for _, z := range study.Zones()[1:] {
		count := len(e.Tiles(z))
		if z != study.Ura || count > 0 || p.Zone == z || e.InRiichi() || e.State.Switches.Has(study.DoubleRiichi) {
			tools = append(tools, target(z.Param(), e.t(msgZones[z]), count, p.Zone == z, func() { p.Aim(z) }))
		}
	}
	if _, isRiver := p.Zone.Side(); e.Rules.Variant != mahjong.Judge {
		tools = append(tools, target("others", e.t(msgOthers), 0, isRiver, func() { p.Aim(study.River(p.Side)) }))
	}
	return &ui.Toolbar{Class: "mj-choices", Label: e.t(msgTargets), Tools: tools}
}

// tray shows what the chosen zone holds, or the kinds of meld.
func (e *entry) tray() app.UI {
	z := e.Palette.Zone
	switch side, isRiver := z.Side(); {
	case isRiver:
		return e.opponentTray(side)
	case e.Palette.Melding:
		return e.meldKinds()
	case z == study.Hand:
		return nil
	case len(e.Tiles(z)) == 0:
		return app.Div().Class("mj-tray").Body(ui.Muted(e.t(msgZoneHints[z])))
	}
	var tools []ui.Tool
	for _, p := range e.Tiles(z) {
		tools = append(tools, ui.Tool{
			Do: func() { e.TakeOut(z, e.Remove(z, p)) }, Draw: func() app.HTMLButton { return tile.Button(p, e.t(msgRemove, e.name(p))) },
		})
	}
	return &ui.Toolbar{Class: "mj-tray", Label: e.t(msgZones[z]), Tools: tools}
}

func (e *entry) meldKinds() app.UI {
	p, hint := &e.Palette, msgMeldHint
	if p.Meld == mahjong.Chi {
		hint = msgChiHint
	}
	var tools []ui.Tool
	for kind := mahjong.Chi; kind <= mahjong.ClosedKan; kind++ {
		if kind != mahjong.Chi || e.Rules.Variant != mahjong.Sanma {
			tools = append(tools, ui.Chip(tile.MeldName(e.Lang, kind), kind == p.Meld, func() { p.AimMeld(kind) }))
		}
	}
	if !e.Rules.NoRedFives {
		tools = append(tools, ui.Chip(e.t(msgWithRed), p.Red, func() { p.Red = !p.Red }))
	}
	return app.Div().Class("mj-drawer").Body(&ui.Toolbar{Class: "mj-tray", Label: e.t(msgMeld), Tools: tools}, ui.Muted(e.t(hint)))
}
