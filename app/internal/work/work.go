// Package work runs searches in a Web Worker. A [Job] names a request and its
// answers, a [Server] answers inside the worker, and a page asks through a
// [Task], which drives a [Client]. Only the files that end in _js know the browser.
package work

// Job is a kind of work, with the types that cross to the worker as JSON.
type Job[Request, Progress, Result any] struct{ Name string }

// Kind says what a message from the worker holds.
type Kind string

// The worker's script sends the first three, and the server the others.
const (
	KindReady       Kind = "ready"       // it can take a job
	KindUnavailable Kind = "unavailable" // Body says why it could not start
	KindExit        Kind = "exit"        // Body is what the runtime printed
	KindProgress    Kind = "progress"
	KindResult      Kind = "result"
	KindError       Kind = "error"
)

// Message is what a worker sends to the page.
type Message struct {
	Kind Kind
	Body string
}

// Cause says why a job gave no result.
type Cause uint8

// The causes of a [Failure].
const (
	Crashed     Cause = iota // the worker died
	OutOfMemory              // the worker died for lack of memory
	Unavailable              // the worker could not be started
	Rejected                 // the handler returned an error
)

// Failure is the end of a job without a result. The client stays usable.
type Failure struct {
	Cause  Cause
	Detail string // untranslated, for a bug report
}
