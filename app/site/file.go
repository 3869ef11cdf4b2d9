package site

import (
	"encoding/binary"
	"io"
	"path"

	"github.com/tilemind/tilemind/app/site/internal/wasmbuild"
)

// file is a file's content in gzip form, which is how nearly every client asks for it.
type file []byte

func newFile(content []byte) file { return wasmbuild.Pack(content) }

// size returns the length of the content, which gzip records in its last four bytes.
func (f file) size() int { return int(binary.LittleEndian.Uint32(f[len(f)-4:])) }

// unpack writes the content to w.
func (f file) unpack(w io.Writer) error { return wasmbuild.Unpack(w, f) }

// contentType does not ask package mime, whose answers depend on the machine's settings.
func contentType(name string) string {
	switch path.Ext(name) {
	case ".html":
		return "text/html; charset=utf-8"
	case ".css":
		return "text/css; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".txt":
		return "text/plain; charset=utf-8"
	case ".json":
		return "application/json"
	case ".webmanifest":
		return "application/manifest+json"
	case ".wasm":
		return "application/wasm"
	case ".svg":
		return "image/svg+xml"
	case ".png":
		return "image/png"
	}
	return "application/octet-stream"
}
