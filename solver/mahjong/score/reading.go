package score

import (
	"encoding/binary"
	"math/bits"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// Sets of tiles. Bit t stands for tile t, so a suit takes nine bits.
const (
	oneSuit   mahjong.TileSet = 1<<9 - 1
	eachSuit  mahjong.TileSet = 1 | 1<<9 | 1<<18
	winds     mahjong.TileSet = 15 << mahjong.East
	outerRuns                 = eachSuit | eachSuit<<6 // where 123 and 789 start
	greens    mahjong.TileSet = 0b010101110<<18 | 1<<mahjong.Green
)

// A reading is one way to see the concealed tiles as sets and a pair.
type reading struct {
	runs     [4]mahjong.TileSet // runs[i] holds the tiles at which more than i runs start
	triplets mahjong.TileSet
	pair     mahjong.Tile
}

// maxReadings bounds the readings of a hand: a suit has three places for the
// pair, and four triplets in a row can be read in three ways.
const maxReadings = 9

// readings appends every reading of the hand to dst.
func readings(dst []reading, hand *mahjong.Counts, held *layers) []reading {
	var base reading
	pairs := held.two & mahjong.Honors &^ held.three
	if held.one&mahjong.Honors != held.two&mahjong.Honors || held.four&mahjong.Honors != 0 {
		return dst
	}
	base.triplets = held.three & mahjong.Honors
	for first := mahjong.Tile(0); first < mahjong.East; first += 9 {
		if !base.addSuit(hand, first, mahjong.Kinds) {
			pairs |= held.two & (oneSuit << first)
			if held.two&(oneSuit<<first) == 0 {
				return dst
			}
		}
	}
	if pairs == 0 {
		return dst
	}
	// Whatever is not made of sets must lie in one suit, and hold the pair.
	first := lowest(pairs) / 9 * 9
	if pairs&^(oneSuit<<first) != 0 || first == mahjong.East && pairs.Len() > 1 {
		return dst
	}
	for ; pairs != 0; pairs &= pairs - 1 {
		r := base
		r.pair = lowest(pairs)
		if first == mahjong.East || r.addSuit(hand, first, r.pair) {
			dst = r.appendVariants(dst)
		}
	}
	return dst
}

// addSuit adds the sets of the number suit that starts at first, without the
// pair if that is in it. If they are not all sets, it changes nothing and
// reports false. Of n copies of the lowest tile, n mod 3 must start runs; the
// other three, if any, are taken as a triplet.
func (r *reading) addSuit(hand *mahjong.Counts, first, pair mahjong.Tile) bool {
	var once, twice, triplets mahjong.TileSet
	var previous, earlier int // the runs that started one and two tiles back
	for t := first; t < first+9; t++ {
		n := int(hand[t]) - previous - earlier
		if t == pair {
			n -= 2
		}
		switch {
		case n < 0:
			return false
		case n >= 3:
			triplets |= 1 << t
			n -= 3
		}
		once |= mahjong.TileSet((n+1)>>1) << t
		twice |= mahjong.TileSet(n>>1) << t
		previous, earlier = n, previous
	}
	if previous+earlier > 0 {
		return false
	}
	r.runs[0] |= once
	r.runs[1] |= twice
	r.triplets |= triplets
	return true
}

// appendVariants appends r, and r with three triplets in a row read as three like runs.
func (r *reading) appendVariants(dst []reading) []reading {
	dst = append(dst, *r)
	const runStarts = eachSuit * (1<<7 - 1)
	for rows := r.triplets & (r.triplets >> 1) & (r.triplets >> 2) & runStarts; rows != 0; rows &= rows - 1 {
		start := rows & -rows
		v := *r
		v.triplets &^= 7 * start
		v.runs = [4]mahjong.TileSet{v.runs[0] | start, start, start, v.runs[0] & start}
		dst = append(dst, v)
	}
	return dst
}

// waits returns the shapes that the winning tile can have completed, a bit for each.
func (r *reading) waits(win mahjong.Tile) uint8 {
	var found uint8
	add := func(w mahjong.WaitShape, tiles mahjong.TileSet) { found |= uint8(tiles>>win&1) << w }
	low, high := r.runs[0]&eachSuit, r.runs[0]&(eachSuit<<6)
	add(mahjong.TwoSidedWait, r.runs[0]&^high|(r.runs[0]&^low)<<2)
	add(mahjong.DoublePairWait, r.triplets)
	add(mahjong.ClosedWait, r.runs[0]<<1)
	add(mahjong.EdgeWait, high|low<<2)
	add(mahjong.SingleWait, 1<<r.pair)
	return found
}

// layers are the kinds of which a hand holds at least one to four copies.
type layers struct{ one, two, three, four mahjong.TileSet }

func layersOf(hand *mahjong.Counts) layers {
	// The three bits of each count, eight counts at a time.
	var b0, b1, b2 mahjong.TileSet
	for i := 0; i < 32; i += 8 {
		word := binary.LittleEndian.Uint64(hand[i:])
		b0 |= gather(word) << i
		b1 |= gather(word>>1) << i
		b2 |= gather(word>>2) << i
	}
	word := uint64(binary.LittleEndian.Uint16(hand[32:]))
	b0, b1, b2 = b0|gather(word)<<32, b1|gather(word>>1)<<32, b2|gather(word>>2)<<32
	return layers{one: b0 | b1 | b2, two: b1 | b2, three: b0&b1 | b2, four: b2}
}

// gather packs the lowest bit of each byte into one byte.
func gather(word uint64) mahjong.TileSet {
	return mahjong.TileSet(word & 0x0101010101010101 * 0x0102040810204080 >> 56)
}

func lowest(s mahjong.TileSet) mahjong.Tile { return mahjong.Tile(bits.TrailingZeros64(uint64(s))) }
