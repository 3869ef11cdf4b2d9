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
