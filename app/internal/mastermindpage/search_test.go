package mastermindpage

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/work"
)

const small = "pegs=3&colors=2"

// report has the worker of a search tell of a tree with a total of 21, where 18 is optimal.
func report(t *testing.T, l letter, bound int) {
	t.Helper()
	poor := visit(small+"&first=222", store.Memory{}).settle().search.answer
	body, err := json.Marshal(mastermindjob.Answer{Tree: poor.Tree, Bound: bound})
	if err != nil {
		t.Fatal(err)
	}
	l.reply(work.Message{Kind: work.KindProgress, Body: string(body)})
}

func TestALateAnswerNeverOverwritesANewerOne(t *testing.T) {
	b := visit(small, store.Memory{})
	old, _ := b.next()
	b.step(b.state.withFirst("222"))
	b.settle().answer(old)
	b.shows(t, "Total 21", "Proven optimal")
}

func TestCancelKeepsTheBestTreeAndAReloadDoesNotSearch(t *testing.T) {
	storage := store.Memory{}
	b := visit(small, storage)
	l, _ := b.next()
	report(t, l, 17)
	b.shows(t, "Searching: best total 21, lower bound 17", "Best found, within 23.6% of the bound")
	b.cancelSearch()
	b.answer(l)
	b.settle().shows(t, "Stopped: best total 21", "Best found 2.625")
	b.hides(t, "Proven optimal")

	b = visit(small, storage).settle()
	b.shows(t, "From an earlier search: best total 21, lower bound 17")
	b.search.resume(0)
	b.settle().shows(t, "Total 18", "Proven optimal")
	if b = visit(small, storage).settle(); !b.search.restored || !b.search.proven() {
		t.Error("the proof did not replace the stored tree")
	}
}

func TestAnInterruptedSearchGoesOnFromItsBestTree(t *testing.T) {
	storage := store.Memory{}
	b := visit(small, storage)
	l, _ := b.next()
	b.clock = b.clock.Add(time.Minute)
	report(t, l, 17)

	b = visit(small, storage)
	l, _ = b.next()
	b.answer(l)
	b.shows(t, "Searching: best total 21")
	b.settle().shows(t, "Total 18")
}

// slowly answers every job as if it took a minute.
func (b *bench) slowly() *bench {
	for l, ok := b.next(); ok; l, ok = b.next() {
		b.clock = b.clock.Add(time.Minute)
		b.answer(l)
	}
	return b
}

func TestOnlySlowResultsAreStored(t *testing.T) {
	storage := store.Memory{}
	if visit(small, storage).settle(); len(storage) > 0 {
		t.Errorf("stored %v", storage)
	}
	visit(small, storage).slowly()
	b := visit(small, storage)
	l, _ := b.next()
	b.answer(l)
	if l, more := b.next(); more || !b.search.restored {
		t.Errorf("a reload ran %q", l.job)
	}
	b.shows(t, "Proven optimal", "Knuth", "2 distinct guesses in all")
}

func TestBlockedStorageStillKeepsResultsForThePage(t *testing.T) {
	b := visit(small, blocked{}).slowly()
	b.open("pegs=2&colors=2")
	b.open(small)
	if b.settle(); !b.search.restored {
		t.Error("the search ran again")
	}
}

func TestACrashKeepsTheBestTreeAndThePage(t *testing.T) {
	b := visit(small, store.Memory{})
	l, _ := b.next()
	report(t, l, 17)
	l.reply(work.Message{Kind: work.KindExit, Body: "fatal error: out of memory"})
	b.settle().shows(t, "ran out of memory", "Total 21", "Try again")
	b.search.resume(0)
	b.settle().shows(t, "Total 18")
	b.hides(t, "ran out of memory")
}

// Version 1 of the stored tree, which later releases must still read.
const (
	storedKey  = "tilemind.mastermind.tree/3x2/false/false/0/[]//optimal/"
	storedTree = `{"v":1,"data":{"answer":{"tree":"AAGEAgAGgBAAB4ASAAKBEgAEgCAAA4IQAACAEgAFgA==","bound":18},"settled":true}}`
)

func TestAStoredTreeIsBelievedOnlyAfterVerification(t *testing.T) {
	for text, believed := range map[string]bool{
		storedTree: true,
		strings.Replace(storedTree, "AAGE", "AAKE", 1):   false, // another first guess
		strings.Replace(storedTree, ":18", ":19", 1):     false,
		strings.Replace(storedTree, `"v":1`, `"v":2`, 1): false,
		storedTree[:60]: false,
	} {
		b := visit(small, store.Memory{storedKey: text}).settle()
		if b.shows(t, "Total 18", "Proven optimal"); b.search.restored != believed {
			t.Errorf("%s: believed is %v", text, b.search.restored)
		}
	}
}

// FuzzStorage puts any text under each key that the page stores.
func FuzzStorage(f *testing.F) {
	links, storage := []string{small, "view=assist&" + small, "view=play&seed=a&guess=111&gaveup=1&" + small}, store.Memory{}
	for _, query := range links {
		visit(query, storage).slowly()
	}
	keys := slices.Sorted(maps.Keys(storage))
	for i, key := range keys {
		f.Add(uint8(i), storage[key])
	}
	f.Fuzz(func(t *testing.T, key uint8, text string) {
		for _, query := range links {
			damaged := maps.Clone(storage)
			damaged[keys[int(key)%len(keys)]] = text
			b := visit(query, damaged).settle()
			if shown := b.text(); strings.Contains(shown, "NaN") || strings.Contains(shown, "Inf") || b.search != nil && b.search.tree == nil {
				t.Fatal(shown)
			}
		}
	})
}
