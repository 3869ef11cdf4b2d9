package mahjongcmd

import (
	"math"
	"slices"

	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
)

// handJSON writes what was searched and, for 13 tiles, their outlook.
func (o *outlookReport) handJSON(j *jsonLine) {
	if o == nil {
		return
	}
	j.key("search").raw("{")
	j.key("draws").int(o.draws)
	j.key("goal").string(o.goal.String())
	j.key("breadth").string(o.scope.Breadth.String())
	j.key("too_far").bool(o.scope.TooFar)
	j.key("narrowed").bool(o.scope.Narrowed)
	j.key("hands").int(o.scope.Hands)
	j.key("unseen").int(o.scope.Unseen)
	j.raw("}")
	if o.discards == nil {
		o.outlookJSON(j, outlook.Discard{Figures: o.best})
	}
}

// discardJSON writes the outlook of a discard, or null if the search left it out.
func (o *outlookReport) discardJSON(j *jsonLine, t mahjong.Tile) {
	if o == nil {
		return
	}
	if place := o.place(t); place < len(o.discards) {
		o.outlookJSON(j, o.discards[place])
	} else {
		j.key("outlook").raw("null")
	}
}

func (o *outlookReport) outlookJSON(j *jsonLine, d outlook.Discard) {
	j.key("outlook").raw("{")
	j.figures(&d.Figures)
	if i := slices.IndexFunc(o.explained, func(e explanation) bool { return e.discard == d.Piece }); i >= 0 {
		j.forecast(&o.explained[i].Forecast)
	}
	j.raw("}")
}

func (j *jsonLine) figures(f *outlook.Figures) {
	j.key("tenpai").float(f.Tenpai)
	j.share(outlook.Share{Win: f.Win, Points: f.Points})
}

func (j *jsonLine) share(s outlook.Share) {
	j.key("win").float(s.Win)
	j.key("points").int(int(math.Round(s.Points)))
}

func (j *jsonLine) forecast(f *outlook.Forecast) {
	const mostWaits = 10 // a hand far from ready ends on thousands
	objects(j, "curve", f.Curve, j.figures)
	objects(j, "yaku", f.Yaku, func(y *outlook.YakuShare) {
		j.key("name").string(y.Yaku.String())
		j.share(y.Share)
	})
	objects(j, "waits", f.Waits[:min(len(f.Waits), mostWaits)], func(w *outlook.WaitShare) {
		j.key("tiles").string(w.Tiles.String())
		j.share(w.Share)
	})
}
