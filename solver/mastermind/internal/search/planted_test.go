package search

import (
	"bytes"
	"context"
	"encoding/binary"
	"hash/crc32"
	"testing"

	"github.com/tilemind/tilemind/solver/mastermind/internal/check"
	"github.com/tilemind/tilemind/solver/mastermind/internal/scan"
)

// plantedBugs each make the search prune what it must not.
var plantedBugs = map[string]func(*searcher){
	"none": func(*searcher) {},
	"capacities too small": func(s *searcher) {
		for parts := 4; parts < len(s.within); parts++ {
			s.within[parts] = s.within[parts-3]
		}
	},
	"prices too high": func(s *searcher) {
		for parts := range s.penalties {
			s.penalties[parts] = scan.NewPenalty([]int{1, max(parts/2, 2)}, 1, len(s.root.set))
		}
	},
	"guesses that cannot win are too dear": func(s *searcher) {
		for parts := 1; parts < len(s.penalties); parts++ {
			s.penalties[parts] = scan.NewPenalty(s.within[parts], 30, len(s.root.set))
		}
	},
	"a scan that is blind to some guesses": func(s *searcher) {
		codes := append([]scan.Code(nil), s.codes...)
		for i := range codes {
			if i%3 == 1 {
				codes[i].Places = 0
			}
		}
		game := scan.NewGame(s.pegs, codes, true)
		s.table = scan.NewTable(game, len(s.root.set))
	},
	"a memo that mixes up sets": func(s *searcher) {
		for _, guess := range s.firstGuesses() {
			for _, c := range s.split(new(frame), s.root, guess) {
				if len(c.set) > 50 {
					s.memo.put(s.key(c.position, costs), bound{value: s.solve(c.position, infinite) + 1})
				}
			}
		}
	},
}

// The search's own checks catch most of these. Here they are also switched off, to leave the checker alone with its proof.
func TestPlantedBugsGiveNoFalseProof(t *testing.T) {
	const pegs, colors, optimum = 4, 5, 2463
	for name, plant := range plantedBugs {
		task := newTask(pegs, colors, false)
		e := newEngine(context.Background(), task)
		e.open()
		s := e.start()
		plant(s)
		if s.findLegalPlan() {
			s.converge()
		}
		if state := s.stop(); state.Err == nil && state.LowerBound != int(state.Plan.total) {
			t.Errorf("%s: ends with no error, the bound %d and the total %d", name, state.LowerBound, state.Plan.total)
		}

		for _, claim := range []int{optimum, optimum + 1} {
			proof := bytes.NewBufferString("tilemind certificate\n\x01\x04\x05\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00")
			task.Certificate = proof
			e = newEngine(context.Background(), task)
			e.state.LowerBound, e.state.Err = claim, Contradiction("so that no other halts the search")
			s = e.start()
			plant(s)
			s.certify()
			proof.Write(binary.LittleEndian.AppendUint32(nil, crc32.ChecksumIEEE(proof.Bytes())))
			in, err := check.NewReader(proof)
			if err != nil || !s.snapshot().Certified {
				t.Fatalf("%s: no whole certificate: %v", name, err)
			}
			if err := in.Check(t.Context()); (err == nil) != (name == "none" && claim == optimum) {
				t.Errorf("%s: the proof of %d gives %v", name, claim, err)
			}
		}
	}
}

func TestContradictionsEndTheSearch(t *testing.T) {
	for name, contradiction := range map[string]func(*searcher){
		"a bound above a tree": func(s *searcher) { s.publishBound(int(s.snapshot().Plan.total) + 1) },
		"a cost under a bound": func(s *searcher) {
			s.learn(&cell{position: s.root, bound: bound{value: 300}}, bound{value: 206, exact: true})
		},
		"a tree that cannot be rebuilt":  func(s *searcher) { s.planCosting(s.root, 205) },
		"a tree under an impossible cap": func(s *searcher) { s.update(func(state *State) { state.Impossible = true }) },
	} {
		e := newEngine(context.Background(), newTask(3, 4, false))
		e.open()
		s := e.start()
		contradiction(s)
		s.converge()
		if _, caught := s.stop().Err.(Contradiction); !caught || s.concluded {
			t.Errorf("%s: not caught", name)
		}
	}
}
