//go:build install

package e2e

import (
	"bufio"
	"crypto/sha256"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/e2e/internal/browser"
)

const module = "github.com/tilemind/tilemind"

// TestInstall follows docs/install.md from a git URL, outside the checkout, and uses what each way yields.
// "make test-install" runs it.
func TestInstall(t *testing.T) {
	url, clone := publish(t), t.TempDir()
	command(t, clone, nil, "git", "clone", "-q", url, ".")

	t.Run("make install", func(t *testing.T) {
		bin := t.TempDir()
		command(t, clone, []string{"GOBIN=" + bin}, "make", "install")
		useCommands(t, bin, bareMachine(t))
	})

	t.Run("make dist", func(t *testing.T) {
		command(t, clone, nil, "make", "dist", "PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH)
		name := fmt.Sprintf("tilemind-v0.1.0-%s-%s", runtime.GOOS, runtime.GOARCH)
		archive, dir := filepath.Join(clone, "dist", name+".tar.gz"), t.TempDir()
		want := fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256([]byte(readText(t, archive))), name)
		if sums := readText(t, clone, "dist", "SHA256SUMS"); sums != want {
			t.Errorf("SHA256SUMS holds %q, want %q", sums, want)
		}
		command(t, dir, nil, "tar", "xzf", archive)
		checkNotices(t, filepath.Join(dir, name), "go-app", "cobra")
		useCommands(t, filepath.Join(dir, name), bareMachine(t))
	})

	t.Run("make site", func(t *testing.T) {
		command(t, clone, nil, "make", "site", "BASE=/tilemind")
		dir := filepath.Join(clone, "site")
		checkNotices(t, dir, "go-app")
		h := newHost(t, http.StripPrefix("/tilemind", http.FileServer(http.Dir(dir))))
		solveMastermind(chromium.NewPage(t, browser.At(h.URL+"/tilemind")))
	})

	t.Run("go install", func(t *testing.T) {
		bin := t.TempDir()
		env := fetchingFrom(t, url)
		command(t, bin, append(env, "GOBIN="+bin), "go", "install", module+"@latest", module+"/cmd/tilemind-cli@latest")
		// An empty cache folder makes the server compile the app from the sources inside it.
		goCache := command(t, bin, nil, "go", "env", "GOCACHE")
		useCommands(t, bin, append(env, "XDG_CACHE_HOME="+t.TempDir(), "GOCACHE="+goCache))
	})

	if litter := command(t, clone, nil, "git", "status", "--porcelain"); litter != "" {
		t.Errorf("the builds left files that git does not ignore:\n%s", litter)
	}
}

// publish commits the working tree to a new repository, tagged v0.1.0, and returns its URL.
func publish(t *testing.T) string {
	repo := t.TempDir()
	git := func(args ...string) {
		settings := []string{"--git-dir", repo, "--work-tree", browser.Root(t), "-c", "user.name=test", "-c", "user.email=test@example.invalid"}
		command(t, browser.Root(t), []string{"GIT_CONFIG_GLOBAL=" + os.DevNull}, "git", append(settings, args...)...)
	}
	command(t, repo, nil, "git", "init", "-q", "--bare")
	git("add", "-A")
	git("commit", "-q", "-m", "Release")
	git("tag", "v0.1.0")
	return "file://" + repo
}

// fetchingFrom makes go fetch this module from url and its dependencies from the local download cache, into a
// module cache that ends with the test. Nothing reaches the network.
func fetchingFrom(t *testing.T, url string) []string {
	downloads := filepath.Join(command(t, ".", nil, "go", "env", "GOMODCACHE"), "cache", "download")
	return []string{
		"GOPRIVATE=" + module,
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url." + url + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + module,
		"GIT_ALLOW_PROTOCOL=file", "GOPROXY=file://" + downloads, "GOSUMDB=off",
		"GOMODCACHE=" + t.TempDir(), "GOFLAGS=-modcacherw",
	}
}

// bareMachine has no Go, and nothing in the cache.
func bareMachine(t *testing.T) []string {
	empty := t.TempDir()
	return []string{"PATH=" + empty, "HOME=" + empty, "XDG_CACHE_HOME=" + empty}
}

// useCommands solves both problems with the command line in dir, and a game in the app that its server serves.
func useCommands(t *testing.T, dir string, env []string) {
	cli, server, work := filepath.Join(dir, "tilemind-cli"), filepath.Join(dir, "tilemind"), t.TempDir()
	for _, program := range []string{cli, server} {
		if got := command(t, work, env, program, "--version"); !strings.HasSuffix(got, " v0.1.0") {
			t.Errorf("%s --version: %s", program, got)
		}
	}
	if got := command(t, work, env, cli, "strategy", "--pegs", "3", "--colors", "4"); !strings.Contains(got, "206") {
		t.Errorf("the strategy for 3 pegs and 4 colours: %s", got)
	}
	if got := command(t, work, env, cli, "hand", "--json", "123m456p789s11122z"); !strings.Contains(got, `"shanten":-1`) {
		t.Errorf("a winning hand: %s", got)
	}

	cmd := exec.CommandContext(t.Context(), server, "--addr", "127.0.0.1:0")
	cmd.Dir, cmd.Env, cmd.Stderr = work, append(os.Environ(), env...), t.Output()
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatalf("the server did not start: %v", cmd.Wait())
	}
	p := chromium.NewPage(t, browser.At(regexp.MustCompile(`http://\S+`).FindString(line)))
	solveMastermind(p)
	waitUntilStored(p)
	cmd.Process.Signal(os.Interrupt)
	if err := cmd.Wait(); err != nil {
		t.Errorf("the server after Ctrl+C: %v", err)
	}
}

func checkNotices(t *testing.T, dir string, modules ...string) {
	notices := readText(t, dir, "THIRD-PARTY-NOTICES.txt")
	for _, want := range append(modules, "The Go Authors", "Noto Serif CJK", "SIL OPEN FONT LICENSE") {
		if !strings.Contains(notices, want) {
			t.Errorf("the notices leave out %s", want)
		}
	}
}

func command(t *testing.T, dir string, env []string, name string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir, cmd.Stderr = dir, t.Output()
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return strings.TrimSpace(string(out))
}

func readText(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
