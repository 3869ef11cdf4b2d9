package control

import (
	"time"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/store"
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
}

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
	return tree, cache, found
}
