package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tilemind/tilemind/app/site/internal/wasmbuild"
)

type platform struct{ os, arch string }

func (p platform) env() []string {
	return []string{"GOOS=" + p.os, "GOARCH=" + p.arch, "CGO_ENABLED=0"}
}

// target is some main packages and what they are built for.
type target struct {
	platform
	packages []string
}

var (
	wasmPrograms = target{platform{"js", "wasm"}, []string{"./app/wasm"}}
	commands     = []string{".", "./cmd/tilemind-cli"}
)

// builder builds servers that carry the app's WebAssembly, and so run without Go. An overlay shows the
// programs to go:embed, so that they never lie in the checkout.
type builder struct {
	version string
	scratch string
}

func newBuilder(version string) (*builder, error) {
	programs, err := wasmbuild.Load(context.Background(), os.DirFS("."), os.Stderr)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "tilemind-release-")
	if err != nil {
		return nil, err
	}
	b := &builder{version, scratch}
	if err := b.writeOverlay(programs); err != nil {
		b.close()
		return nil, err
	}
	return b, nil
}

func (b *builder) close() { os.RemoveAll(b.scratch) }

func (b *builder) overlay() string { return filepath.Join(b.scratch, "overlay.json") }

func (b *builder) writeOverlay(programs wasmbuild.Programs) error {
	replace := map[string]string{}
	for name, data := range programs.Files() {
		stored := filepath.Join(b.scratch, name)
		if err := os.WriteFile(stored, data, 0o644); err != nil {
			return err
		}
		replace[filepath.Join(wasmbuild.BundleDir, programs.Key, name+".gz")] = stored
	}
	overlay, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return err
	}
	return os.WriteFile(b.overlay(), overlay, 0o644)
}

// build writes both commands into dir. With no env and flags they are for this machine, and share Go's cache
// with the developer's other builds.
func (b *builder) build(dir string, env []string, flags ...string) error {
	args := []string{
		"build", "-overlay", b.overlay(), "-o", dir + string(filepath.Separator),
		"-ldflags", "-s -w -X 'main.version=" + b.version + "'",
	}
	_, err := goCommand(env, slices.Concat(args, flags, commands)...)
	return err
}

// goCommand runs go with more environment variables, and returns what it prints.
func goCommand(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
