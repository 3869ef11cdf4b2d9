package reviewpage

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/json"
	"io"
	"slices"
	"strconv"
	"sync"

	"github.com/tilemind/tilemind/app/internal/reviewjob"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/gamelog"
	"github.com/tilemind/tilemind/internal/table"
)

// sampleLog is a game of our own advice against itself, with a slip now and then.
//
//go:embed sample.json
var sampleLog []byte

const (
	sampleKey = "sample"
	// With these limits the reviews leave most of the storage to the other pages.
	maxGames, maxGraded, maxStoredLog = 50, 24, 100 << 10
)

var (
	storedList   = store.Slot[[]entry]{Name: "reviews", Version: 1}
	storedGrades = store.Cache[savedGrades]{Name: "review-grades", Version: 1, Max: maxGraded}
)

func storedLog(key string) store.Slot[[]byte] {
	return store.Slot[[]byte]{Name: "review/" + key, Version: 1}
}

// An entry is a line in the list of games, which has the newest first.
type entry struct {
	Key   string     `json:"key"`
	Day   string     `json:"day"` // on which it was opened
	Names []string   `json:"names"`
	Hands int        `json:"hands"`
	Seat  table.Seat `json:"player"` // the last one graded
}

type savedGrades struct {
	Rates  string `json:"rates"`
	Packed []byte `json:"grades"`
}

// rates names the model, so that a release with another one grades again.
var rates = sync.OnceValue(func() string {
	text, _ := json.Marshal(&advice.Measured) // only numbers
	return store.KeyFor(text)
})

// savedGames keeps games on the device. Every change reads the list first, so two tabs add to each other.
type savedGames struct{ store.Storage }

// unstored has the logs that storage refused, for the life of the tab.
var unstored = map[string][]byte{}

func (s savedGames) list() []entry {
	entries, _ := storedList.Load(s)
	return entries
}

func (s savedGames) log(key string) (log []byte, found bool) {
	if key == sampleKey {
		return sampleLog, true
	}
	log, found = unstored[key]
	if found {
		return log, true
	}
	log, found = storedLog(key).Load(s)
	return migrated(log), found
}

// add returns the key of a game, which goes to the top of the list.
func (s savedGames) add(log []byte, g *gamelog.Game, day string) string {
	e := entry{store.KeyFor(log), day, g.Names, len(g.Hands), table.NoSeat}
	s.keep(e, log)
	return e.Key
}

func (s savedGames) keep(e entry, log []byte) {
	entries := s.list()
	if i := slices.IndexFunc(entries, func(old entry) bool { return old.Key == e.Key }); i >= 0 {
		e.Seat, entries = entries[i].Seat, slices.Delete(entries, i, i+1)
	}
	packed := log
	if !bytes.HasPrefix(log, []byte("\x1f\x8b")) {
		packed = pack(log)
	}
	if len(packed) > maxStoredLog || !storedLog(e.Key).Save(s, packed) || !storedList.Save(s, slices.Insert(entries, 0, e)) {
		s.remove(e.Key)
		unstored[e.Key] = log
		return
	}
	delete(unstored, e.Key)
	if entries := s.list(); len(entries) > maxGames {
		s.remove(entries[maxGames].Key)
	}
}

func (s savedGames) remove(key string) {
	storedLog(key).Delete(s)
	for seat := range table.Seat(4) {
		storedGrades.Delete(s, gradesKey(key, seat))
	}
	storedList.Save(s, slices.DeleteFunc(s.list(), func(e entry) bool { return e.Key == key }))
}

// takeOut removes a game, and returns the way to put it back with its grades.
func (s savedGames) takeOut(e entry) (putBack func()) {
	log, _ := storedLog(e.Key).Load(s)
	grades := map[string]savedGrades{}
	for seat := range table.Seat(4) {
		if saved, found := storedGrades.Load(s, gradesKey(e.Key, seat)); found {
			grades[gradesKey(e.Key, seat)] = saved
		}
	}
	s.remove(e.Key)
	return func() {
		s.keep(e, log)
		if unstored[e.Key] != nil { // grades are kept only beside their log
			return
		}
		for key, saved := range grades {
			storedGrades.Save(s, key, saved)
		}
	}
}

// noteSeat makes the game open on that player the next time.
func (s savedGames) noteSeat(key string, seat table.Seat) {
	entries := s.list()
	if i := slices.IndexFunc(entries, func(e entry) bool { return e.Key == key }); i >= 0 {
		entries[i].Seat = seat
		storedList.Save(s, entries)
	}
}

func gradesKey(key string, seat table.Seat) string { return key + "-" + strconv.Itoa(int(seat)) }

func (s savedGames) saveGrades(key string, seat table.Seat, grades []reviewjob.Grade) {
	_, kept := storedLog(key).Load(s) // another tab may have deleted it
	if text, err := json.Marshal(grades); err == nil && (kept || key == sampleKey) {
		storedGrades.Save(s, gradesKey(key, seat), savedGrades{rates(), pack(text)})
	}
}

func (s savedGames) grades(key string, seat table.Seat) (grades []reviewjob.Grade) {
	saved, _ := storedGrades.Load(s, gradesKey(key, seat))
	r, err := gzip.NewReader(bytes.NewReader(saved.Packed))
	if err != nil || saved.Rates != rates() {
		return nil
	}
	if text, err := io.ReadAll(io.LimitReader(r, gamelog.MaxUnpacked)); err != nil || json.Unmarshal(text, &grades) != nil {
		return nil
	}
	return grades
}

func pack(data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // memory does not fail
	_ = w.Close()
	return packed.Bytes()
}
