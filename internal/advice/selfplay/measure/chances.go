package main

import (
	"fmt"
	"math"

	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
)

const bands = 7 // of ten points of the chance to win; the last is open

// chances holds the predicted chances to win against the wins.
type chances struct {
	predicted, achieved [bands]ratio // of the full search

	// Of closed and of open hands that are not ready, with no riichi against them. Near ones are those that the full search gives an exchange.
	winsOverQuick, nearWinsOverQuick, nearFullOverQuick [2]ratio
}

func (c *chances) add(d *decision, won bool) {
	if d.full != nil && !d.full.Folds {
		band := min(int(10*d.full.Win), bands-1)
		c.predicted[band].add(d.full.Win, 1)
		c.achieved[band].count(won)
	}
	if d.Forced || d.Folds || d.Shanten == 0 || advice.Threat(&d.Table.State, d.Seat) > 0 {
		return
	}
	open := min(advice.CallsOf(&d.Table.Players[d.Seat]), 1)
	if open > 0 && d.Rough { // its ladder has no growth
		return
	}
	c.winsOverQuick[open].add(float64(advice.Index(won)), d.Win)
	if d.Shanten > advice.ExchangeShanten {
		return
	}
	c.nearWinsOverQuick[open].add(float64(advice.Index(won)), d.Win)
	if d.full != nil && !d.full.Folds {
		c.nearFullOverQuick[open].add(d.full.Win, d.Win)
	}
}

// growth moves the rates that were played with toward those at which the chances add up to the wins.
func (c *chances) growth(played [2][2]float64) (next [2][2]float64) {
	// About how fast the logarithm of the chances rises with the growth. It sets the pace, not where the steps end.
	const slope = 6
	for open := range 2 {
		shortfalls := [...]float64{
			outlook.OneExchange:   c.nearWinsOverQuick[open].value() / c.nearFullOverQuick[open].value(),
			outlook.ShortestPaths: c.winsOverQuick[open].value(),
		}
		for breadth, shortfall := range shortfalls {
			next[breadth][open] = max(0, played[breadth][open]+math.Log(shortfall)/slope)
		}
	}
	return next
}

func (c *chances) report() {
	for band, predicted := range c.predicted {
		if predicted.of > 0 {
			fmt.Printf("Predicted %4.1f%%, won %4.1f%% of %.0f\n", 100*predicted.value(), 100*c.achieved[band].value(), predicted.of)
		}
	}
}
