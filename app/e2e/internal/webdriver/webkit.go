package webdriver

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os/exec"
	"path/filepath"
	"testing"
)

// WebKit starts WebKitGTK's MiniBrowser on a virtual screen.
func WebKit(t *testing.T) *Session {
	t.Helper()
	browsers, _ := filepath.Glob("/usr/lib*/*/webkit2gtk-*/MiniBrowser")
	driver, program, port := find(t, "WebKitWebDriver"), find(t, append([]string{"MiniBrowser"}, browsers...)...), freePort(t)
	cmd := exec.Command(driver, "--port="+port)
	cmd.Env = append(cmd.Environ(), "DISPLAY="+virtualScreen(t), "HOME="+scratch(t), "LANG=en_US.UTF-8",
		"WEBKIT_DISABLE_COMPOSITING_MODE=1") // the screen has no GPU, and to imitate one is slow
	start(t, cmd)

	url := "http://127.0.0.1:" + port + "/session"
	s := &Session{t: t, send: func(c command) (json.RawMessage, error) {
		parameters, _ := json.Marshal(c) // it holds only strings
		return request(http.MethodPost, url+c.path, parameters)
	}}
	capabilities := fmt.Appendf(nil, `{"capabilities":{"alwaysMatch":{"webkitgtk:browserOptions":{"binary":%q,"args":["--automation"]}}}}`, program)
	var session struct{ SessionID string }
	s.until("connecting to WebKit", func() (bool, error) {
		created, err := request(http.MethodPost, url, capabilities)
		return json.Unmarshal(created, &session) == nil, err
	})
	url += "/" + session.SessionID
	t.Cleanup(func() { request(http.MethodDelete, url, nil) })
	return s
}

// virtualScreen starts Xvfb and returns its display.
func virtualScreen(t *testing.T) string {
	cmd := exec.Command(find(t, "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1000x24", "-nolisten", "tcp")
	out, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	start(t, cmd)
	var number string
	if _, err := fmt.Fscanln(out, &number); err != nil {
		t.Fatalf("Xvfb named no display: %v", err)
	}
	return ":" + number
}

func request(method, url string, body []byte) (json.RawMessage, error) {
	r, err := http.NewRequest(method, url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := (&http.Client{Timeout: patience}).Do(r)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var result struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&result); err != nil || response.StatusCode == http.StatusOK {
		return result.Value, err
	}
	return nil, fmt.Errorf("%.300s", result.Value)
}
