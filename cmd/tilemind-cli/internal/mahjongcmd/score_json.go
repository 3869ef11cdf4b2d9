package mahjongcmd

import "github.com/tilemind/tilemind/solver/mahjong/score"

func waitsJSON(waits []waitValue) []byte {
	j := &jsonLine{[]byte("{")}
	objects(j, "waits", waits, func(w *waitValue) {
		j.key("tile").tile(w.tile)
		j.key("ron").raw("{")
		j.value(&w.ron)
		j.raw("}")
		j.key("tsumo").raw("{")
		j.value(&w.tsumo)
		j.raw("}")
	})
	return append(j.text, '}')
}

// value writes the members of a result. The zero result is a hand that does not win.
func (j *jsonLine) value(r *score.Result) {
	if r.Yakuman > 0 {
		j.key("yakuman").int(r.Yakuman)
	} else {
		j.key("han").int(r.Han)
		j.key("fu").int(r.Fu)
	}
	j.key("points").int(r.Points)
	j.key("total").int(r.Total)
	j.key("yaku").raw("{")
	for _, y := range r.Yaku {
		j.key(y.Yaku.String()).int(y.Han)
	}
	j.raw("}")
	if len(r.Yaku) == 0 {
		return
	}
	if r.Limit != score.NoLimit {
		j.key("limit").string(r.Limit.String())
	}
	objects(j, "fu_items", r.FuItems, func(f *score.FuItem) {
		j.key("reason").string(f.Reason.String())
		if f.Reason.HasTile() {
			j.key("tile").tile(f.Tile)
		}
		j.key("fu").int(f.Fu)
	})
	j.payments(r.Payments)
	j.key("wait").string(r.Wait.String())
	j.splitObject(r.Split)
}

func (j *jsonLine) payments(payments []score.Payment) {
	objects(j, "payments", payments, func(p *score.Payment) {
		j.key("from").string(p.From.String())
		j.key("players").int(p.Players)
		j.key("points").int(p.Points)
		j.key("honba").int(p.Honba)
	})
}
