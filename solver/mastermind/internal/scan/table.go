package scan

// Table holds the rows of some secrets. One that has room for every secret is
// filled once and then shared. A smaller one is a cache for one thread.
type Table struct {
	*Game
	rows     []uint64
	offsets  []uint32 // of each secret's row, plus one; 0 if it has none
	loaded   []uint32
	capacity int
	emptied  int // times
}

// NewTable returns an empty table with room for some rows. Secrets are indexes into the guesses.
func NewTable(game *Game, capacity int) *Table {
	return &Table{
		Game: game, capacity: capacity,
		rows:    alignedWords(capacity * game.RowWords()),
		offsets: make([]uint32, len(game.codes)),
	}
}

// Takes reports whether a set of that size can be scanned.
func (t *Table) Takes(size int) bool { return size <= min(t.capacity, MaxSet) }

// Put writes a secret's row in a slot. Different slots may be written concurrently.
func (t *Table) Put(slot int, secret uint32) {
	words := t.RowWords()
	t.layout.fill(t.rows[slot*words:][:words], t.codes[secret])
	t.offsets[secret] = uint32(slot*words) + 1
}

// locate returns the offsets of a set's rows, and makes those that are missing.
func (t *Table) locate(set []uint32, offsets []uint32) []uint32 {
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
	t.emptied++
}

// alignedWords returns words that start on a cache line: the allocator aligns
// blocks whose size is a multiple of one.
func alignedWords(n int) []uint64 { return make([]uint64, ceilDiv(n, 64)*64)[:n] }
