package scan

// Table holds the rows of some secrets. One that has room for every secret is
// filled once and then shared. A smaller one is a cache for one thread.
type Table struct {
	layout   Layout
	codes    []Code
	rows     []uint64
	offsets  []uint32 // of each secret's row, plus one; 0 if it has none
	loaded   []uint16
	capacity int
}

// NewTable returns an empty table with room for some rows. Secrets are indexes into codes.
func NewTable(layout Layout, codes []Code, capacity int) *Table {
	return &Table{
		layout: layout, codes: codes, capacity: capacity,
		rows:    alignedWords(capacity * layout.RowWords()),
		offsets: make([]uint32, len(codes)),
	}
}

// Takes reports whether a set of that size can be scanned.
func (t *Table) Takes(size int) bool { return size <= min(t.capacity, MaxSet) }

// Put writes a secret's row in a slot. Different slots may be written concurrently.
func (t *Table) Put(slot int, secret uint16) {
	words := t.layout.RowWords()
	t.layout.fill(t.rows[slot*words:][:words], t.codes[secret])
	t.offsets[secret] = uint32(slot*words) + 1
}

// locate returns the offsets of a set's rows, and makes those that are missing.
func (t *Table) locate(set []uint16, offsets []uint32) []uint32 {
	offsets = offsets[:0]
	for _, secret := range set {
		if t.offsets[secret] == 0 {
			if len(t.loaded) == t.capacity {
				t.empty()
				return t.locate(set, offsets)
			}
			t.Put(len(t.loaded), secret)
			t.loaded = append(t.loaded, secret)
		}
		offsets = append(offsets, t.offsets[secret]-1)
	}
	return offsets
}

func (t *Table) empty() {
	for _, secret := range t.loaded {
		t.offsets[secret] = 0
	}
	t.loaded = t.loaded[:0]
}

// Sheet holds the results of scanning one set.
type Sheet struct {
	layout  Layout
	offsets []uint32
	counts  []uint64
	sums    []uint16
}

// CountParts counts the different replies that the set gives to each guess, and
// returns the most. It may stop early at a guess with enough parts; only guesses
// up to that one can then be looked up.
func (s *Sheet) CountParts(t *Table, set []uint16, enough int) int {
	s.layout = t.layout
	if words := t.layout.countWords(); len(s.counts) != words {
		s.counts = alignedWords(words)
	}
	s.offsets = t.locate(set, s.offsets)
	return t.layout.parts(t.rows, s.offsets, s.counts, enough)
}

// Parts returns a guess's count from the last CountParts.
func (s *Sheet) Parts(guess uint16) int { return s.layout.partsOf(s.counts, int(guess)) }

// AppendWithParts appends, in order, the guesses whose count in the last
// CountParts is from least to most. Least must be 2 or more.
func (s *Sheet) AppendWithParts(dst []uint16, least, most int) []uint16 {
	return s.layout.appendWithParts(dst, s.counts, least, most)
}

// Price returns, for each guess, the sum of its cells' prices. The slice is
// valid until the next call.
func (s *Sheet) Price(t *Table, set []uint16, penalty *Penalty) []uint16 {
	if padded := ceilDiv(len(t.codes), 64) * 64; len(s.sums) != padded {
		s.sums = make([]uint16, padded)
	}
	s.offsets = t.locate(set, s.offsets)
	t.layout.excess(t.rows, s.offsets, penalty, s.sums)
	return s.sums[:len(t.codes)]
}

// alignedWords returns words that start on a cache line: the allocator aligns
// blocks whose size is a multiple of one.
func alignedWords(n int) []uint64 { return make([]uint64, ceilDiv(n, 64)*64)[:n] }
