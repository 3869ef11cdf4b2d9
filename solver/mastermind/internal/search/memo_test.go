package search

import "testing"

func TestMemoComparesWholeKeys(t *testing.T) {
	const hash = 7
	sh, a, b := shard{}, key{1, 2, 3}, key{1, 2, 4}
	writeBound(sh.add(a, hash), bound{value: 70000, exact: true})
	if sh.find(b, hash) != nil {
		t.Error("found a key by its hash alone")
	}
	writeBound(sh.add(b, hash), bound{value: infinite, scanned: true})
	if got := readBound(sh.find(a, hash)); got != (bound{value: 70000, exact: true}) {
		t.Errorf("first key: %+v", got)
	}
	if got := readBound(sh.find(b, hash)); got != (bound{value: infinite, scanned: true}) {
		t.Errorf("second key: %+v", got)
	}
}

func TestFullMemoForgetsButNeverMixesUp(t *testing.T) {
	const limit, count = 256 << 10, 20000
	m := newMemo(limit)
	keyOf := func(i int) key { return append(make(key, i%30), uint16(i)) }
	for i := range count {
		m.put(keyOf(i), bound{value: i + 1})
	}
	kept, bytes := 0, 0
	for i := range count {
		if got := m.get(keyOf(i)).value; got == i+1 {
			kept++
		} else if got != 0 {
			t.Fatalf("key %d has the value %d", i, got)
		}
	}
	for i := range m.shards {
		bytes += 8 * len(m.shards[i].slots)
		for _, page := range m.shards[i].pages {
			bytes += 2 * cap(page)
		}
	}
	if kept == 0 || kept == count || bytes > limit {
		t.Errorf("kept %d of %d keys in %d bytes, with a limit of %d", kept, count, bytes, limit)
	}
}
