package scan

import (
	"math/bits"
	"unsafe"
)

// After its blocks, a row of planes has a plane for each number c of pegs in common.
// There a group has four bits, which hold 1 if the secret has c pegs in common with
// it. A word's low halves of bytes are eight groups, and its high halves the next eight.

const (
	nibbleCount = 15 // rows that four bits can count
	lowNibbles  = 0x0f0f0f0f0f0f0f0f
)

func (p *planes) commonPlane(common int) int {
	return p.blocks*p.stride + common*groupWords(p.groups)/2
}

func (p *planes) fillCommon(row []uint64, secret Code) {
	clear(row[p.commonPlane(0):])
	for group, colors := range p.groups {
		row[p.commonPlane(bits.OnesCount64(colors&secret.Counts))+group/16] |= 1 << (group%8*8 + group&8/2)
	}
}

func (p *planes) addCommon(rows []uint64, offsets []uint32, common, most int, sums []uint64) {
	plane, limit := rows[p.commonPlane(common):], uint64(most)*eachByte
	for word := 0; word*16 < len(p.groups); word += 2 {
		var a, b, c, d uint64
		for done := 0; done < len(offsets); done += nibbleCount {
			first, second := sumRows(&plane[word], offsets[done:min(done+nibbleCount, len(offsets))])
			a, b, c, d = a+first&lowNibbles, b+first>>4&lowNibbles, c+second&lowNibbles, d+second>>4&lowNibbles
		}
		sum := (*[4]uint64)(sums[2*word:])
		sum[0], sum[1] = sum[0]+minBytes(a, limit), sum[1]+minBytes(b, limit)
		sum[2], sum[3] = sum[2]+minBytes(c, limit), sum[3]+minBytes(d, limit)
	}
}

// sumRows adds up two words of some rows.
func sumRows(words *uint64, offsets []uint32) (first, second uint64) {
	at := func(offset uint32) *[2]uint64 {
		return (*[2]uint64)(unsafe.Add(unsafe.Pointer(words), uintptr(offset)*8))
	}
	for ; len(offsets) >= 3; offsets = offsets[3:] {
		a, b, c := at(offsets[0]), at(offsets[1]), at(offsets[2])
		first, second = first+a[0]+b[0]+c[0], second+a[1]+b[1]+c[1]
	}
	for _, offset := range offsets {
		first, second = first+at(offset)[0], second+at(offset)[1]
	}
	return first, second
}

// minBytes returns the lesser of each pair of bytes, which must be under 128.
func minBytes(a, b uint64) uint64 {
	difference := a | topBits - b
	above := difference & topBits
	return a - difference&(above-above>>7)
}
