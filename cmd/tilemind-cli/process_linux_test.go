package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// openTerminal returns both ends of a new pseudo-terminal.
func openTerminal(t *testing.T) (screen, device *os.File) {
	fd, err := unix.Open("/dev/ptmx", unix.O_RDWR|unix.O_NOCTTY|unix.O_CLOEXEC, 0)
	if err != nil {
		t.Skip("no pseudo-terminals:", err)
	}
	screen = os.NewFile(uintptr(fd), "screen")
	t.Cleanup(func() { screen.Close() })
	number, err := unix.IoctlGetInt(fd, unix.TIOCGPTN)
	if err == nil {
		err = unix.IoctlSetPointerInt(fd, unix.TIOCSPTLCK, 0)
	}
	if err == nil {
		device, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	}
	if err != nil {
		t.Fatal(err)
	}
	return screen, device
}

func TestATerminalShowsProgressAndCtrlCKeepsTheBestTree(t *testing.T) {
	screen, device := openTerminal(t)
	var stdout bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "tilemind-cli", strings.Fields("strategy --pegs 4 --colors 9 --jobs 1 --format json")...)
	cmd.Stdout, cmd.Stderr = &stdout, device
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	device.Close()
	defer time.AfterFunc(2*time.Minute, func() { cmd.Process.Kill() }).Stop()

	var shown bytes.Buffer
	for !strings.Contains(shown.String(), "lower bound") {
		if _, err := io.CopyN(&shown, screen, 1); err != nil {
			t.Fatalf("no progress in %q: %v", shown.String(), err)
		}
	}
	cmd.Process.Signal(os.Interrupt)
	shown.ReadFrom(screen) // ends with an error when the program does
	cmd.Wait()
	if code := cmd.ProcessState.ExitCode(); code != 3 || !strings.Contains(shown.String(), " \rtilemind-cli: stopped, not proven") {
		t.Errorf("exit %d with %q", code, shown.String())
	}
	if code := run([]string{"verify"}, &stdout, io.Discard, t.Output()); code != 0 {
		t.Errorf("verify exits %d", code)
	}
}

func TestATerminalIsToldThatInputIsAwaited(t *testing.T) {
	const endOfInput = "\x04"
	for line, want := range map[string]string{
		"hand":        "Type or paste the input, and end it with Ctrl-D.\n",
		"hand 23m11z": "",
	} {
		screen, device := openTerminal(t)
		defer device.Close()
		fmt.Fprint(screen, "23m11z\n12m11z\n", endOfInput)
		var stderr strings.Builder
		if code := run(strings.Fields(line), device, io.Discard, &stderr); code != 0 || stderr.String() != want {
			t.Errorf("%s: exit %d and %q, want %q", line, code, stderr.String(), want)
		}
	}
}

func TestAClosedPipeEndsTheProgramQuietly(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	reader.Close()
	defer writer.Close()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), "tilemind-cli", "judge", "riichi")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = endlessHands(), writer, &stderr
	err = cmd.Run()
	status := cmd.ProcessState.Sys().(syscall.WaitStatus)
	if status.Signal() != syscall.SIGPIPE && status.ExitStatus() != 141 || stderr.Len() > 0 {
		t.Errorf("ended with %v and %q", err, stderr.String())
	}
}

func TestCtrlCKeepsTheFinishedAnswersWhole(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "tilemind-cli", "hand", "--json")
	cmd.Stdin = strings.NewReader(strings.Repeat("33789m35689p2334s\n", 100_000))
	stdout, err := cmd.StdoutPipe()
	if err := errors.Join(err, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	var output bytes.Buffer
	io.CopyN(&output, stdout, 1)
	cmd.Process.Signal(os.Interrupt)
	output.ReadFrom(stdout)
	cmd.Wait()
	first, _, _ := strings.Cut(output.String(), "\n")
	if code := cmd.ProcessState.ExitCode(); code != 130 || strings.ReplaceAll(output.String(), first+"\n", "") != "" {
		t.Errorf("exit %d after %d bytes of lines that take %d", code, output.Len(), len(first)+1)
	}
}

func TestAStalledPipeDoesNotOutlastTheTimeout(t *testing.T) {
	for _, line := range []string{"verify --timeout 50ms", "verify --certificate - --timeout 50ms"} {
		stalled, writer := io.Pipe()
		defer writer.Close()
		if code := run(strings.Fields(line), stalled, io.Discard, io.Discard); code != 3 {
			t.Errorf("%s: exit %d", line, code)
		}
	}
}

func TestTheLeastMemoryHolds(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds, and the race detector has memory of its own")
	}
	for line, megabytes := range map[string]int{
		"strategy --pegs 6 --colors 10 --timeout 6s":                                       416,
		"strategy --pegs 6 --colors 10 --after 112233:1,1 --after 445566:1,1 --timeout 4s": 288,
		"strategy --pegs 5 --colors 8 --timeout 1s --jobs 16 --format svg":                 64,
	} {
		// The peak that Linux reports for a child starts at its parent's size, so the shell samples it.
		shell := exec.Command("sh", "-c", fmt.Sprintf(`tilemind-cli %s --memory %dMB >/dev/null & while grep VmHWM /proc/$!/status; do sleep 0.05; done`, line, megabytes))
		var stderr strings.Builder
		shell.Stderr = &stderr
		out, _ := shell.Output()
		peak := 0
		for sample := range strings.Lines(string(out)) {
			fmt.Sscanf(sample, "VmHWM: %d", &peak)
		}
		if peak == 0 || peak>>10 > megabytes || !strings.Contains(stderr.String(), "the best total found") || strings.Contains(stderr.String(), "used up") {
			t.Errorf("%s: %d KB under a limit of %d MB, and %q", line, peak, megabytes, &stderr)
		}
	}
}

func TestEscapeCodesDoNotReachTheTerminal(t *testing.T) {
	const codes = "\x1b]0;title\a\u009b2J"
	t.Chdir(t.TempDir())
	const log = `{"log":[[[0,0,0],[25000,25000,25000,25000],[47],[],[15,15,15,23,24,25,32,33,34,42,42,43,43],[41],[60],
		[11,11,11,23,24,25,33,34,36,37,38,22,22],[],[],[12,13,14,16,17,18,26,27,28,36,37,38,19],[],[],[12,13,14,16,17,18,26,27,28,36,37,38,19],[],[]]]}`
	if err := os.WriteFile(codes, []byte(log), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{
		"X", "--X", "review X", "review X --json", "review noX", "verify X", "judge riichi X", "check mastermind X X",
		"work list X", "strategy --pegs 2 --colors 2 --certificate X", "strategy --pegs 4 --colors 6 --timeout 1ns --checkpoint newX",
	} {
		var shown strings.Builder
		run(strings.Fields(strings.ReplaceAll(line, "X", codes)), strings.NewReader(""), &shown, &shown)
		if text := shown.String(); strings.ContainsAny(text, "\x1b\a\u009b") || !strings.Contains(text, "title") {
			t.Errorf("%s prints %q", line, text)
		}
	}
}
