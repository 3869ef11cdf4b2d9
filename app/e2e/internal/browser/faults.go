package browser

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// faults collects what went wrong in a page behind the test's back.
type faults struct {
	mu       sync.Mutex
	seen     []string
	expected []string
}

// ExpectError lets the page log errors that contain part without failing the test.
func (p *Page) ExpectError(part string) {
	p.faults.mu.Lock()
	defer p.faults.mu.Unlock()
	p.faults.expected = append(p.faults.expected, part)
}

func (p *Page) watch() {
	p.t.Helper()
	home, err := url.Parse(p.origin)
	p.check("reading the server's address", err)
	p.check("listening to the page", chromedp.Listen(p.ctx, func(event any) {
		if fault := faultIn(event, home.Host); fault != "" {
			p.faults.mu.Lock()
			defer p.faults.mu.Unlock()
			p.faults.seen = append(p.faults.seen, fault)
		}
	}))
	p.t.Cleanup(func() {
		for _, fault := range p.faults.unexpected() {
			p.t.Errorf("in the browser: %s", fault)
		}
	})
}

// faultIn describes an event that should fail a test, and returns "" for any other.
func faultIn(event any, host string) string {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		return (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error()
	case *runtime.EventConsoleAPICalled:
		// Go prints a panic through console.log, a line at a time.
		text := consoleText(e.Args)
		if e.Type == "error" || isPanic(text) || strings.HasPrefix(text, "\t") {
			return text
		}
	case *log.EventEntryAdded: // breaches of the policy and failed requests
		if e.Entry.Level == "error" {
			return e.Entry.Text + " " + e.Entry.URL
		}
	case *network.EventRequestWillBeSent:
		if u, err := url.Parse(e.Request.URL); err == nil && u.Host != "" && u.Host != host {
			return "request to another host: " + e.Request.URL
		}
	}
	return ""
}

func consoleText(args []*runtime.RemoteObject) string {
	var words []string
	for _, arg := range args {
		word := arg.Description
		if word == "" {
			fmt.Sscanf(string(arg.Value), "%q", &word)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func isPanic(text string) bool {
	return strings.HasPrefix(text, "panic: ") || strings.HasPrefix(text, "fatal error: ")
}

func (f *faults) unexpected() []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(f.seen), func(fault string) bool {
		return slices.ContainsFunc(f.expected, func(part string) bool { return strings.Contains(fault, part) })
	})
}

// crashed reports whether the app has stopped, so that there is no use in waiting for it.
func (f *faults) crashed() bool { return slices.ContainsFunc(f.unexpected(), isPanic) }
