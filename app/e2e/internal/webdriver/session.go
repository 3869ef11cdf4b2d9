// Package webdriver drives Firefox and WebKit for tests. Both take WebDriver's
// commands: WebKit over HTTP, and Firefox over its Marionette socket.
package webdriver

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"testing"
	"time"
)

// Enter is the key, as part of a text to type.
const Enter = "\uE007"

// patience bounds every step. It is long because only a failing test waits it out.
const patience = 90 * time.Second

// A command is one of WebDriver's, by its names in the two protocols. Its parameters are the other fields.
type command struct {
	marionette, path string

	URL     string   `json:"url,omitempty"`
	Script  string   `json:"script,omitempty"`
	Args    []string `json:"args"`
	Using   string   `json:"using,omitempty"`
	Value   string   `json:"value,omitempty"`
	Element string   `json:"id,omitempty"`
	Text    string   `json:"text,omitempty"`
}

// A Session is one browser with a new profile. Its methods wait for what they need, and fail the test otherwise.
type Session struct {
	t       *testing.T
	send    func(command) (json.RawMessage, error)
	clicked time.Time
}

// until repeats a step that may fail while the page is not ready for it.
func (s *Session) until(what string, step func() (bool, error)) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		done, err := step()
		if done && err == nil {
			return
		}
		if time.Now().After(deadline) {
			s.t.Fatalf("gave up on %s: %v", what, err)
		}
	}
}

func (s *Session) run(script string, args ...string) (json.RawMessage, error) {
	return s.send(command{marionette: "ExecuteScript", path: "/execute/sync", Script: script, Args: append([]string{}, args...)})
}

// Open loads an address and waits until the app runs.
func (s *Session) Open(url string) {
	s.t.Helper()
	if _, err := s.send(command{marionette: "Navigate", path: "/url", URL: url}); err != nil {
		s.t.Fatalf("opening %s: %v", url, err)
	}
	s.Wait(`"ready" in document.documentElement.dataset`)
}

// Wait waits until a JavaScript expression is truthy.
func (s *Session) Wait(condition string, args ...string) {
	s.t.Helper()
	s.until(condition, func() (bool, error) {
		met, err := s.run("return Boolean("+condition+") || location.href + document.body.innerText", args...)
		if err == nil && string(met) != "true" {
			err = fmt.Errorf("with %q the page shows %.1000s", args, met)
		}
		return true, err
	})
}

// WaitText waits until the first element that matches a CSS selector shows text.
func (s *Session) WaitText(selector, text string) {
	s.t.Helper()
	s.Wait("document.querySelector(arguments[0])?.innerText.includes(arguments[1])", selector, text)
}

// Click clicks the first matching element, with a real mouse event.
func (s *Session) Click(selector string) {
	s.t.Helper()
	time.Sleep(450*time.Millisecond - time.Since(s.clicked)) // or it might be half of a double click
	s.onElement(selector, command{marionette: "ElementClick", path: "/click"})
	s.clicked = time.Now()
}

// Type presses keys in the first matching field.
func (s *Session) Type(selector, keys string) {
	s.t.Helper()
	s.onElement(selector, command{marionette: "ElementSendKeys", path: "/value", Text: keys})
}

func (s *Session) onElement(selector string, c command) {
	s.t.Helper()
	s.until(c.marionette+" on "+selector, func() (bool, error) {
		found, err := s.send(command{marionette: "FindElement", path: "/element", Using: "css selector", Value: selector})
		var reference map[string]string
		if err != nil || json.Unmarshal(found, &reference) != nil {
			return false, err
		}
		aimed := c
		aimed.Element = reference["element-6066-11e4-a52e-4f735466cecf"]
		aimed.path = "/element/" + aimed.Element + c.path
		_, err = s.send(aimed)
		return true, err
	})
}

// find returns the first of the programs that is installed. Without one the test is skipped, except in CI.
func find(t *testing.T, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed", names[0])
	}
	t.Skipf("%s is not installed", names[0])
	return ""
}

// start runs a program until the test ends.
func start(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		cmd.Process.Signal(syscall.SIGTERM)
		defer time.AfterFunc(5*time.Second, func() { cmd.Process.Kill() }).Stop()
		cmd.Wait()
	})
}

// scratch returns a folder for a browser's files. Unlike t.TempDir, it does not mind a process that is slow to leave.
func scratch(t *testing.T) string {
	dir, err := os.MkdirTemp("", "tilemind-browser-")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	return dir
}

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}
