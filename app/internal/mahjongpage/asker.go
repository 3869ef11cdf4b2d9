package mahjongpage

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/tilemind/tilemind/app/internal/mahjongjob"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/view"
	"github.com/tilemind/tilemind/app/internal/tree"
	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
)

const (
	// A search up to quickShanten ends sooner than a new worker would start, so it is never cut short.
	quickShanten = 2
	// rest is how long a hand must stand before a slower search begins. One that
	// began between two taps would take the processor from the second.
	rest = 600 * time.Millisecond
	// cutAfter lets the answer to a tap be drawn before a busy worker is replaced.
	cutAfter    = 100 * time.Millisecond
	keptResults = 40
)

// asker is what the controller knows of its questions to the worker.
type asker struct {
	key     string // of the question on screen, or empty
	results map[string]*mahjongjob.Result
	wanted  map[mahjongjob.Line]bool // lines whose figures the tree has asked for

	requested bool // the player has asked for this outlook
	resting   bool
	gathering bool
	questions int

	running      string // the key that the worker is busy with
	runningQuick bool
}

func (c *controller) worker() *work.Client { return c.frame.Worker("mahjong") }

// changeQuestion follows a change of the board.
func (c *controller) changeQuestion() {
	a, key := &c.asker, ""
	if c.HasOutlook() {
		key = c.Question().Key()
	}
	if key != a.key {
		a.key, a.wanted, a.requested = key, nil, false
		c.Outlook = view.Outlook{Result: a.results[key], Measure: c.Outlook.Measure}
		a.questions++
		var wait time.Duration
		switch {
		case key != "" && c.Analysis.Shanten > quickShanten:
			wait = rest
		case c.worker().Busy() && !a.runningQuick:
			wait = cutAfter
		}
		if a.resting = wait > 0; a.resting {
			question := a.questions
			c.later(wait, func() {
				if question == a.questions {
					a.resting = false
					c.pursue()
				}
			})
		}
	}
	c.pursue()
}

// request returns what the screen still lacks, and whether that is anything.
func (c *controller) request() (r mahjongjob.Request, needed bool) {
	a, o := &c.asker, c.Outlook
	if a.key == "" || o.Cancelled || o.Failure != nil {
		return r, false
	}
	r.Question = c.Question()
	if o.Result == nil {
		return r, a.requested || c.Analysis.Shanten <= outlook.MaxExchangeShanten || c.Showing() == study.Outlook || c.Showing() == study.Tree
	}
	if o.Result.Refusal.Err() != nil {
		return r, false
	}
	r.Figures = missing(slices.Sorted(maps.Keys(a.wanted)), o.Result.Figures)
	r.Forecasts = missing(c.Forecasts(), o.Result.Forecasts)
	return r, len(r.Figures)+len(r.Forecasts) > 0
}

func missing[T any](lines []mahjongjob.Line, known map[mahjongjob.Line]T) []mahjongjob.Line {
	return slices.DeleteFunc(lines, func(l mahjongjob.Line) bool { _, ok := known[l]; return ok })
}

// pursue sets the worker to what the screen lacks.
func (c *controller) pursue() {
	a, worker := &c.asker, c.worker()
	request, needed := c.request()
	c.Outlook.Running = needed
	if a.resting || worker.Busy() && (a.running == a.key || a.runningQuick) {
		return // the end of either comes back here
	}
	if worker.Cancel(); needed {
		c.ask(request, c.Analysis.Shanten <= quickShanten)
	}
}

func (c *controller) ask(request mahjongjob.Request, quick bool) {
	a, key := &c.asker, request.Question.Key()
	a.running, a.runningQuick = key, quick
	work.Run(c.worker(), mahjongjob.Outlook, request, work.Events[float64, mahjongjob.Result]{
		Progress: func(done float64) {
			if key == a.key {
				c.progress(done)
			}
		},
		Done: func(result mahjongjob.Result) { c.receive(key, &result) },
		Fail: func(failure *work.Failure) {
			if key == a.key {
				c.Outlook.Failure = failure
			}
			c.pursue()
			c.redraw()
		},
	})
}

func (c *controller) receive(key string, result *mahjongjob.Result) {
	a := &c.asker
	if earlier := a.results[key]; earlier != nil && result.Refusal.Err() == nil {
		maps.Copy(result.Figures, earlier.Figures)
		maps.Copy(result.Forecasts, earlier.Forecasts)
	}
	if a.results == nil || len(a.results) >= keptResults {
		a.results = map[string]*mahjongjob.Result{a.key: c.Outlook.Result}
	}
	a.results[key] = result
	if key == a.key {
		first := c.Outlook.Result == nil
		// Unasked for, it would talk over the answer that the player came for.
		if c.Outlook.Result = result; first && (a.requested || c.Showing() == study.Outlook) {
			c.frame.Announce(c.SpokenOutlook())
		}
	}
	c.pursue()
	c.redraw()
}

func (c *controller) compute() {
	c.asker.requested, c.asker.resting, c.Outlook.Cancelled, c.Outlook.Failure = true, false, false, nil
	c.pursue()
}

func (c *controller) cancel() {
	c.worker().Cancel()
	c.Outlook.Running, c.Outlook.Cancelled = false, true
	c.frame.Announce(c.SpokenOutlook())
}

// children gives the tree a node's children, and asks for the figures that they lack.
func (c *controller) children(path tree.Path) []tree.Node {
	if c.Showing() != study.Tree {
		return nil // the widget outlives its view by a frame
	}
	nodes, unknown := c.Children(view.Moves(path))
	if len(unknown) > 0 {
		if c.asker.wanted == nil {
			c.asker.wanted = map[mahjongjob.Line]bool{}
		}
		for _, line := range unknown {
			c.asker.wanted[line] = true
		}
		c.pursueSoon()
	}
	return nodes
}

// pursueSoon asks once for all the branches that open together.
func (c *controller) pursueSoon() {
	if !c.asker.gathering {
		c.asker.gathering = true
		c.later(0, func() {
			c.asker.gathering = false
			c.pursue()
		})
	}
}

// treeRevision changes whenever the tree's figures do.
func (c *controller) treeRevision() string {
	if r := c.Outlook.Result; r != nil {
		return strconv.Itoa(len(r.Figures))
	}
	return strconv.FormatBool(c.Outlook.Running)
}

// warmUp answers a hand unseen, unless one is on the board already. A browser
// compiles each function when it is first called, which would slow the first answer.
func (c *controller) warmUp() {
	if c.HasOutlook() || c.worker().Busy() {
		return
	}
	state, _ := study.Read("q=33789m35689p2334s&draws=3")
	sample := view.Screen{Board: study.Open(state)}
	analysis := sample.Analyze()
	sample.Analysis = &analysis
	for _, r := range slices.Concat(view.AnswerRegions(), sample.Rows()[:1]) {
		r.Draw(&sample)
	}
	c.ask(mahjongjob.Request{Question: sample.Question()}, true)
}
