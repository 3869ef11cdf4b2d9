package control

import (
	"strconv"
	"time"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/solver/mastermind"
)

const (
	// worthKeeping is how long a result must have taken to be stored.
	worthKeeping = time.Second
	// A search of longSearch is stored apart, where no number of short ones can push it out.
	longSearch = 20 * time.Second
)

// saved is a strategy in storage.
type saved struct {
	Answer mastermindjob.Answer `json:"answer"`
	// Settled reports that the search ended or was cancelled. One that was only
	// interrupted, by a reload or by other input, goes on when it is next seen.
	Settled bool `json:"settled"`
	// Search is the [mastermind.SearchVersion] that proved the bound. The first release stored none.
	Search int `json:"search,omitempty"`
}

// trusted keeps the tree of another version of the search, since a replay verifies that,
// but not its bound. What was proven then is proven again, from that tree.
func (s saved) trusted(q question) saved {
	if s.Search == mastermind.SearchVersion {
		return s
	}
	old := Search{question: q}
	old.take(s.Answer)
	s.Settled = s.Settled && !old.Proven() && !s.Answer.Impossible
	s.Answer.Bound, s.Answer.Impossible, s.Answer.Checkpoint = 0, false, nil
	return s
}

// unprovenOutcomes and unprovenGrades carry results over from the first release, without its word that they are optimal.
func unprovenOutcomes(outcomes []mastermindjob.Outcome) {
	for i := range outcomes {
		outcomes[i].Proven = false
	}
}

func unprovenGrades(grades []mastermindjob.Grade) {
	for i := range grades {
		grades[i].Exact = false
	}
}

// ofThisSearch is the key for results that rest on proofs and have no tree. The first release used the plain key.
func ofThisSearch(key string) string { return key + "/" + strconv.Itoa(mastermind.SearchVersion) }

var (
	savedTrees       = store.Cache[saved]{Name: "mastermind.tree", Version: 1, Max: 12}
	savedQuickTrees  = store.Cache[saved]{Name: "mastermind.quick", Version: 1, Max: 12}
	savedFiles       = store.Cache[saved]{Name: "mastermind.file", Version: 1, Max: 3}
	savedComparisons = store.Cache[mastermindjob.Comparison]{Name: "mastermind.compare", Version: 1, Max: 24}
	savedMethods     = store.Cache[[]mastermindjob.Outcome]{Name: "mastermind.survey", Version: 1, Max: 24}
	savedReviews     = store.Cache[[]mastermindjob.Grade]{Name: "mastermind.review", Version: 1, Max: 24}
)

// storage keeps results in the browser, and in memory where the browser refuses.
type storage struct {
	browser store.Storage
	spare   store.Memory
}

func newStorage(browser store.Storage) storage { return storage{browser, store.Memory{}} }

func load[T any](from storage, cache store.Cache[T], key string) (T, bool) {
	if value, ok := cache.Load(from.spare, key); ok {
		return value, true
	}
	return cache.Load(from.browser, key)
}

func keep[T any](in storage, cache store.Cache[T], key string, value T) {
	_, outdated := cache.Load(in.spare, key)
	stored := cache.Save(in.browser, key, value)
	if !stored || outdated {
		cache.Save(in.spare, key, value)
	}
}

// loadTree returns the stored answer to a question, and the cache that holds it or would.
func (st storage) loadTree(q question) (tree saved, cache store.Cache[saved], found bool) {
	caches := []store.Cache[saved]{savedTrees, savedQuickTrees}
	if q.file != "" {
		caches = []store.Cache[saved]{savedFiles}
	}
	for _, cache = range caches {
		tree, found = load(st, cache, q.Key())
		if found {
			break
		}
	}
	return tree.trusted(q), cache, found
}
