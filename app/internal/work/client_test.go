package work

import (
	"errors"
	"fmt"
	"slices"
	"testing"
)

var double = Job[int, string, int]{Name: "double"}

// fakeWorker answers with a real server, but only when the test lets it.
type fakeWorker struct {
	send       func(Message)
	requests   [][2]string
	terminated bool
}

func (w *fakeWorker) Post(job, request string) {
	w.requests = append(w.requests, [2]string{job, request})
}
func (w *fakeWorker) Terminate() { w.terminated = true }
func (w *fakeWorker) start()     { w.send(Message{Kind: KindReady}) }

func (w *fakeWorker) answer() {
	var s Server
	Handle(&s, double, func(n int, report func(string)) (int, error) {
		if n < 0 {
			return 0, errors.New("negative")
		}
		report("half")
		return 2 * n, nil
	})
	for len(w.requests) > 0 {
		request := w.requests[0]
		w.requests = w.requests[1:]
		s.Answer(request[0], request[1], w.send)
	}
}

type bench struct {
	*Client
	workers []*fakeWorker
	log     []string
}

func newBench() *bench {
	b := &bench{}
	b.Client = NewClient(func(receive func(Message)) Port {
		b.workers = append(b.workers, &fakeWorker{send: receive})
		return b.last()
	})
	return b
}

func (b *bench) last() *fakeWorker { return b.workers[len(b.workers)-1] }

func (b *bench) run(n int) {
	Run(b.Client, double, n, Events[string, int]{
		Progress: func(p string) { b.log = append(b.log, p) },
		Done:     func(r int) { b.log = append(b.log, fmt.Sprint(r)) },
		Fail:     func(f *Failure) { b.log = append(b.log, fmt.Sprint(*f)) },
	})
}

func (b *bench) expect(t *testing.T, workers int, log ...string) {
	t.Helper()
	if len(b.workers) != workers || !slices.Equal(b.log, log) || b.task != nil {
		t.Errorf("%d workers, log %q, busy %v; want %d, %q, idle", len(b.workers), b.log, b.task != nil, workers, log)
	}
}

func TestOneWarmWorkerServesJobAfterJob(t *testing.T) {
	b := newBench()
	b.Warm()
	b.last().start()
	for _, n := range []int{1, -1, 2} {
		b.run(n)
		b.last().answer()
	}
	b.expect(t, 1, "half", "2", fmt.Sprint(Failure{Rejected, "negative"}), "half", "4")
}

func TestOnlyTheLastJobWaitsForAStartingWorker(t *testing.T) {
	b := newBench()
	b.run(1)
	b.run(2)
	b.last().start()
	b.last().answer()
	b.expect(t, 1, "half", "4")
}

func TestALateAnswerNeverLands(t *testing.T) {
	b := newBench()
	b.run(1)
	old := b.last()
	old.start()
	b.run(2)
	old.answer()
	old.send(Message{KindExit, "late"})
	b.last().start()
	b.last().answer()
	b.expect(t, 2, "half", "4")
	if !old.terminated {
		t.Error("the old search still runs")
	}
}

func TestCancelFromProgressSilencesTheJob(t *testing.T) {
	b := newBench()
	Run(b.Client, double, 1, Events[string, int]{
		Progress: func(string) { b.Cancel() },
		Done:     func(int) { t.Error("a cancelled job finished") },
	})
	b.last().start()
	b.last().answer()
	b.expect(t, 2)
}

func TestDoneMayStartTheNextJob(t *testing.T) {
	b := newBench()
	Run(b.Client, double, 3, Events[string, int]{Done: b.run})
	b.last().start()
	b.last().answer()
	b.expect(t, 1, "half", "12")
}

func TestAFailureLeavesAWorkingClient(t *testing.T) {
	for message, want := range map[Message]Cause{
		{KindExit, "panic: index out of range"}:  Crashed,
		{KindExit, "fatal error: out of memory"}: OutOfMemory,
		{KindUnavailable, "HTTP 404"}:            Unavailable,
		{KindResult, `"no number"`}:              Crashed,
	} {
		b := newBench()
		var causes []Cause
		Run(b.Client, double, 1, Events[string, int]{Fail: func(f *Failure) { causes = append(causes, f.Cause) }})
		b.last().send(message)
		if !slices.Equal(causes, []Cause{want}) {
			t.Errorf("%v: causes %v, want %v", message, causes, want)
		}
		b.run(2)
		b.last().start()
		b.last().answer()
		b.expect(t, 2, "half", "4")
	}
}

func TestServerRefusesWhatItCannotRead(t *testing.T) {
	var kinds []Kind
	w := fakeWorker{send: func(m Message) { kinds = append(kinds, m.Kind) }}
	w.Post("triple", "1")
	w.Post(double.Name, "{")
	w.answer()
	if !slices.Equal(kinds, []Kind{KindError, KindError}) {
		t.Errorf("got %v", kinds)
	}
}
