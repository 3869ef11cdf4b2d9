package treefile_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"slices"
	"testing"

	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

var formats = []struct {
	name  string
	write func(io.Writer, *mastermind.Strategy) error
}{
	{"rows", treefile.WriteRows},
	{"json", treefile.WriteJSON},
	{"dot", func(w io.Writer, s *mastermind.Strategy) error { return treefile.WriteDOT(w, s, treefile.Drawing{}) }},
	{"svg", func(w io.Writer, s *mastermind.Strategy) error { return treefile.WriteSVG(w, s, treefile.Drawing{}) }},
}

func TestAFailedWriteIsReturned(t *testing.T) {
	reader, writer := io.Pipe()
	reader.Close()
	for _, format := range formats {
		if err := format.write(writer, lowestFirst(t, 2, 2)); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s: got %v", format.name, err)
		}
	}
}

type drawFunc func(io.Writer, *mastermind.Strategy, treefile.Drawing) error

func draw(t testing.TB, write drawFunc, s *mastermind.Strategy, d treefile.Drawing) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := write(&out, s, d); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

type picture struct {
	Width   int      `xml:"width,attr"`
	Height  int      `xml:"height,attr"`
	Heading []string `xml:"text"`
	Boxes   []struct {
		Transform string `xml:"transform,attr"`
		Title     string `xml:"title"`
		Text      string `xml:"text"`
	} `xml:"g>g>g"`
}

func drawSVG(t *testing.T, s *mastermind.Strategy, d treefile.Drawing) picture {
	t.Helper()
	var p picture
	if err := xml.Unmarshal(draw(t, treefile.WriteSVG, s, d), &p); err != nil {
		t.Fatal(err)
	}
	return p
}

func TestSVGShowsEveryGuessInAPlaceOfItsOwn(t *testing.T) {
	sizes := [][2]int{{1, 1}, {1, 15}, {3, 4}, {4, 9}}
	if testing.Short() {
		sizes = sizes[:3]
	}
	for _, size := range sizes {
		s := lowestFirst(t, size[0], size[1])
		p := drawSVG(t, s, treefile.Drawing{})
		var codes []string
		lowest := map[int]int{} // the last box of each column
		for _, box := range p.Boxes {
			var x, y int
			if _, err := fmt.Sscanf(box.Transform, "translate(%d %d)", &x, &y); err != nil {
				t.Fatal(err)
			}
			if above, ok := lowest[x]; ok && y < above+24 || x+20*size[0] > p.Width || y+120 > p.Height {
				t.Fatalf("%v: the box at %d,%d overlaps another or the edge", size, x, y)
			}
			lowest[x] = y
			codes = append(codes, box.Title+box.Text)
		}
		slices.Sort(codes)
		if len(slices.Compact(codes)) != s.Secrets || len(lowest) != s.Depth {
			t.Errorf("%v: %d codes in %d columns, want %d in %d", size, len(codes), len(lowest), s.Secrets, s.Depth)
		}
	}
}

func TestLevelsCutADrawingShort(t *testing.T) {
	s, d := lowestFirst(t, 3, 4), treefile.Drawing{Levels: 2}
	edges := len(s.Tree.Branches)
	if got := len(drawSVG(t, s, d).Boxes); got != edges+1 {
		t.Errorf("SVG has %d nodes, want %d", got, edges+1)
	}
	if got := bytes.Count(draw(t, treefile.WriteDOT, s, d), []byte("->")); got != edges {
		t.Errorf("DOT has %d edges, want %d", got, edges)
	}
}

func TestOnlyAProvenTreeIsCalledOptimal(t *testing.T) {
	for want, known := range map[string]mastermind.Strategy{
		"not proven optimal":                         {},
		"not proven optimal, lower bound 7":          {LowerBound: 7},
		"by the knuth heuristic, not proven optimal": {LowerBound: 7, Method: mastermind.Knuth},
		"proven optimal":                             {LowerBound: 8, Proven: true},
	} {
		s := mustRead(t, version1).Strategy
		s.LowerBound, s.Method, s.Proven = known.LowerBound, known.Method, known.Proven
		if got := drawSVG(t, s, treefile.Drawing{}).Heading[1]; got != "8 guesses for 4 secrets: 2.000 on average, 3 at most in this tree; "+want {
			t.Errorf("got %q, want it to end with %q", got, want)
		}
	}
}

func TestAHeadingStaysText(t *testing.T) {
	const markup = `</text><script>&lt; ]]> "]; x->y \N 最善\`
	s, d := lowestFirst(t, 2, 2), treefile.Drawing{Title: markup, Figures: "a\x00b\nc", Legend: "\xFF\uFFFF."}
	if got, want := drawSVG(t, s, d).Heading, []string{markup, "a b c", "\uFFFD ."}; !slices.Equal(got, want) {
		t.Errorf("SVG heading %q, want %q", got, want)
	}
	dot := draw(t, treefile.WriteDOT, s, d)
	if want := `label="</text><script>&amp;lt; ]]> \"]; x->y \\N 最善\\\la b c\l`; !bytes.Contains(dot, []byte(want)) {
		t.Errorf("no %s in\n%s", want, dot)
	}
	t.Run("in Graphviz", func(t *testing.T) {
		if _, err := exec.LookPath("dot"); err != nil || testing.Short() {
			t.Skip("needs Graphviz")
		}
		graphviz := exec.Command("dot", "-Tsvg")
		graphviz.Stdin = bytes.NewReader(dot)
		out, err := graphviz.Output()
		var drawn struct {
			Heading []string `xml:"g>text"`
		}
		if err := errors.Join(err, xml.Unmarshal(out, &drawn)); err != nil || !slices.Contains(drawn.Heading, markup) {
			t.Errorf("heading %q, error %v", drawn.Heading, err)
		}
	})
}

func FuzzHeading(f *testing.F) {
	f.Add(`]]></text>&#0; \" \l`)
	s := lowestFirst(f, 1, 2)
	plain := draw(f, treefile.WriteDOT, s, treefile.Drawing{})
	outsideQuotes := func(dot []byte) string { return quoted.ReplaceAllString(string(dot), "") }
	f.Fuzz(func(t *testing.T, title string) {
		d := treefile.Drawing{Title: title}
		if p := drawSVG(t, s, d); len(p.Heading) != 3 || len(p.Boxes) != 2 {
			t.Errorf("the title changed the picture: %+v", p)
		}
		if dot := draw(t, treefile.WriteDOT, s, d); outsideQuotes(dot) != outsideQuotes(plain) {
			t.Errorf("the title left its quotes:\n%s", dot)
		}
	})
}

var quoted = regexp.MustCompile(`"(\\.|[^"\\])*"`)
