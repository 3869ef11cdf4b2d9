// Package store keeps versioned values in the browser. Storage may be full,
// blocked, damaged or written by another version: all of that reads as "not
// there", and the app goes on without it.
package store

import (
	"cmp"
	"encoding/json"
	"hash/crc32"
	"slices"
	"strconv"
)

// Storage is a map of strings that may refuse to be written.
type Storage interface {
	Get(key string) (value string, ok bool)
	Set(key, value string) (ok bool)
	Delete(key string)
}

// Memory is storage that lasts as long as the program.
type Memory map[string]string

// Get implements [Storage].
func (m Memory) Get(key string) (string, bool) {
	value, ok := m[key]
	return value, ok
}

// Set implements [Storage].
func (m Memory) Set(key, value string) bool {
	m[key] = value
	return true
}

// Delete implements [Storage].
func (m Memory) Delete(key string) { delete(m, key) }

// Other apps may share the origin, as on GitHub Pages.
const prefix = "tilemind."

type envelope[T any] struct {
	Version int `json:"v"`
	Data    *T  `json:"data"`
}

// Slot is the place of one value. Raise Version when T changes its meaning.
type Slot[T any] struct {
	Name    string
	Version int
}

// Load returns the value, if one of this version is stored. The caller must
// still check that it makes sense.
func (s Slot[T]) Load(from Storage) (value T, ok bool) {
	text, ok := from.Get(prefix + s.Name)
	var stored envelope[T]
	if !ok || json.Unmarshal([]byte(text), &stored) != nil || stored.Version != s.Version || stored.Data == nil {
		return value, false
	}
	return *stored.Data, true
}

// Save stores the value and reports whether that worked.
func (s Slot[T]) Save(to Storage, value T) bool {
	text, ok := s.encode(value)
	return ok && to.Set(prefix+s.Name, text)
}

// Delete forgets the value.
func (s Slot[T]) Delete(from Storage) { from.Delete(prefix + s.Name) }

func (s Slot[T]) encode(value T) (string, bool) {
	text, err := json.Marshal(envelope[T]{s.Version, &value})
	return string(text), err == nil
}

// usualEntry is the most bytes that a cache stores under one key. Browsers give
// about 5 MB in all, and a hopeless entry must not push out all the others.
const usualEntry = 2 << 20

// Cache keeps the Max values that were saved last.
type Cache[T any] struct {
	Name     string
	Version  int
	Max      int
	MaxEntry int // bytes; 0 for the usual limit
}

// Load returns the value under the key.
func (c Cache[T]) Load(from Storage, key string) (T, bool) { return c.entry(key).Load(from) }

// Save stores the value, dropping the oldest ones until there is room, and
// reports whether that worked.
func (c Cache[T]) Save(to Storage, key string, value T) bool {
	text, ok := c.entry(key).encode(value)
	if !ok || len(text) > cmp.Or(c.MaxEntry, usualEntry) {
		return false
	}
	keys := append(slices.DeleteFunc(c.Keys(to), func(k string) bool { return k == key }), key)
	for len(keys) > 0 {
		// The index goes first, so that no entry is ever left without a record.
		if len(keys) <= c.Max && c.index().Save(to, keys) && to.Set(prefix+c.entry(key).Name, text) {
			return true
		}
		c.entry(keys[0]).Delete(to)
		keys = keys[1:]
	}
	c.index().Delete(to)
	return false
}

// Keys lists what is stored, oldest first.
func (c Cache[T]) Keys(from Storage) []string {
	keys, _ := c.index().Load(from)
	return keys
}

// Delete forgets the value under the key.
func (c Cache[T]) Delete(from Storage, key string) {
	c.entry(key).Delete(from)
	if keys := c.Keys(from); slices.Contains(keys, key) {
		c.index().Save(from, slices.DeleteFunc(keys, func(k string) bool { return k == key }))
	}
}

func (c Cache[T]) entry(key string) Slot[T] { return Slot[T]{c.Name + "/" + key, c.Version} }

// index lists the keys, oldest first. Its version is its own, so that entries
// of an older version still age out.
func (c Cache[T]) index() Slot[[]string] { return Slot[[]string]{c.Name, 1} }

// KeyFor names some content in a few characters, short enough for a link.
func KeyFor(content []byte) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE(content)), 36)
}
