package mahjongcmd

import "github.com/tilemind/tilemind/solver/mahjong"

func (r *handReport) appendJSON(buffer []byte) []byte {
	j := &jsonLine{append(buffer, '{')}
	j.key("hand").string(r.hand.String())
	j.key("rules").string(r.board.Rules.Variant.String())
	j.key("shanten").int(r.Shanten)
	j.key("forms").raw("{")
	r.eachForm(func(form mahjong.Form, shanten int) { j.key(form.String()).int(shanten) })
	j.raw("}")
	switch {
	case r.brief:
	case r.Shanten < 0:
		objects(j, "splits", r.evaluator.Splits(&r.hand.Concealed), j.split)
	default:
		j.splitObject(r.evaluator.BestSplit(&r.hand.Concealed))
	}
	if r.Standing != nil {
		r.standingJSON(j, r.Standing)
	} else {
		objects(j, "discards", r.Choices, func(c *mahjong.Choice) { r.choiceJSON(j, c) })
	}
	r.outlook.handJSON(j)
	j.raw("}\n")
	return j.text
}

func (r *handReport) choiceJSON(j *jsonLine, c *mahjong.Choice) {
	j.key("tile").tile(c.Tile)
	j.key("shanten").int(c.Shanten)
	j.key("step_back").bool(c.StepBack)
	r.standingJSON(j, &c.Standing)
	r.outlook.discardJSON(j, c.Tile)
	if c.Prospects != nil {
		j.splitObject(r.splitAfter(c.Tile))
	}
}

func (r *handReport) standingJSON(j *jsonLine, s *mahjong.Standing) {
	j.key("ukeire").int(s.Ukeire)
	j.key("accepts").raw("[")
	for t := range s.Accepts.All() {
		j.key("").raw(`{"tile":`)
		j.tile(t)
		j.raw(`,"left":`)
		j.text = append(j.text, '0'+r.Left[t], '}')
	}
	j.raw("]")
	if s.NeedsFifth {
		j.key("needs_fifth_copy").bool(true)
	}
	if s.Shanten == 0 {
		j.key("wait").string(s.Shape.String())
		j.key("furiten").bool(s.Furiten)
		if !r.brief {
			objects(j, "readings", s.Readings, j.reading)
		}
	}
	if s.Prospects != nil {
		j.prospects(s.Prospects, s.Shanten)
	}
}

func (j *jsonLine) prospects(p *mahjong.Prospects, shanten int) {
	if shanten > 0 {
		j.key("next_ukeire").float(p.NextUkeire)
	}
	if shanten == 1 {
		j.key("good_wait_share").float(p.GoodShare)
	}
	objects(j, "improvements", p.Improvements, func(step *mahjong.Step) {
		j.key("tile").tile(step.Draw)
		j.key("left").int(step.Left)
		j.key("discard").tile(step.Discard)
		j.key("ukeire").int(step.Ukeire)
	})
}

func (j *jsonLine) reading(r *mahjong.Reading) {
	j.key("wait").string(r.Shape.String())
	j.key("tiles").raw("[")
	for t := range r.Waits.All() {
		j.key("").tile(t)
	}
	j.raw("]")
	j.split(&r.Split)
}

func (j *jsonLine) splitObject(s mahjong.Split) {
	j.key("split").raw("{")
	j.split(&s)
	j.raw("}")
}

func (j *jsonLine) split(s *mahjong.Split) {
	j.key("form").string(s.Form.String())
	objects(j, "groups", s.Groups, func(g *mahjong.Group) {
		j.key("kind").string(g.Kind.String())
		j.key("tiles").string(g.String())
	})
}
