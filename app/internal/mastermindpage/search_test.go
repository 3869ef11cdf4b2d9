package mastermindpage

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/ui/uitest"
	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

const small = "pegs=3&colors=2"

// report has the worker of a search tell of a tree with a total of 21, where 18 is optimal.
func report(t *testing.T, l uitest.Job, bound int) {
	t.Helper()
	poor := visit(small+"&first=222", store.Memory{}).settle().Search.Answer
	body, err := json.Marshal(mastermindjob.Answer{Tree: poor.Tree, Bound: bound})
	if err != nil {
		t.Fatal(err)
	}
	l.Send(work.Message{Kind: work.KindProgress, Body: string(body)})
}

func TestALateAnswerNeverOverwritesANewerOne(t *testing.T) {
	b := visit(small, store.Memory{})
	old, _ := b.frame.NextJob()
	b.Step(b.State.WithFirst("222"))
	b.settle()
	old.Answer()
	b.shows(t, "Total 21", "Proven optimal")
}

func TestCancelKeepsTheBestTreeAndAReloadDoesNotSearch(t *testing.T) {
	storage := store.Memory{}
	b := visit(small, storage)
	l, _ := b.frame.NextJob()
	report(t, l, 17)
	b.shows(t, "Searching: best total 21, lower bound 17", "Best found, within 23.6% of the bound")
	b.CancelSearch()
	l.Answer()
	b.settle().shows(t, "Stopped: best total 21", "Best found 2.625")
	b.hides(t, "Proven optimal")

	b = visit(small, storage).settle()
	b.shows(t, "From an earlier search: best total 21, lower bound 17")
	b.Search.Resume(0)
	b.settle().shows(t, "Total 18", "Proven optimal")
	b = visit(small, storage).settle()
	if !b.Search.Restored || !b.Search.Proven() {
		t.Error("the proof did not replace the stored tree")
	}
}

func TestAnInterruptedSearchGoesOnFromItsBestTree(t *testing.T) {
	storage := store.Memory{}
	b := visit(small, storage)
	l, _ := b.frame.NextJob()
	b.frame.Clock = b.frame.Clock.Add(time.Minute)
	report(t, l, 17)

	b = visit(small, storage)
	l, _ = b.frame.NextJob()
	l.Answer()
	b.shows(t, "Searching: best total 21")
	b.settle().shows(t, "Total 18")
}

func TestOnlySlowResultsAreStored(t *testing.T) {
	storage := store.Memory{}
	visit(small, storage).settle()
	if len(storage) > 0 {
		t.Errorf("stored %v", storage)
	}
	visit(small, storage).taking(time.Minute)
	b := visit(small, storage)
	l, _ := b.frame.NextJob()
	l.Answer()
	if l, more := b.frame.NextJob(); more || !b.Search.Restored {
		t.Errorf("a reload ran %q", l.Name)
	}
	b.shows(t, "Proven optimal", "Knuth", "2 distinct guesses in all")
}

func TestBlockedStorageStillKeepsResultsForThePage(t *testing.T) {
	b := visit(small, blocked{}).taking(time.Minute)
	b.open("pegs=2&colors=2")
	b.open(small)
	b.settle()
	if !b.Search.Restored {
		t.Error("the search ran again")
	}
}

func TestACrashKeepsTheBestTreeAndThePage(t *testing.T) {
	b := visit(small, store.Memory{})
	l, _ := b.frame.NextJob()
	report(t, l, 17)
	l.Send(work.Message{Kind: work.KindExit, Body: "fatal error: out of memory"})
	b.settle().shows(t, "ran out of memory", "Total 21", "Try again")
	b.Search.Resume(0)
	b.settle().shows(t, "Total 18")
	b.hides(t, "ran out of memory")
}

// Version 1 of the stored tree, which later releases must still read.
const (
	storedKey  = "tilemind.mastermind.tree/3x2/false/false/0/[]//optimal/"
	storedTree = `{"v":1,"data":{"answer":{"tree":"AAGEAgAGgBAAB4ASAAKBEgAEgCAAA4IQAACAEgAFgA==","bound":18},"settled":true}}`
)

func TestAStoredTreeIsBelievedOnlyAfterVerification(t *testing.T) {
	current := strings.Replace(storedTree, `"settled"`, `"search":`+strconv.Itoa(mastermind.SearchVersion)+`,"settled"`, 1)
	for text, believed := range map[string]bool{
		current:    true,
		storedTree: false, // the bound of the first release's search
		strings.Replace(current, "AAGE", "AAKE", 1):   false, // another first guess
		strings.Replace(current, ":18", ":19", 1):     false,
		strings.Replace(current, `"v":1`, `"v":2`, 1): false,
		storedTree[:60]: false,
	} {
		b := visit(small, store.Memory{storedKey: text}).settle()
		b.shows(t, "Total 18", "Proven optimal")
		if b.Search.Restored != believed {
			t.Errorf("%s: believed is %v", text, b.Search.Restored)
		}
	}
}

// FuzzStorage puts any text under each key that the page stores.
func FuzzStorage(f *testing.F) {
	links, storage := []string{small, "view=assist&" + small, "view=play&seed=a&guess=111&gaveup=1&" + small}, store.Memory{}
	for _, query := range links {
		visit(query, storage).taking(time.Minute)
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
			if shown := b.text(); strings.Contains(shown, "NaN") || strings.Contains(shown, "Inf") || b.Search != nil && b.Search.Tree == nil {
				t.Fatal(shown)
			}
		}
	})
}

func TestShortSearchesDoNotPushALongOneOut(t *testing.T) {
	storage := store.Memory{}
	visit(small, storage).taking(time.Minute)
	for colors := 1; colors <= 15; colors++ {
		visit("view=assist&pegs=1&colors="+strconv.Itoa(colors), storage).taking(2 * time.Second)
	}
	if !visit(small, storage).settle().Search.Restored {
		t.Error("the long search is gone")
	}
}

func TestASecondTabDoesNotOverwriteABetterTree(t *testing.T) {
	storage := store.Memory{}
	second := visit(small, storage)
	job, _ := second.frame.NextJob()
	visit(small, storage).taking(time.Minute)
	report(t, job, 17)
	second.CancelSearch()
	visit(small, storage).settle().shows(t, "Total 18", "Proven optimal")
}

func TestABeatenFileSaysSo(t *testing.T) {
	var file ui.File
	b := visit("pegs=3&colors=5&method=knuth", store.Memory{}).settle()
	b.Export(mastermindjob.JSON, treefile.Drawing{}, func(data []byte) {
		file.Data = bytes.Replace(data, []byte(`"knuth"`), []byte(`"optimal"`), 1)
	})
	b.settle()
	total := "Total " + strconv.Itoa(b.Search.Tree.Total)
	for range 2 {
		b.ImportFile(file, func() {})
		b.settle().shows(t, total, "Verified file")
		b.Search.Resume(0)
		b.settle().shows(t, "Total 451", "Proven optimal", "beat the file")
	}
}

func TestLostRowsCanBeUndone(t *testing.T) {
	b := visit("view=assist&after=1122:0,1&after=3456:1,1", store.Memory{})
	b.Step(b.State.WithRules(game.Rules{Game: mastermind.Game{Pegs: 4, Colors: 10}, Consistent: true}))
	b.Step(b.State.WithRules(game.Rules{Game: mastermind.Game{Pegs: 4, Colors: 10, NoRepeats: true}}))
	if got := b.frame.Query(); !strings.HasSuffix(got, "norepeats=1&after=3456:1,1") || !slices.Equal(b.frame.Undos, []string{"1 row was removed."}) {
		t.Errorf("at %s with the offers %q", got, b.frame.Undos)
	}
	b = visit("view=play&max=2&seed=friend1&guess=1111&guess=2222", store.Memory{}).settle()
	if page := b.html(); !strings.Contains(page, "guess=2222&gaveup=1") {
		t.Errorf("the review's links reopen the game: %s", page)
	}
}
