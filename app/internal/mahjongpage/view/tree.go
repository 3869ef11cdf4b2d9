package view

import (
	"slices"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mahjongjob"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	h "github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/app/internal/tree"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// The tree runs discard → draw → discard down to the winning tile. A node's ID
// is its move, so a path is a line.

// Moves returns the line that a path of the tree stands for.
func Moves(path tree.Path) []mahjong.Piece {
	moves := make([]mahjong.Piece, len(path))
	for i, id := range path {
		moves[i], _ = mahjong.ParseTile(id)
	}
	return moves
}

// TreeLabel names the tree for screen readers.
func (s *Screen) TreeLabel() string { return s.t(msgTreeLabel) }

// Root returns the node of the board's own hand.
func (s *Screen) Root() tree.Node {
	text := s.shanten(s.Analysis.Shanten)
	if st := s.Analysis.Standing; st != nil {
		text = s.standing(*st)
	}
	return s.node(nil, "", "", text, "")
}

// Children returns the moves that follow a line, and the lines among them whose
// figures the worker has yet to give. Only the root lists discards that step back.
func (s *Screen) Children(line []mahjong.Piece) (nodes []tree.Node, unknown []mahjongjob.Line) {
	at, ok := s.After(line...)
	if !ok {
		return nil, nil
	}
	a := *s.Analysis // in the table's own order
	if len(line) > 0 {
		a = at.Rank()
	}
	add := func(move mahjong.Piece, draw func([]mahjong.Piece) tree.Node) {
		longer := append(slices.Clip(line), move)
		node := draw(longer)
		if nodes = append(nodes, node); !node.Leaf && s.HasOutlook() {
			unknown = append(unknown, mahjongjob.LineOf(longer...))
		}
	}
	for _, c := range a.Choices {
		if len(line) == 0 || !c.StepBack {
			add(at.Spare(c.Tile), func(line []mahjong.Piece) tree.Node { return s.discardNode(line, c) })
		}
	}
	if a.Standing != nil {
		for t := range (a.Standing.Accepts & at.Available()).All() {
			add(at.Drawn(t), func(line []mahjong.Piece) tree.Node { return s.drawNode(line, at, a) })
		}
	}
	if r := s.answered(); r != nil {
		unknown = slices.DeleteFunc(unknown, func(l mahjongjob.Line) bool { _, asked := r.Figures[l]; return asked })
	}
	return nodes, unknown
}

func (s *Screen) discardNode(line []mahjong.Piece, c mahjong.Choice) tree.Node {
	piece := line[len(line)-1]
	text, waits := s.standing(c.Standing), h.HTML("")
	switch {
	case c.StepBack:
		text += " · " + s.t(msgGrades[study.Backward])
	case c.Furiten:
		text += " · " + s.t(msgFuriten)
	}
	if c.Shanten == 0 {
		waits = h.Span("tiles", tile.Faces(tile.Plain(c.Accepts)...))
	}
	node := s.node(line, h.Span("mj-edge", s.text(msgDiscardEdge), tile.Faces(piece)), s.t(msgDiscard, s.name(piece)), text, waits)
	if node.Weight = 1; !c.StepBack {
		node.Weight += float64(c.Ukeire)
	}
	return node
}

func (s *Screen) drawNode(line []mahjong.Piece, before study.Position, a mahjong.Analysis) tree.Node {
	piece := line[len(line)-1]
	left := int(a.Left[piece.Tile])
	edge := h.Span("mj-edge mj-edge-draw", s.text(msgDrawHead), tile.Faces(piece), h.Tag("small", "").Text("×"+number(left)))
	move := s.t(msgDrawLeft, s.name(piece), left)
	var node tree.Node
	if a.Shanten == 0 {
		text := s.winText(before, piece)
		node = tree.Node{ID: piece.String(), Edge: edge, Body: h.Span("mj-node mj-node-won", strong(text)), Label: move + ". " + text, Leaf: true}
	} else {
		node = s.node(line, edge, move, s.shanten(a.Shanten-1), "")
	}
	node.Weight = float64(max(left, 1))
	return node
}

func (s *Screen) winText(ready study.Position, win mahjong.Piece) string {
	if !s.Scorable() {
		return s.t(msgTsumoWin)
	}
	switch v := s.WaitValue(ready, win, true); {
	case v.Err == nil:
		return s.t(msgTsumoWin) + " " + s.t(msgPoints, v.Total)
	case hasNoYaku(v):
		return s.t(msgCompleteNoYaku)
	}
	return s.t(msgComplete)
}

// node gives a node its text, and the outlook's figures once they are known.
func (s *Screen) node(line []mahjong.Piece, edge h.HTML, move, text string, waits h.HTML) tree.Node {
	node := tree.Node{Edge: edge, Label: text, Weight: 1}
	if len(line) > 0 {
		node.ID, node.Label = line[len(line)-1].String(), move+". "+text
	}
	var figures h.HTML
	if s.Outlook.Running {
		figures = h.Tag("small", "").Text("…")
	}
	if r := s.answered(); r != nil {
		f, asked := r.Figures[mahjongjob.LineOf(line...)]
		if len(line) == 0 {
			f = &r.Best
		}
		switch {
		case f != nil:
			figures = h.Tag("small", "").Text(s.t(msgNodeFigures, wholeChance(f.Tenpai), chance(f.Win), points(f.Points)))
			node.Label += ". " + s.figuresText(*f)
		case asked:
			figures = h.Tag("small", "").Text(s.t(msgNotSearched))
		default:
			figures = h.Tag("small", "").Text("…")
		}
	}
	node.Body = h.Span("mj-node", h.Span("", strong(text), waits), figures)
	return node
}

// selectedNode shows the hand at the tree's selected node, with a way to go there.
func (s *Screen) selectedNode() h.HTML {
	if s.Showing() != study.Tree {
		return ""
	}
	at, ok := s.After(s.Selected...)
	if !ok || len(s.Selected) == 0 {
		return muted(s.t(msgTreeHint))
	}
	play := button("button button-primary", Play.With(mahjong.MPSZ.Format(s.Selected...))).Attr("id", "mj-play-line")
	return card("", s.split(at, at.Splits()[0]), h.Div("row", play.Text(s.t(msgPlayLine))))
}

var (
	msgTreeLabel = i18n.Message{En: "Discards and draws down to the win", Zh: "直到和牌的切牌与摸牌", Ja: "和了までの打牌とツモ"}
	msgTreeHint  = i18n.Message{
		En: "Open a discard to see its useful draws, and a draw to see the discards that follow.",
		Zh: "展开切牌可看它的有效牌，展开摸牌可看之后的切法。",
		Ja: "打牌を開くと有効牌が、ツモを開くと次の打牌が見られます。",
	}
	msgDiscardEdge = i18n.Message{En: "Discard", Zh: "打", Ja: "打"}
	msgPlayLine    = i18n.Message{En: "Play this line", Zh: "推演到这里", Ja: "ここまで進める"}
	msgNodeFigures = i18n.Message{En: "Tenpai {0} · Win {1} · {2} pts", Zh: "听牌 {0} · 和牌 {1} · {2} 点", Ja: "聴牌 {0} · 和了 {1} · {2}点"}
	msgNotSearched = i18n.Message{En: "Outside the outlook's search", Zh: "不在展望的搜索范围内", Ja: "見通しの探索範囲外"}
)
