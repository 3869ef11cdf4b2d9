package treefile

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tilemind/tilemind/solver/mastermind"
)

// One column, from left to right:
//
//	( 1 1 2 3 ) ×1296 ──┬── 0,1 ──( …
//	|--- box ---|-count-|- reply -|
const (
	pegPitch      = 19
	boxPadding    = 3
	boxHeight     = 23
	replyWidth    = 42
	cornerRadius  = 7
	margin        = 24
	headingHeight = 104

	// Past this many nodes, codes are plain text: viewers crawl through so many pegs.
	maxNodesWithPegs = 6000

	inkColor, mutedColor, lineColor = "#1f2430", "#5b6272", "#aab1c0"
)

// pegFills are the colours of the pegs, as in the app.
var pegFills = [mastermind.MaxColors]string{
	"#cf3a2b", "#f6cb3c", "#2868cf", "#22853f", "#f6923a",
	"#8649bd", "#67d3e3", "#f7a3c6", "#ddd3b8", "#3b4248",
	"#b4dc52", "#8a5630", "#b8267e", "#0d7580", "#b9b1f5",
}

// fillLetters are their initials, for a game whose symbols name colours.
const fillLetters = "RYBGOPCSWKLNMTV"

// lightPegs are those that need a dark symbol.
var lightPegs = []int{2, 5, 7, 8, 9, 11, 15}

// WriteSVG draws the tree as a picture that needs no script, style or font file.
func WriteSVG(w io.Writer, s *mastermind.Strategy, d Drawing) error {
	l := layout{drawing: d}
	root := l.place(s.Tree, 0)
	svg := svgWriter{game: s.Problem.Game, out: bufio.NewWriter(w), withPegs: l.nodes <= maxNodesWithPegs}
	svg.boxWidth = s.Problem.Pegs*pegPitch + 2*boxPadding
	svg.countWidth = 18 + 7*len(fmt.Sprint(s.Secrets))
	svg.open(d.heading(s), l.columns*svg.columnWidth()-replyWidth, l.rows*rowHeight)
	if svg.withPegs {
		svg.definePegs(s.Problem.Game)
	}
	svg.printf(`<g transform="translate(%d %d)">`+"\n", margin, headingHeight+rowHeight/2)
	svg.printf(`<g fill="none" stroke="%s" stroke-linecap="round">`+"\n", lineColor)
	svg.walk(root, 0, svg.edges)
	svg.printf("</g>\n"+`<g font-size="11" fill="%s">`+"\n", mutedColor)
	svg.walk(root, 0, svg.labels)
	svg.printf("</g>\n"+`<g font-size="12" font-weight="bold" text-anchor="middle" fill="%s">`+"\n", inkColor)
	svg.walk(root, 0, svg.box)
	svg.printf("</g>\n</g>\n</svg>\n")
	return svg.out.Flush()
}

type svgWriter struct {
	game                 mastermind.Game
	out                  *bufio.Writer
	withPegs             bool
	boxWidth, countWidth int
}

func (s *svgWriter) printf(format string, args ...any) { fmt.Fprintf(s.out, format, args...) }

func (s *svgWriter) columnWidth() int { return s.boxWidth + s.countWidth + replyWidth }

func (s *svgWriter) walk(p placed, x int, draw func(p placed, x int)) {
	draw(p, x)
	for _, child := range p.children {
		s.walk(child, x+s.columnWidth(), draw)
	}
}

// open starts a picture that holds the heading and a tree of the given size.
func (s *svgWriter) open(heading [3]string, width, height int) {
	sizes := [3]int{18, 13, 11}
	escape := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	for i, line := range heading {
		width = max(width, textWidth(line, sizes[i]))
		heading[i] = escape.Replace(line)
	}
	width, height = width+2*margin, headingHeight+height+margin
	s.printf(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" `+
		`width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img" font-family="Helvetica, Arial, sans-serif">`+"\n", width, height)
	s.printf("<title>%s</title>\n<desc>%s</desc>\n", heading[0], heading[1])
	s.printf(`<rect width="%d" height="%d" fill="#fff"/>`+"\n", width, height)
	s.printf(`<text x="%d" y="40" font-size="%d" font-weight="bold" fill="%s">%s</text>`+"\n", margin, sizes[0], inkColor, heading[0])
	s.printf(`<text x="%d" y="63" font-size="%d" fill="%s">%s</text>`+"\n", margin, sizes[1], inkColor, heading[1])
	s.printf(`<text x="%d" y="83" font-size="%d" fill="%s">%s</text>`+"\n", margin, sizes[2], mutedColor, heading[2])
}

// textWidth estimates from above, taking three-byte characters as full width.
func textWidth(text string, fontSize int) int {
	hundredths := 0
	for _, r := range text {
		if utf8.RuneLen(r) >= 3 {
			hundredths += 100
		} else {
			hundredths += 56
		}
	}
	return hundredths * fontSize / 100
}

func (s *svgWriter) definePegs(game mastermind.Game) {
	s.printf("<defs>\n")
	for i, symbol := range []rune(game.Alphabet()) {
		if strings.Trim(strings.ToUpper(game.Alphabet()), fillLetters) == "" {
			i = strings.IndexRune(fillLetters, unicode.ToUpper(symbol))
		}
		ink := "#fff"
		if slices.Contains(lightPegs, i+1) {
			ink = inkColor
		}
		s.printf(`<g id="p%c"><circle r="8.5" fill="%s"/><text y="4.2" fill="%s">%[1]c</text></g>`+"\n", symbol, pegFills[i], ink)
	}
	if game.Blanks {
		s.printf(`<circle id="p%c" r="3" fill="%s"/>`+"\n", mastermind.Blank, lineColor)
	}
	s.printf("</defs>\n")
}

// edges draws a trunk with a rounded turn to each child, as heavy as its share of secrets.
func (s *svgWriter) edges(p placed, x int) {
	for _, child := range p.children {
		trunk, end := x+s.boxWidth+s.countWidth, x+s.columnWidth()
		bend := max(-cornerRadius, min((child.y-p.y)/2, cornerRadius))
		r := max(bend, -bend)
		s.printf(`<path stroke-width="%.1f" d="M%d %dH%dq%d 0 %d %dV%dq0 %d %d %dH%d"/>`+"\n",
			1+math.Log2(float64(child.Secrets))/4, x+s.boxWidth, p.y, trunk-r, r, r, bend, child.y-bend, bend, r, bend, end)
	}
}

func (s *svgWriter) labels(p placed, x int) {
	if p.Secrets > 1 {
		y := p.y + 4
		if len(p.children) > 0 {
			y = p.y - 5 // above the edge
		}
		s.printf(`<text x="%d" y="%d">×%d</text>`+"\n", x+s.boxWidth+4, y, p.Secrets)
	}
	for i, child := range p.children {
		s.printf(`<text x="%d" y="%d" font-size="12" fill="%s">%s</text>`+"\n",
			x+s.columnWidth()-replyWidth+15, child.y-5, inkColor, s.game.FormatReply(p.Branches[i].Reply))
	}
}

func (s *svgWriter) box(p placed, x int) {
	outline := `fill="#eef0f5" stroke="` + lineColor + `"`
	if !p.Wins {
		outline = `fill="#fff" stroke="` + mutedColor + `" stroke-dasharray="3 2"`
	}
	s.printf(`<g transform="translate(%d %d)"><rect y="%.1f" width="%d" height="%d" rx="%.1f" %s/>`,
		x, p.y, -boxHeight/2.0, s.boxWidth, boxHeight, boxHeight/2.0, outline)
	if s.withPegs {
		s.printf("<title>%s</title>", s.game.Format(p.Guess))
		for peg, symbol := range []rune(s.game.Format(p.Guess)) {
			s.printf(`<use xlink:href="#p%c" x="%.1f"/>`, symbol, float64(boxPadding+peg*pegPitch)+pegPitch/2.0)
		}
	} else {
		s.printf(`<text x="%d" y="4.2" letter-spacing="4">%s</text>`, s.boxWidth/2+2, s.game.Format(p.Guess))
	}
	s.printf("</g>\n")
}
