package wasmbuild

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// Go's linker leaves every short run of zeros out of a program's data, which cuts it into tens of thousands
// of segments. That suits an uncompressed file. Ours is compressed, so the zeros cost nothing, while the
// segments' headers hardly compress. joinSegments puts the zeros back.
//
//	module  = header section...
//	section = id size content
//	data    = count segment...
//	segment = 0 i32.const offset end size bytes
const (
	headerSize       = 8
	dataSection      = 11
	dataCountSection = 12
	opConst          = 0x41
	opEnd            = 0x0b
	longestGap       = 4096 // zeros that are worth putting back
)

var errUnknownLayout = errors.New("unknown WebAssembly layout")

type segment struct {
	offset int
	data   []byte
}

func (s segment) end() int { return s.offset + len(s.data) }

// joinSegments returns a module that fills memory just as the given one does, from few segments.
// A module laid out in any way that it does not expect comes back unchanged.
func joinSegments(module []byte) []byte {
	r := reader{rest: module}
	out := bytes.Clone(r.take(headerSize))
	for len(r.rest) > 0 && r.err == nil {
		id := r.byte()
		content := r.take(r.number())
		switch id {
		case dataCountSection: // instructions may then name segments by number
			return module
		case dataSection:
			segments, err := readSegments(content)
			if err != nil {
				return module
			}
			content = writeSegments(fillGaps(segments))
		}
		out = append(binary.AppendUvarint(append(out, id), uint64(len(content))), content...)
	}
	if r.err != nil {
		return module
	}
	return out
}

// readSegments returns the segments in the order of their offsets.
func readSegments(content []byte) ([]segment, error) {
	r := reader{rest: content}
	var segments []segment
	for n := r.number(); n > 0 && r.err == nil; n-- {
		kind, op, offset, last := r.byte(), r.byte(), r.number(), r.byte()
		if kind != 0 || op != opConst || last != opEnd {
			return nil, errUnknownLayout
		}
		segments = append(segments, segment{offset, r.take(r.number())})
	}
	slices.SortFunc(segments, func(a, b segment) int { return a.offset - b.offset })
	for i := 1; i < len(segments); i++ {
		if segments[i].offset < segments[i-1].end() {
			return nil, errUnknownLayout
		}
	}
	return segments, r.err
}

func fillGaps(segments []segment) []segment {
	var joined []segment
	for i, s := range segments {
		if i == 0 || s.offset-segments[i-1].end() > longestGap {
			joined = append(joined, segment{offset: s.offset})
		}
		last := &joined[len(joined)-1]
		last.data = append(append(last.data, make([]byte, s.offset-last.end())...), s.data...)
	}
	return joined
}

func writeSegments(segments []segment) []byte {
	out := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		out = binary.AppendUvarint(append(out, 0, opConst), uint64(s.offset))
		// The offset is a signed number, so a top bit that is set needs a zero above it.
		if top := &out[len(out)-1]; *top&0x40 != 0 {
			*top |= 0x80
			out = append(out, 0)
		}
		out = append(binary.AppendUvarint(append(out, opEnd), uint64(len(s.data))), s.data...)
	}
	return out
}

// reader keeps its first error and then returns zeros.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) take(n int) []byte {
	if r.err != nil || n > len(r.rest) {
		r.err = errUnknownLayout
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	if b := r.take(1); b != nil {
		return b[0]
	}
	return 0
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n >= 1<<31 {
		r.err = errUnknownLayout
		return 0
	}
	r.take(size)
	return int(n)
}
