package textfile

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

func decoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

func isText(b []byte) bool { return utf8.Valid(b) && bytes.IndexByte(b, 0) < 0 }

// Decode returns a whole file as UTF-8, or an [*Error] for the first line that is not text.
func Decode(file []byte) ([]byte, error) {
	text, _, err := transform.Bytes(decoder(), file)
	if err != nil {
		return nil, err
	}
	// A file that ends within a character is cut short, which is for its reader to say.
	whole := len(bytes.TrimRight(text, string(utf8.RuneError)))
	number := 0
	for line := range bytes.Lines(text[:max(whole, len(text)-utf8.UTFMax+1)]) {
		number++
		if !isText(line) {
			return nil, &Error{number, NotText}
		}
	}
	return text, nil
}
