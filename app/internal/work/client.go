package work

import (
	"encoding/json"
	"strings"
)

// Port is the page's end of one worker.
type Port interface {
	Post(job, request string)
	Terminate()
}

// Spawner starts a worker whose messages go to receive, never before it returns.
type Spawner func(receive func(Message)) Port

// Events receives the course of one job: any number of Progress calls, then
// Done or Fail, and nothing at all once the job is cancelled. Any may be nil.
type Events[Progress, Result any] struct {
	Progress func(Progress)
	Done     func(Result)
	Fail     func(*Failure)
}

// Client runs one job at a time in a worker of its own. Its methods and the
// messages of its workers must all arrive on one goroutine.
type Client struct {
	spawn  Spawner
	worker *worker
	task   *task
}

type worker struct {
	port  Port
	ready bool // it has started, so the current task has been posted
}

type task struct {
	job, request     string
	progress, result func(body string) error
	fail             func(*Failure)
}

// NewClient returns a client that has no worker yet.
func NewClient(spawn Spawner) *Client {
	return &Client{spawn: spawn}
}

// Run starts a job, and cancels the one that was running.
func Run[Request, Progress, Result any](c *Client, job Job[Request, Progress, Result], request Request, on Events[Progress, Result]) {
	c.Cancel()
	body, err := json.Marshal(request)
	c.task = &task{job.Name, string(body), decodeTo(on.Progress), decodeTo(on.Done), on.Fail}
	if err != nil {
		c.fail(Rejected, err.Error())
		return
	}
	c.Warm()
	c.post()
}

func decodeTo[T any](use func(T)) func(string) error {
	return func(body string) error {
		var value T
		err := json.Unmarshal([]byte(body), &value)
		if err == nil && use != nil {
			use(value)
		}
		return err
	}
}

// Warm starts the worker ahead of the first job.
func (c *Client) Warm() {
	if c.worker != nil {
		return
	}
	w := &worker{}
	c.worker = w
	w.port = c.spawn(func(m Message) {
		if c.worker == w {
			c.receive(m)
		}
	})
}

// Cancel stops the running job, if any. A busy worker cannot hear a request to
// stop, so it is ended and a fresh one started.
func (c *Client) Cancel() {
	if c.task != nil && c.worker != nil && c.worker.ready {
		c.Close()
		c.Warm()
	}
	c.task = nil
}

// Close cancels the job and frees the worker's memory. A later job starts a new worker.
func (c *Client) Close() {
	c.task = nil
	c.dropWorker()
}

func (c *Client) dropWorker() {
	if c.worker != nil {
		c.worker.port.Terminate()
		c.worker = nil
	}
}

func (c *Client) post() {
	if c.task != nil && c.worker.ready {
		c.worker.port.Post(c.task.job, c.task.request)
	}
}

func (c *Client) receive(m Message) {
	switch m.Kind {
	case KindReady:
		c.worker.ready = true
		c.post()
	case KindUnavailable:
		c.die(Unavailable, m.Body)
	case KindExit:
		c.die(causeOfExit(m.Body), m.Body)
	case KindError:
		c.fail(Rejected, m.Body)
	case KindProgress, KindResult:
		c.deliver(m)
	}
}

func (c *Client) deliver(m Message) {
	t := c.task
	if t == nil {
		return
	}
	use := t.progress
	if m.Kind == KindResult {
		use, c.task = t.result, nil // Done may start the next job
	}
	if err := use(m.Body); err != nil {
		c.task = t
		c.die(Crashed, err.Error())
	}
}

// die leaves the next worker to the next job: one that cannot start must not
// be restarted in a loop.
func (c *Client) die(cause Cause, detail string) {
	c.dropWorker()
	c.fail(cause, detail)
}

func (c *Client) fail(cause Cause, detail string) {
	t := c.task
	c.task = nil
	if t != nil && t.fail != nil {
		t.fail(&Failure{cause, detail})
	}
}

func causeOfExit(output string) Cause {
	output = strings.ToLower(output)
	if strings.Contains(output, "out of memory") || strings.Contains(output, "cannot allocate") {
		return OutOfMemory
	}
	return Crashed
}

// noWorker is the port of a worker that could not be started.
type noWorker struct{}

func (noWorker) Post(string, string) {}
func (noWorker) Terminate()          {}
