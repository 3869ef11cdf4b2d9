package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

func TestArguments(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for _, c := range []struct {
		args string
		code int
		says string
	}{
		{"--version", 0, "tilemind version "},
		{"--help", 0, "default 127.0.0.1:8000"},
		{"--port 80", 2, "-port"},
		{"judge riichi", 2, "tilemind-cli"},
		{"--addr 8000", 2, "such as 127.0.0.1:8000"},
		{"--addr 127.0.0.1:99999", 2, "invalid port"},
		{"--addr " + taken.Addr().String(), 2, taken.Addr().String() + " is already in use"},
	} {
		var out strings.Builder
		if code := run(t.Context(), strings.Fields(c.args), &out, &out); code != c.code || !strings.Contains(out.String(), c.says) {
			t.Errorf("tilemind %s: exit %d, %q", c.args, code, out.String())
		}
	}
}

func TestServesUntilStopped(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles the app")
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, stdout := io.Pipe()
	var stderr strings.Builder
	exit := make(chan int, 1)
	go func() {
		defer stdout.Close()
		exit <- run(ctx, []string{"--addr", "127.0.0.1:0"}, stdout, &stderr)
	}()
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatalf("exit %d: %s", <-exit, &stderr)
	}
	url := regexp.MustCompile(`http://\S+`).FindString(line) + "mahjong"
	if response, err := http.Head(url); err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s: %v, %v", url, response, err)
	}
	stop()
	if code := <-exit; code != 0 {
		t.Errorf("exit %d: %s", code, &stderr)
	}
	if _, err := http.Head(url); err == nil {
		t.Error("the server still answers")
	}
}
