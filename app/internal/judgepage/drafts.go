package judgepage

import (
	"slices"

	"github.com/tilemind/tilemind/app/internal/store"
)

// draft is a pair of texts that is too long for a link.
type draft struct {
	Input  string `json:"input"`
	Output string `json:"output"`
}

var storedDrafts = store.Cache[draft]{Name: "judge", Version: 1, Max: 4}

// drafts keeps the last few drafts. Those in storage outlive a reload; those in
// memory serve Back and Forward when storage is full or a text too large for it.
type drafts struct {
	storage store.Storage
	held    []heldDraft // oldest first
}

type heldDraft struct {
	key string
	draft
}

func (d *drafts) save(texts draft) (key string) {
	key = store.KeyFor([]byte(texts.Input + "\x00" + texts.Output))
	d.held = append(slices.DeleteFunc(d.held, func(h heldDraft) bool { return h.key == key }), heldDraft{key, texts})
	d.held = slices.Delete(d.held, 0, max(len(d.held)-storedDrafts.Max, 0))
	if len(texts.Input)+len(texts.Output) <= store.MaxEntry { // spares encoding what would be refused
		storedDrafts.Save(d.storage, key, texts)
	}
	return key
}

func (d *drafts) load(key string) (draft, bool) {
	if i := slices.IndexFunc(d.held, func(h heldDraft) bool { return h.key == key }); i >= 0 {
		return d.held[i].draft, true
	}
	return storedDrafts.Load(d.storage, key)
}
