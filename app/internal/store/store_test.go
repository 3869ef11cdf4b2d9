package store

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// small is storage that holds at most room bytes of values.
type small struct {
	Memory
	room int
}

func (s small) Set(key, value string) bool {
	used := len(value)
	for k, v := range s.Memory {
		if k != key {
			used += len(v)
		}
	}
	return used <= s.room && s.Memory.Set(key, value)
}

type sample struct {
	Name   string
	Totals []int
}

var slot = Slot[sample]{Name: "s", Version: 1}

func TestLoadTakesOnlyItsOwnVersion(t *testing.T) {
	got, ok := slot.Load(Memory{"tilemind.s": `{"v":1,"data":{"Name":"a","Totals":[1]}}`})
	if !ok || !reflect.DeepEqual(got, sample{"a", []int{1}}) {
		t.Errorf("version 1 = %+v, %v", got, ok)
	}
	for _, text := range []string{"", "null", `{"v":1}`, `{"v":2,"data":{}}`, `{"data":{}}`, `{"v":1,"data":{"Name":"a","Totals":7}}`, `{"v":1,"da`} {
		if got, ok := slot.Load(Memory{"tilemind.s": text}); ok || got.Name != "" {
			t.Errorf("%q = %+v, %v", text, got, ok)
		}
	}
}

func TestCacheForgetsTheOldest(t *testing.T) {
	cache, storage := Cache[int]{Name: "c", Version: 1, Max: 2}, Memory{}
	for i, key := range []string{"a", "b", "a", "c"} {
		cache.Save(storage, key, i)
	}
	a, _ := cache.Load(storage, "a")
	if _, kept := cache.Load(storage, "b"); kept || a != 2 || len(storage) != 3 {
		t.Errorf("storage = %q", storage)
	}
}

func TestAHopelessEntryEvictsNothing(t *testing.T) {
	cache, storage := Cache[string]{Name: "c", Version: 1, Max: 2}, Memory{}
	cache.Save(storage, "a", "kept")
	saved := cache.Save(storage, "b", strings.Repeat("x", usualEntry))
	if a, _ := cache.Load(storage, "a"); saved || a != "kept" {
		t.Errorf("saved %v, a = %q", saved, a)
	}
}

func TestCacheInFullStorage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cache := Cache[string]{Name: "c", Version: 1, Max: 3}
		storage := small{Memory{}, rapid.IntRange(0, 300).Draw(t, "room")}
		for range 20 {
			key, value := rapid.StringMatching(`[a-e]`).Draw(t, "key"), rapid.StringN(0, 40, -1).Draw(t, "value")
			saved := cache.Save(storage, key, value)
			if got, ok := cache.Load(storage, key); ok != saved || ok && got != value {
				t.Fatalf("saved %v, loaded %q, %v", saved, got, ok)
			}
			if len(storage.Memory) > cache.Max+1 {
				t.Fatalf("entries leak: %q", storage.Memory)
			}
		}
	})
}

func FuzzStored(f *testing.F) {
	f.Add(`{"v":1,"data":{"Name":"a","Totals":[1]}}`, `{"v":1,"data":["a","a","b"]}`)
	f.Fuzz(func(t *testing.T, entry, index string) {
		cache, storage := Cache[sample]{Name: "c", Version: 1, Max: 2}, Memory{"tilemind.c/a": entry, "tilemind.c": index}
		value, _ := cache.Load(storage, "a")
		cache.Save(storage, "b", value)
		if again, ok := cache.Load(storage, "b"); !ok || !reflect.DeepEqual(again, value) {
			t.Errorf("%+v came back as %+v, %v", value, again, ok)
		}
	})
}
