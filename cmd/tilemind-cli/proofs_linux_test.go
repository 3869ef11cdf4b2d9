package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// runDocumentedScript runs the script in docs/proofs.md that calls a program, on a smaller game.
func runDocumentedScript(t *testing.T, program string) {
	manual, err := os.ReadFile("../../docs/proofs.md")
	if err != nil {
		t.Fatal(err)
	}
	script := ""
	for _, block := range strings.Split(string(manual), "```sh\n")[1:] {
		if code, _, _ := strings.Cut(block, "```"); strings.Contains(code, program) {
			script = code
		}
	}
	smaller := strings.NewReplacer("--pegs 5 --colors 6", "--pegs 4 --colors 5", "1ms", "1ns", "1-64", "1-4", "|| break", "|| exit 1")
	shell := exec.Command("sh", "-c", smaller.Replace(script)+`
		[ ! -s tasks ] && [ $(ls proof | wc -l) -gt 10 ] && tilemind-cli strategy --pegs 4 --colors 5 --json | cmp - tree.json`)
	shell.Dir = t.TempDir()
	shell.Env = append(os.Environ(), "PARALLEL_HOME="+shell.Dir)
	if out, err := shell.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestAProofUnderGNUParallel(t *testing.T) {
	if _, err := exec.LookPath("parallel"); testing.Short() || err != nil && os.Getenv("CI") == "" {
		t.Skip("needs GNU parallel, and a few seconds")
	}
	runDocumentedScript(t, "parallel")
}

func TestAProofAsASlurmArray(t *testing.T) {
	if os.Getenv("TILEMIND_SLURM") == "" {
		t.Skip(`run by "make test-slurm"`)
	}
	runDocumentedScript(t, "sbatch")
}

func TestACheckpointSurvivesAKillAndAFullDisk(t *testing.T) {
	if testing.Short() {
		t.Skip("takes a few seconds")
	}
	dir := t.TempDir()
	game := []string{"strategy", "--pegs", "4", "--colors", "7", "--json"}
	saving := append(game, "--checkpoint", dir)

	// A limit on the size of files cuts a write short, as a full disk does.
	full := exec.Command("sh", append([]string{"-c", `trap '' XFSZ; ulimit -f 1; exec tilemind-cli "$@"`, "sh"}, saving...)...)
	if out, _ := full.CombinedOutput(); full.ProcessState.ExitCode() != 2 || !bytes.Contains(out, []byte("cannot save the checkpoint")) || !bytes.Contains(out, []byte(`"tree"`)) {
		t.Fatalf("on a full disk: %v\n%.300s", full.ProcessState, out)
	}

	killed := exec.Command("tilemind-cli", saving...)
	if err := killed.Start(); err != nil {
		t.Fatal(err)
	}
	for wait := time.Now(); time.Since(wait) < time.Minute; time.Sleep(time.Millisecond) {
		if results, _ := filepath.Glob(filepath.Join(dir, "*.results")); len(results) > 1 {
			break
		}
	}
	killed.Process.Kill()
	killed.Wait()

	got, err := exec.Command("tilemind-cli", saving...).Output()
	if want, _ := exec.Command("tilemind-cli", game...).Output(); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%v, or another tree than an unbroken run's: %.200s", err, got)
	}
}
