// Writing the proof of a lower bound, for a checker that trusts nothing here.
//
// The search keeps no proof, only its conclusions in the memo. So the proof is
// worked out again from the top, which the memo makes quick. For a set, every guess
// that the sizes of its cells do not refute is refuted again by boundCells, and
// each cell whose bound that needed gets a proof of its own. A set that has been
// proven under any labels is only referred to. docs/proofs.md has the format.

package search

import "bufio"

// The kinds of proof.
const (
	proofByMembers = iota + 1
	proofByLemma
	proofByGuesses
)

type certifier struct {
	*searcher
	out *bufio.Writer
}

// certify writes the proof of a solved task's bound.
func (s *searcher) certify() {
	w := certifier{s, bufio.NewWriterSize(haltingWriter{s}, 1<<16)}
	need := s.snapshot().LowerBound
	if s.snapshot().Impossible {
		need = infinite
	}
	w.writeBound(need)
	if s.task.First == AnyGuess {
		w.proveByGuesses(s.root, need)
	} else {
		w.refute(s.root, uint32(s.task.First), need, func() {})
	}
	if w.out.Flush() == nil && !s.halted() {
		s.update(func(state *State) { state.Certified = true })
	}
}

// haltingWriter ends the search when the certificate cannot be written.
type haltingWriter struct{ *searcher }

func (w haltingWriter) Write(p []byte) (int, error) {
	n, err := w.task.Certificate.Write(p)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.end(err)
	return n, err
}

func (w certifier) write(numbers ...int) {
	w.out.Write(appendNumbers(w.out.AvailableBuffer(), numbers...))
}

func (w certifier) writeBound(value int) { w.write(value % infinite) }

func (w certifier) writePermutation(by *permutation) {
	w.out.Write(by.peg[:w.pegs])
	w.out.Write(by.color[1 : w.colors+1])
}

// prove shows that a position costs at least so much.
func (w certifier) prove(p position, need int) {
	if need <= 2*len(p.set) {
		w.write(proofByMembers)
		return
	}
	name := append(key(nil), w.relabelledKey(p, certified)...)
	known := w.memo.get(name).value >= need
	if known {
		w.write(proofByLemma)
	} else {
		w.write(proofByGuesses)
	}
	w.writePermutation(&w.symmetry.relabelling)
	if !known {
		w.writeBound(need)
		w.proveByGuesses(p, need)
		w.memo.put(name, bound{value: need})
	}
}

func (w certifier) proveByGuesses(p position, need int) {
	v := &w.push().lookahead
	defer w.pop()
	w.lookAhead(v, &p, need)
	w.write(p.parts)
	var symmetries []permutation
	if v.lowerBound < need {
		w.symmetry.analyze(p.set)
		symmetries = w.symmetry.permutations()
	}
	w.write(len(symmetries))
	for i := range symmetries {
		w.writePermutation(&symmetries[i])
	}
	if v.lowerBound < need {
		w.moveBatches(v, p, func() int { return need }, func(moves []move) {
			for _, m := range moves {
				if !w.halted() {
					w.refute(p, m.guess, need, func() { w.write(int(m.guess) + 1) })
				}
			}
		})
	}
	w.write(0)
}

// refute shows that a guess costs at least so much. Unless the sizes of its cells
// show that, it calls begin, and writes the proofs of some cells and a 0.
func (w certifier) refute(p position, guess uint32, need int, begin func()) {
	cells := w.split(w.push(), p, guess)
	defer w.pop()
	bySize, sum := make([]int, len(cells)), len(p.set)
	for i, c := range cells {
		bySize[i] = c.value
		sum += c.value
	}
	if sum >= need && !(p.isRoot && w.task.First != AnyGuess) {
		return
	}
	cost := w.boundCells(p, cells, need)
	if cost < need && !w.halted() {
		w.fail("a guess costs %d in a set of %d secrets whose bound is %d", cost, len(p.set), need)
	}
	begin()
	surplus := len(p.set) - need
	for _, c := range cells {
		surplus += c.value
	}
	for i, c := range cells {
		switch gain := c.value - bySize[i]; {
		case w.halted():
		case gain <= surplus && c.value < infinite || gain == 0:
			surplus -= gain
		default:
			w.write(int(c.reply) + 1)
			w.prove(c.position, c.value)
		}
	}
	w.write(0)
}
