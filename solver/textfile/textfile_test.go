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
	"unicode/utf8"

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
}

func TestEveryWayOfSavingGivesTheSameLines(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		middle := rapid.SliceOf(rapid.StringOf(rapid.RuneFrom([]rune("1m \t萬🀄é")))).Draw(t, "lines")
		want := slices.Concat([]string{"first"}, middle, []string{"last"})
		end := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "end")
		text := strings.Join(want, end) + rapid.SampledFrom([]string{"", end}).Draw(t, "final")
		encoding := rapid.IntRange(0, len(encodings)-1).Draw(t, "encoding")
		var src io.Reader = strings.NewReader(encodings[encoding](text))
		if rapid.Bool().Draw(t, "trickle") {
			src = iotest.OneByteReader(src)
		}
		if got := readAll(src); !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
		if got, err := textfile.Decode([]byte(encodings[encoding](text))); string(got) != text || err != nil {
			t.Fatalf("decoded %q, %v", got, err)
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
		"empty":           {"", nil},
		"one byte":        {"1", []string{"1"}},
		"only a mark":     {"\uFEFF", nil},
		"blank lines":     {"\n\r\n\r", []string{"", "", ""}},
		"longest":         {longest + "\nb", []string{longest, "b"}},
		"too long":        {"a\n" + longest + "x\r\nb", []string{"a", "line 2" + tooLong, "b"}},
		"far too long":    {strings.Repeat(longest, 5) + "\r\nb", []string{"line 1" + tooLong, "b"}},
		"too long at end": {strings.Repeat(longest, 5), []string{"line 1" + tooLong}},
		"stray NUL":       {"a first line\nb\x00\nc", []string{"a first line", "line 2: not UTF-8 text; save the file as UTF-8", "c"}},
		"UTF-32":          {"\xFF\xFE\x00\x001\x00\x00\x00", []string{"line 1: not UTF-8 text; save the file as UTF-8"}},
		"half a unit":     {"\xFF\xFEa\x00b", []string{"a\uFFFD"}},
		"lone surrogate":  {"\xFF\xFE\x3C\xD8a\x00", []string{"\uFFFDa"}},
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
		line, err := textfile.NewReader(io.MultiReader(strings.NewReader(encode("12\r")), silence)).Next()
		if string(line) != "12" || err != nil {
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
		decoded, err := textfile.Decode(data)
		if err != nil || !utf8.Valid(decoded) || len(decoded) > textfile.MaxLine {
			t.Skip(err)
		}
		var want []string
		for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded))) {
			want = append(want, strings.TrimSuffix(line, "\n"))
		}
		if got := readAll(bytes.NewReader(data)); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestOtherEncodingsGetOneMessage(t *testing.T) {
	const want = "line 1: not UTF-8 text; save the file as UTF-8"
	for name, file := range map[string]string{
		"Shift-JIS":            "123m\x93\x8c\x93\x8c\n",
		"GBK with no line end": "\xd2\xbb\xcd\xf2\xb6\xfe\xcd\xf2",
		"Latin-1 after a mark": "\uFEFFcaf\xe9\n",
		"unmarked UTF-16LE":    asUTF16(binary.LittleEndian, "123m\n"),
		"unmarked UTF-16BE":    asUTF16(binary.BigEndian, "123m\n"),
	} {
		_, err := textfile.Decode([]byte(file))
		if first := readAll(strings.NewReader(file))[0]; fmt.Sprint(err) != want || first != want {
			t.Errorf("%s: %v as a whole, and %q by lines", name, err, first)
		}
	}
}

func TestAFileCutWithinACharacterIsStillText(t *testing.T) {
	const file = "a\n和🀄"
	for end := range len(file) {
		if got, err := textfile.Decode([]byte(file[:end])); string(got) != file[:end] || err != nil {
			t.Errorf("%q: got %q, %v", file[:end], got, err)
		}
	}
}
