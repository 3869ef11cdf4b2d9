package search

import (
	"context"

	"github.com/tilemind/tilemind/solver/mastermind/internal/scan"
)

// engine is what the threads of one search share.
type engine struct {
	*board
	capacities
	*monitor
	task       Task
	root       position
	consistent bool
	small      int // the largest set for which counting parts is bound enough
	estimates  estimates
	everyGuess []uint32
	memo       *memo
	ledger     ledger
	concluded  bool  // the plan is the one that every run ends with
	longWork   int64 // from which a result goes into the ledger
	pool       *workerPool
	layout     *scan.Game
	whole      *scan.Table // with every secret's row, if that fits
	cacheRows  int         // for each thread's own table otherwise
}

// searcher is one thread's view of a search.
type searcher struct {
	*engine
	table      *scan.Table
	symmetry   *symmetry
	frames     []*frame
	depth      int
	loop       *loop
	spare      scan.Prices
	sizes      histogram
	keyBuffer  key
	relabelled []uint32
	nameBuffer []byte
	nodes      int64 // since the last check-in
	work       int64 // the same
}

// How Task.Memory is spent. The garbage collector lets the heap grow to twice
// what is live, so the shares add up to less than half.
const (
	rowsShare = 5 // a fifth
	memoShare = 6
	// Beyond these sizes, rows are made again faster than memory delivers them.
	largestWholeTable = 128 << 20
	largestCache      = 64 << 20
	fewestCacheRows   = 96
	mostThreads       = 256
)

func newEngine(ctx context.Context, task Task) *engine {
	b := newBoard(task)
	n := len(task.Secrets)
	e := &engine{
		board: b, capacities: newCapacities(b.replies, n), monitor: newMonitor(ctx, task.Report),
		task: task, consistent: task.Consistent,
		root:       position{set: task.Secrets, left: uncapped, parts: b.replies, isRoot: true},
		small:      2 * b.replies,
		estimates:  newEstimates(b.replies, n),
		everyGuess: make([]uint32, len(b.codes)),
		ledger:     ledger{held: map[string]*facts{}},
		longWork:   second / 4,
		memo:       newMemo(task.Memory / memoShare),
	}
	if task.Cap > 0 {
		e.root.left = task.Cap
	}
	for i := range e.everyGuess {
		e.everyGuess[i] = uint32(i)
	}
	return e
}

func (e *engine) newSearcher() *searcher {
	s := &searcher{engine: e, table: e.whole, symmetry: newSymmetry(e.board)}
	if e.cacheRows > 0 {
		s.table = scan.NewTable(e.layout, e.cacheRows)
	}
	return s
}

// start makes the tables and the pool, and returns the first thread's searcher. Call stop after.
func (e *engine) start() *searcher {
	secrets := e.root.set
	threads := min(max(e.task.Jobs, 1), mostThreads)
	if len(secrets) < 2*leastParallelSet {
		threads = 1
	}
	if !e.consistent {
		threads = e.makeTables(threads)
	}
	if threads > 1 {
		e.startWorkers(threads - 1)
	}
	s := e.newSearcher()
	if e.whole != nil {
		const batch = 64
		s.each((len(secrets)+batch-1)/batch, len(secrets), func(_ *searcher, i int) {
			for slot := i * batch; slot < min((i+1)*batch, len(secrets)); slot++ {
				e.whole.Put(slot, secrets[slot])
			}
		})
	}
	return s
}

// makeTables sizes the tables of rows, and returns how many threads the memory allows.
func (e *engine) makeTables(threads int) int {
	e.layout = scan.NewGame(e.pegs, e.codes, e.task.portable)
	rowBytes, allowance := int64(8*e.layout.RowWords()), e.task.Memory/rowsShare
	if int64(len(e.root.set))*rowBytes <= min(allowance, largestWholeTable) {
		if threads == 1 {
			e.cacheRows = len(e.root.set) // made as they are needed
		} else {
			e.whole = scan.NewTable(e.layout, len(e.root.set))
		}
		return threads
	}
	threads = max(min(threads, int(allowance/(fewestCacheRows*rowBytes))), 1)
	e.cacheRows = max(int(min(allowance/int64(threads), largestCache)/rowBytes), 8)
	return threads
}

// stop ends the search and returns what it found.
func (s *searcher) stop() State {
	s.pool.stop()
	s.totalNodes.Add(s.nodes)
	s.mu.Lock()
	s.checkpoint()
	s.mu.Unlock()
	return s.snapshot()
}
