// Command train learns the evaluator's weights from self-play, by temporal differences.
//
// A generation has parts. Each plays its own seeded games with the weights so far and learns from them, and the run goes
// on from the parts' mean. So the weights depend on the number of parts, but not on where they run or when they stop.
package main

import (
	"bytes"
	"encoding/gob"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"github.com/tilemind/tilemind/internal/cores"
	"github.com/tilemind/tilemind/internal/evaluator"
)

const gamesPerPart = 100

func main() {
	folder := flag.String("folder", "training", "keep the run in this `folder`")
	generations := flag.Int("generations", 100, "stop after `N` generations in all")
	from := flag.Int("from", 0, "begin a new run from the built-in weights, as those of generation `N`")
	parts := flag.Int("parts", 2, "divide each generation into `N` parts of 100 games")
	part := flag.Int("part", 0, "only do part `K` of the next generation, from 1, and leave it in the folder")
	batches := flag.Int("trials", 16, "end by fitting the search's pace to `N` hundred decisions that are played out")
	flag.Parse()
	if *parts < 1 || *part < 0 || *part > *parts {
		log.Fatal("--part must lie between 1 and --parts")
	}
	debug.SetGCPercent(300)
	t := training{*folder, *parts, gamesPerPart}
	r, err := t.open(*from)
	if err == nil && *part > 0 {
		err = t.leavePart(r, *part-1)
	}
	for err == nil && *part == 0 && r.Generation < *generations {
		err = t.advance(r)
	}
	if err == nil && *part == 0 && *batches > 0 {
		err = t.fitPace(r.Generation, *batches)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// A training is where a run is kept, and how it is divided.
type training struct {
	folder       string
	parts, games int
}

// open returns the folder's run, or else a new one: from random weights, or from the built-in ones at a later generation.
func (t *training) open(from int) (*run, error) {
	r := new(run)
	if err := t.load("run.gob", r); !errors.Is(err, fs.ErrNotExist) {
		return r, err
	}
	r = newRun()
	if from > 0 {
		if err := r.adopt(evaluator.Learned, from); err != nil {
			return nil, err
		}
	}
	return r, os.MkdirAll(t.folder, 0o755)
}

func (t *training) partFile(r *run, k int) string {
	return fmt.Sprintf("%d.%d-of-%d.gob", r.Generation+1, k+1, t.parts)
}

// part returns what another process has left, or else does the work.
func (t *training) part(r *run, k int) (p part, err error) {
	if err = t.load(t.partFile(r, k), &p); errors.Is(err, fs.ErrNotExist) {
		return r.play(k, t.games)
	}
	return p, err
}

func (t *training) leavePart(r *run, k int) error {
	p, err := t.part(r, k)
	if err != nil {
		return err
	}
	return store(t, t.partFile(r, k), &p)
}

func (t *training) advance(r *run) error {
	began, parts, failures := time.Now(), make([]part, t.parts), make([]error, t.parts)
	cores.Each(t.parts, func(k int) { parts[k], failures[k] = t.part(r, k) })
	if err := errors.Join(failures...); err != nil {
		return err
	}
	done := *r
	tally := r.merge(parts)
	fmt.Printf("%d: %v; errors %.4f; %.1f s\n", r.Generation, &tally, parts[0].Errors, time.Since(began).Seconds())
	if err := errors.Join(t.write("weights.bin", r.weights().Bytes()), store(t, "run.gob", r)); err != nil {
		return err
	}
	for k := range parts {
		_ = os.Remove(filepath.Join(t.folder, t.partFile(&done, k))) // most were never written
	}
	return nil
}

func (t *training) load(name string, into any) error {
	file, err := os.ReadFile(filepath.Join(t.folder, name))
	if err != nil {
		return err
	}
	return gob.NewDecoder(bytes.NewReader(file)).Decode(into)
}

func store[T run | part | []trial](t *training, name string, value *T) error {
	var file bytes.Buffer
	if err := gob.NewEncoder(&file).Encode(value); err != nil {
		return err
	}
	return t.write(name, file.Bytes())
}

// write replaces a file whole, or not at all.
func (t *training) write(name string, data []byte) error {
	path := filepath.Join(t.folder, name)
	draft := fmt.Sprint(path, ".", os.Getpid())
	if err := os.WriteFile(draft, data, 0o644); err != nil {
		return err
	}
	return os.Rename(draft, path)
}
