package textfile_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/tilemind/tilemind/solver/textfile"
	"pgregory.net/rapid"
)

func ExampleReader() {
	r := textfile.NewReader(strings.NewReader("\uFEFFone\r\ntwo\rthree"))
	for {
		line, err := r.Next()
		if err != nil {
			break
		}
		fmt.Printf("%d %s\n", r.Line(), line)
	}
	// Output:
	// 1 one
	// 2 two
	// 3 three
}

// readAll lists every line, with the error's text in place of a refused one.
func readAll(src io.Reader) []string {
	var lines []string
	for r := textfile.NewReader(src); ; {
		line, err := r.Next()
		if err == io.EOF {
			return lines
		}
		if err == nil {
			lines = append(lines, string(line))
			continue
		}
		lines = append(lines, err.Error())
		if _, ok := errors.AsType[*textfile.Error](err); !ok {
			return lines
		}
	}
}

func asUTF16(order binary.AppendByteOrder, text string) string {
	var b []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		b = order.AppendUint16(b, unit)
	}
	return string(b)
}

var encodings = []func(string) string{
	func(s string) string { return s },
	func(s string) string { return "\uFEFF" + s },
	func(s string) string { return asUTF16(binary.LittleEndian, "\uFEFF"+s) },
	func(s string) string { return asUTF16(binary.BigEndian, "\uFEFF"+s) },
	func(s string) string { return asUTF16(binary.LittleEndian, s) },
	func(s string) string { return asUTF16(binary.BigEndian, s) },
}

func TestEveryWayOfSavingGivesTheSameLines(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		middle := rapid.SliceOf(rapid.StringOf(rapid.RuneFrom([]rune("1m \t萬🀄é")))).Draw(t, "lines")
		want := slices.Concat([]string{"first"}, middle, []string{"last"})
		end := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "end")
		text := strings.Join(want, end) + rapid.SampledFrom([]string{"", end}).Draw(t, "final")
		encoding := rapid.IntRange(0, len(encodings)-1).Draw(t, "encoding")
		var src io.Reader = strings.NewReader(encodings[encoding](text))
		// Without a mark, UTF-16 is known by its mostly ASCII text or by its start.
		if encoding >= 4 || rapid.Bool().Draw(t, "trickle") {
			src = iotest.OneByteReader(src)
		}
		if got := readAll(src); !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestLines(t *testing.T) {
	longest := strings.Repeat("x", textfile.MaxLine)
	const tooLong = ": longer than the limit of 65536 bytes"
	for name, test := range map[string]struct {
		text string
		want []string
	}{
		"empty":            {"", nil},
		"one byte":         {"1", []string{"1"}},
		"only a mark":      {"\uFEFF", nil},
		"blank lines":      {"\n\r\n\r", []string{"", "", ""}},
		"joined files":     {"\uFEFFa\n\uFEFFb\n", []string{"a", "b"}},
		"longest":          {longest + "\nb", []string{longest, "b"}},
		"too long":         {"a\n" + longest + "x\r\nb", []string{"a", "line 2" + tooLong, "b"}},
		"far too long":     {strings.Repeat(longest, 5) + "\r\nb", []string{"line 1" + tooLong, "b"}},
		"too long at end":  {strings.Repeat(longest, 5), []string{"line 1" + tooLong}},
		"stray NUL":        {"a first line\nb\x00\nc", []string{"a first line", "line 2: not UTF-8 or UTF-16 text", "c"}},
		"UTF-32":           {"\xFF\xFE\x00\x001\x00\x00\x00", []string{"line 1: not UTF-8 or UTF-16 text"}},
		"half a unit":      {"\xFF\xFEa\x00b", []string{"a\uFFFD"}},
		"lone surrogate":   {"\xFF\xFE\x3C\xD8a\x00", []string{"\uFFFDa"}},
		"unmarked Chinese": {asUTF16(binary.LittleEndian, "一萬 123m\r\n"), []string{"一萬 123m"}},
	} {
		if got := readAll(strings.NewReader(test.text)); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %.60q, want %.60q", name, got, test.want)
		}
	}
}

func TestAFailedReadIsNotAnEndOfFile(t *testing.T) {
	for i, encode := range encodings {
		got := readAll(io.MultiReader(strings.NewReader(encode("one\ntw")), iotest.ErrReader(errors.New("lost"))))
		if want := []string{"one", "lost"}; !slices.Equal(got, want) {
			t.Errorf("encoding %d: got %q, want %q", i, got, want)
		}
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestALineArrivesWithoutWaitingForTheNext(t *testing.T) {
	for i, encode := range encodings {
		silence := readerFunc(func([]byte) (int, error) {
			t.Errorf("encoding %d: read past the line", i)
			return 0, io.EOF
		})
		line, err := textfile.NewReader(io.MultiReader(strings.NewReader(encode("1\r")), silence)).Next()
		if string(line) != "1" || err != nil {
			t.Errorf("encoding %d: got %q, %v", i, line, err)
		}
	}
}

func TestAnEndlessLineIsRefused(t *testing.T) {
	endless := readerFunc(func(p []byte) (int, error) { return copy(p, "1w1w1w1w"), nil })
	_, err := textfile.NewReader(endless).Next()
	if e, ok := errors.AsType[*textfile.Error](err); !ok || e.Cause != textfile.LineTooLong {
		t.Errorf("got %v", err)
	}
}

func FuzzReader(f *testing.F) {
	for _, encode := range encodings {
		f.Add([]byte(encode("a\r\nb\r\r🀄\n")))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		decoded, err := io.ReadAll(textfile.Decode(bytes.NewReader(data)))
		if err != nil || len(decoded) > textfile.MaxLine {
			t.Skip(err)
		}
		var want []string
		for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded))) {
			if strings.Contains(line, "\x00") {
				line = (&textfile.Error{Line: len(want) + 1, Cause: textfile.NotText}).Error()
			}
			want = append(want, strings.TrimPrefix(strings.TrimSuffix(line, "\n"), "\uFEFF"))
		}
		if got := readAll(bytes.NewReader(data)); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestUnmarkedUTF16ThatStartsWithKanji(t *testing.T) {
	const text = "一一一二三④⑤⑥７８９東東南\n"
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		var file []byte
		for _, unit := range utf16.Encode([]rune(text)) {
			file = order.AppendUint16(file, unit)
		}
		if got, err := io.ReadAll(textfile.Decode(bytes.NewReader(file))); string(got) != text || err != nil {
			t.Errorf("%v: read %q, %v", order, got, err)
		}
	}
}
