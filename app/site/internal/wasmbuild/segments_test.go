package wasmbuild

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"
)

const header = "\x00asm\x01\x00\x00\x00"

func moduleOf(segments []segment) []byte {
	content := writeSegments(segments)
	return append(binary.AppendUvarint([]byte(header+"\x0b"), uint64(len(content))), content...)
}

func segmentsOf(t *testing.T, module []byte) []segment {
	t.Helper()
	r := reader{rest: module[headerSize+1:]}
	segments, err := readSegments(r.take(r.number()))
	if err != nil {
		t.Fatal(err)
	}
	return segments
}

func memoryOf(segments []segment) []byte {
	memory := make([]byte, 1<<20)
	for _, s := range segments {
		copy(memory[s.offset:], s.data)
	}
	return memory
}

func TestJoiningKeepsMemory(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		var segments []segment
		end, longGaps := 0, 0
		for i := range 100 {
			gap := random.IntN(longestGap * 11 / 10)
			if gap > longestGap && i > 0 {
				longGaps++
			}
			segments = append(segments, segment{end + gap, bytes.Repeat([]byte{byte(i + 1)}, 1+random.IntN(200))})
			end = segments[i].end()
		}
		random.Shuffle(len(segments), func(i, j int) { segments[i], segments[j] = segments[j], segments[i] })
		joined := segmentsOf(t, joinSegments(moduleOf(segments)))
		if len(joined) != longGaps+1 || !bytes.Equal(memoryOf(joined), memoryOf(segments)) {
			t.Fatalf("%d segments for %d long gaps, or other memory", len(joined), longGaps)
		}
	}
}

func TestOffsetsAreSigned(t *testing.T) {
	for offset, want := range map[int]string{63: "\x3f", 64: "\xc0\x00", 8191: "\xff\x3f", 8192: "\x80\xc0\x00"} {
		if got := writeSegments([]segment{{offset: offset}}); string(got) != "\x01\x00\x41"+want+"\x0b\x00" {
			t.Errorf("offset %d: % x", offset, got)
		}
	}
}

func TestUnknownLayoutsStayAsTheyAre(t *testing.T) {
	plain := moduleOf([]segment{{0, []byte("ab")}, {9, []byte("cd")}})
	for name, module := range map[string][]byte{
		"overlap":    moduleOf([]segment{{1, []byte("ab")}, {0, []byte("cd")}}),
		"data count": slices.Concat([]byte(header+"\x0c\x01\x02"), plain[headerSize:]),
		"cut short":  plain[:len(plain)-1],
		"passive":    []byte(header + "\x0b\x04\x01\x01\x01a"),
		"empty":      {},
	} {
		if got := joinSegments(module); !bytes.Equal(got, module) {
			t.Errorf("%s: % x", name, got)
		}
	}
}

func FuzzJoinSegments(f *testing.F) {
	f.Add(moduleOf([]segment{{0, []byte("ab")}, {9, []byte("cd")}, {9000, []byte("e")}}))
	f.Fuzz(func(t *testing.T, module []byte) {
		once := joinSegments(module)
		if twice := joinSegments(once); !bytes.Equal(once, twice) {
			t.Errorf("% x, then % x", once, twice)
		}
	})
}
