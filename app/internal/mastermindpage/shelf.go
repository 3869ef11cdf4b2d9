package mastermindpage

import (
	"time"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/store"
)

// worthKeeping is how long a result must have taken to be stored.
const worthKeeping = time.Second

// saved is a strategy in storage.
type saved struct {
	Answer mastermindjob.Answer `json:"answer"`
	// Settled reports that the search ended or was cancelled. One that was only
	// interrupted, by a reload or by other input, goes on when it is next seen.
	Settled bool `json:"settled"`
}

var (
	savedTrees       = store.Cache[saved]{Name: "mastermind.tree", Version: 1, Max: 12}
	savedFiles       = store.Cache[saved]{Name: "mastermind.file", Version: 1, Max: 3}
	savedComparisons = store.Cache[mastermindjob.Comparison]{Name: "mastermind.compare", Version: 1, Max: 24}
	savedSurveys     = store.Cache[[]mastermindjob.Outcome]{Name: "mastermind.survey", Version: 1, Max: 24}
	savedReviews     = store.Cache[[]mastermindjob.Grade]{Name: "mastermind.review", Version: 1, Max: 24}
)

// shelf keeps results in the browser, and in memory where the browser refuses.
type shelf struct {
	browser store.Storage
	spare   store.Memory
	now     func() time.Time
}

func newShelf(browser store.Storage) shelf { return shelf{browser, store.Memory{}, time.Now} }

func (s shelf) tookLong(since time.Time) bool { return s.now().Sub(since) >= worthKeeping }

func load[T any](from shelf, cache store.Cache[T], key string) (T, bool) {
	if value, ok := cache.Load(from.spare, key); ok {
		return value, true
	}
	return cache.Load(from.browser, key)
}

func keep[T any](on shelf, cache store.Cache[T], key string, value T) {
	if _, outdated := cache.Load(on.spare, key); !cache.Save(on.browser, key, value) || outdated {
		cache.Save(on.spare, key, value)
	}
}
