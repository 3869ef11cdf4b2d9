package shell

import (
	"fmt"
	"net/url"
	"runtime/debug"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Run draws the app for the rest of the tab's life.
//
// Handlers, dispatches and Render all run on this goroutine, so one recover
// covers them all. A page's state is its link: after a panic the page is
// simply built again from the address.
func Run() {
	s := newSession()
	serve := func(path string) func() app.Composer {
		return func() app.Composer { return &frame{Path: path, session: s} }
	}
	for _, path := range Paths() {
		app.RouteFunc(path, serve(path))
		app.RouteFunc(path+"/", serve(path))
	}
	app.RouteWithRegexpFunc(".*", serve(""))
	for {
		s.runUntilPanic()
	}
}

// crash is a recovered panic.
type crash struct {
	detail string
	at     time.Time
	again  bool // the link itself panics, so its page must not be drawn
}

func (s *session) runUntilPanic() {
	defer func() {
		cause := recover()
		app.Log(cause, string(debug.Stack()))
		again := s.crash != nil && (!s.ready || time.Since(s.crash.at) < 2*time.Second)
		if again && s.crash.again {
			panic(cause) // the frame itself is broken
		}
		s.crash = &crash{fmt.Sprint(cause), time.Now(), again}
		s.ready, s.frame = false, nil
		s.leavePage()
	}()
	dropBrokenFragment()
	app.RunWhenOnBrowser()
}

// dropBrokenFragment removes a fragment such as #%, on which go-app panics.
func dropBrokenFragment() {
	address := app.Window().Get("location").Get("href").String()
	if _, err := url.Parse(address); err != nil {
		address, _, _ = strings.Cut(address, "#")
		app.Window().Get("history").Call("replaceState", nil, "", address)
	}
}
