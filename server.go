// Command tilemind serves the Tilemind app. It only hands out files: all solving happens in the browser.
package main

import (
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/tilemind/tilemind/app/site"
	"github.com/tilemind/tilemind/internal/buildinfo"
	"github.com/tilemind/tilemind/internal/terminal"
)

// source lets a server made by "go build" or "go install" compile the app's WebAssembly.
//
//go:embed go.mod go.sum app internal solver web
var source embed.FS

// version is set by the linker in a release.
var version string

const defaultAddr = "127.0.0.1:8000"

const usage = `tilemind serves the Tilemind app to your browser. To solve in the terminal, use tilemind-cli.

Usage:
  tilemind [--addr HOST:PORT]

Flags:
  --addr HOST:PORT   where to listen; port 0 picks a free one (default ` + defaultAddr + `)
  --version          print the version
`

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) (exitCode int) {
	stderr = terminal.Escaping(stderr)
	flags := flag.NewFlagSet("tilemind", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {}
	addr := flags.String("addr", defaultAddr, "")
	showVersion := flags.Bool("version", false, "")
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(stdout, usage)
		return 0
	case err != nil:
		fmt.Fprint(stderr, "\n", usage)
		return 2
	case flags.NArg() > 0:
		fmt.Fprintf(stderr, "tilemind: unexpected %q: this command serves the app, and tilemind-cli solves in the terminal\n", flags.Arg(0))
		return 2
	case *showVersion:
		fmt.Fprintln(stdout, "tilemind version", buildinfo.Version(version))
		return 0
	}
	if err := serve(ctx, *addr, stdout, stderr); err != nil && ctx.Err() == nil {
		fmt.Fprintln(stderr, "tilemind:", err)
		return 2
	}
	return 0
}

func serve(ctx context.Context, addr string, stdout, stderr io.Writer) error {
	listener, err := listen(addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	app, err := site.Build(ctx, source, site.Options{Log: stderr})
	if err != nil {
		return err
	}
	server := &http.Server{
		Handler:        app,
		ReadTimeout:    10 * time.Second,
		WriteTimeout:   5 * time.Minute, // the app over a poor mobile link
		IdleTimeout:    time.Minute,
		MaxHeaderBytes: 1 << 20, // a link holds a whole position
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	fmt.Fprintf(stdout, "Tilemind is at http://%s/ (Ctrl+C stops it)\n", browsable(listener.Addr().(*net.TCPAddr)))
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	defer server.Close()
	return server.Shutdown(grace)
}

func listen(addr string) (net.Listener, error) {
	const windowsAddrInUse = syscall.Errno(10048)
	if _, _, err := net.SplitHostPort(addr); err != nil {
		return nil, fmt.Errorf("--addr %q is not a host and port, such as 127.0.0.1:8000", addr)
	}
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddrInUse) {
		return nil, fmt.Errorf("%s is already in use: stop the program that holds it, or choose another port with --addr (127.0.0.1:0 picks a free one)", addr)
	}
	return listener, err
}

// browsable turns "every interface" into an address that a browser can open.
func browsable(addr *net.TCPAddr) string {
	if addr.IP.IsUnspecified() {
		return fmt.Sprintf("localhost:%d", addr.Port)
	}
	return addr.String()
}
