package control

import (
	"slices"

	"github.com/tilemind/tilemind/app/internal/store"
)

// draft is a pair of texts that is too long for a link.
type draft struct {
	Input  string `json:"input"`
	Output string `json:"output"`
}

func (d draft) size() int { return len(d.Input) + len(d.Output) }

// Drafts have the tab's session storage to themselves.
var storedDrafts = store.Cache[draft]{Name: "judge", Version: 1, Max: 100, MaxEntry: 5_000_000}

// maxHeld is the most bytes of drafts in memory.
const maxHeld = 256 << 20

// drafts keeps the drafts that the tab's history names. Those in storage outlive a reload;
// those in memory serve Back and Forward when storage is full or a text too large for it.
type drafts struct {
	storage store.Storage
	held    []heldDraft // oldest first
}

type heldDraft struct {
	key string
	draft
}

// tabDrafts outlives the page, since Back can return to it.
var tabDrafts = drafts{storage: store.Session()}

// save returns the draft's key, and whether it will outlive a reload.
func (d *drafts) save(texts draft) (key string, stored bool) {
	key = store.KeyFor([]byte(texts.Input + "\x00" + texts.Output))
	d.held = append(slices.DeleteFunc(d.held, func(h heldDraft) bool { return h.key == key }), heldDraft{key, texts})
	for i, total := len(d.held)-1, 0; i > 0; i-- {
		total += d.held[i].size()
		if total > maxHeld {
			d.held = slices.Delete(d.held, 0, i)
			break
		}
	}
	// The first test spares encoding what would be refused.
	return key, texts.size() <= storedDrafts.MaxEntry && storedDrafts.Save(d.storage, key, texts)
}

func (d *drafts) load(key string) (draft, bool) {
	if i := slices.IndexFunc(d.held, func(h heldDraft) bool { return h.key == key }); i >= 0 {
		return d.held[i].draft, true
	}
	return storedDrafts.Load(d.storage, key)
}
