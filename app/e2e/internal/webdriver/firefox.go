package webdriver

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// Firefox starts a headless Firefox. Each preference is the arguments of a user_pref.
func Firefox(t *testing.T, preferences ...string) *Session {
	t.Helper()
	program, profile, port := find(t, "firefox-esr", "firefox"), scratch(t), freePort(t)
	var settings []byte
	for _, preference := range append(preferences, `"marionette.port", `+port, `"intl.accept_languages", "en"`) {
		settings = fmt.Appendf(settings, "user_pref(%s);\n", preference)
	}
	if err := os.WriteFile(filepath.Join(profile, "user.js"), settings, 0o644); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	cmd.Env = append(cmd.Environ(), "HOME="+profile)
	start(t, cmd)

	var m marionette
	s := &Session{t: t, send: m.send}
	s.until("connecting to Firefox", func() (bool, error) {
		var err error
		m.conn, err = net.Dial("tcp", "127.0.0.1:"+port)
		if err == nil {
			m.in = bufio.NewReader(m.conn)
			_, err = m.read() // the greeting
		}
		return true, err
	})
	t.Cleanup(func() { m.conn.Close() })
	if _, err := m.send(command{marionette: "NewSession"}); err != nil {
		t.Fatal(err)
	}
	return s
}

// Marionette's messages are LENGTH:JSON. A command is [0, id, name, parameters], and its answer [1, id, error, result].
type marionette struct {
	conn net.Conn
	in   *bufio.Reader
	sent int
}

func (m *marionette) read() ([]byte, error) {
	m.conn.SetDeadline(time.Now().Add(patience))
	var length int
	if _, err := fmt.Fscanf(m.in, "%d:", &length); err != nil {
		return nil, err
	}
	message := make([]byte, length)
	_, err := io.ReadFull(m.in, message)
	return message, err
}

func (m *marionette) send(c command) (json.RawMessage, error) {
	m.sent++
	parameters, _ := json.Marshal(c) // it holds only strings
	message := fmt.Sprintf(`[0,%d,"WebDriver:%s",%s]`, m.sent, c.marionette, parameters)
	fmt.Fprintf(m.conn, "%d:%s", len(message), message) // a broken connection shows in the answer
	answer, err := m.read()
	var parts [4]json.RawMessage
	var result struct{ Value json.RawMessage }
	if err := errors.Join(err, json.Unmarshal(answer, &parts), json.Unmarshal(parts[3], &result)); err != nil {
		return nil, err
	}
	if string(parts[2]) != "null" {
		return nil, fmt.Errorf("%.300s", parts[2])
	}
	return result.Value, nil
}
