package control

import (
	"bytes"
	"compress/gzip"
	"io"

	"github.com/tilemind/tilemind/internal/gamelog"
	"github.com/tilemind/tilemind/solver/textfile"
)

// migrated makes text of a stored log. Version 1 kept the file as it was opened, which
// may be UTF-16 without its mark, or have names in another encoding.
func migrated(packed []byte) []byte {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return packed
	}
	log, _ := io.ReadAll(io.LimitReader(r, gamelog.MaxUnpacked)) // a cut log opens up to its cut
	if _, err := textfile.Decode(log); err == nil {
		return packed
	}
	switch bytes.IndexByte(log, 0) { // a log starts with an ASCII character
	case 0:
		return pack(append([]byte{0xFE, 0xFF}, log...))
	case 1:
		return pack(append([]byte{0xFF, 0xFE}, log...))
	}
	return pack(bytes.ToValidUTF8(bytes.ReplaceAll(log, []byte{0}, []byte{0xFF}), []byte("\uFFFD")))
}
