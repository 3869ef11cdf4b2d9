package work_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tilemind/tilemind/app/internal/ui/uitest"
	"github.com/tilemind/tilemind/app/internal/work"
)

type doubler struct {
	*work.Task[int, int, int]
	frame   *uitest.Frame
	results []int
}

func newDoubler() *doubler {
	job := work.Job[int, int, int]{Name: "double"}
	d := &doubler{frame: uitest.NewFrame("")}
	work.Handle(&d.frame.Server, job, func(n int, report func(int)) (int, error) {
		if n < 0 {
			return 0, errors.New("negative")
		}
		report(n)
		return 2 * n, nil
	})
	d.Task = work.NewTask(d.frame, job)
	d.OnDone = func(result int) { d.results = append(d.results, result) }
	return d
}

func (d *doubler) expect(t *testing.T, status work.Status, posted, terminated int, results ...int) {
	t.Helper()
	d.frame.Settle()
	if d.Status != status || d.frame.Posted != posted || d.frame.Terminated != terminated || !slices.Equal(d.results, results) {
		t.Errorf("status %d, %d jobs, %d workers ended, results %v; want %d, %d, %d, %v",
			d.Status, d.frame.Posted, d.frame.Terminated, d.results, status, posted, terminated, results)
	}
}

func TestOnlyTheQuestionThatOutlastsItsDelayIsPosted(t *testing.T) {
	d := newDoubler()
	for n := range 5 {
		d.Ask(n, work.Options{Delay: time.Second})
	}
	d.expect(t, work.Done, 1, 0, 8)
}

func TestTheSameKeyIsAskedOnce(t *testing.T) {
	d := newDoubler()
	d.Ask(1, work.Options{Key: "a"})
	d.frame.Settle()
	d.Ask(1, work.Options{Key: "a"})
	d.Know(2, work.Options{Key: "b"}, 4)
	d.Ask(2, work.Options{Key: "b"})
	d.expect(t, work.Done, 1, 0, 2)
}

func TestASlowJobIsEndedAndAQuickOneFinishesUnheard(t *testing.T) {
	for quick, terminated := range map[bool]int{false: 1, true: 0} {
		d := newDoubler()
		d.Ask(1, work.Options{Quick: quick})
		old, _ := d.frame.NextJob()
		d.Ask(2, work.Options{})
		next, posted := d.frame.NextJob()
		old.Answer()
		if posted {
			next.Answer()
		}
		d.expect(t, work.Done, 2, terminated, 4)
	}
}

func TestAFollowUpWaitsForTheRunningJob(t *testing.T) {
	d := newDoubler()
	d.Ask(1, work.Options{})
	first, _ := d.frame.NextJob()
	d.Again(2)
	d.Again(3)
	first.Answer()
	if !d.Running() {
		t.Error("done before the follow-up")
	}
	d.expect(t, work.Done, 2, 0, 2, 6)
}

func TestCancelAndFailureKeepTheQuestion(t *testing.T) {
	d := newDoubler()
	d.Ask(-1, work.Options{Key: "a"})
	d.expect(t, work.Failed, 1, 0)
	d.Again(7)
	job, _ := d.frame.NextJob()
	job.Send(work.Message{Kind: work.KindProgress, Body: "5"})
	d.Cancel()
	job.Answer()
	d.expect(t, work.Cancelled, 2, 1)
	if d.Progress != 5 || d.Failure != nil {
		t.Errorf("progress %d, failure %v", d.Progress, d.Failure)
	}
	d.Again(d.Request)
	d.expect(t, work.Done, 3, 1, 14)
}

func TestATaskNeverShowsAnotherQuestionsAnswer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, asked := newDoubler(), 0
		var started []uitest.Job
		finish := func() {
			for _, job := range started {
				job.Answer()
			}
			started = nil
		}
		t.Repeat(map[string]func(*rapid.T){
			"ask": func(t *rapid.T) {
				asked++
				d.Ask(asked, work.Options{Quick: rapid.Bool().Draw(t, "quick"), Delay: time.Duration(rapid.IntRange(0, 1).Draw(t, "delay"))})
			},
			"again":  func(*rapid.T) { d.Again(d.Request) },
			"cancel": func(*rapid.T) { d.Cancel() },
			"clear":  func(*rapid.T) { d.Clear() },
			"finish": func(*rapid.T) { finish() },
			"start": func(*rapid.T) {
				if job, found := d.frame.NextJob(); found {
					started = append(started, job)
				}
			},
			"": func(t *rapid.T) {
				if d.Progress != 0 && d.Progress != d.Request || (d.Result != 0 || d.Status == work.Done) && d.Result != 2*d.Request {
					t.Fatalf("%d shows progress %d and result %d", d.Request, d.Progress, d.Result)
				}
			},
		})
		finish()
		d.frame.Settle()
		if d.Running() {
			t.Fatal("the question is never answered")
		}
	})
}
