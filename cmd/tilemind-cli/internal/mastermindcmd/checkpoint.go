package mastermindcmd

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/textfile"
)

// A checkpoint folder has a manifest, and a file of results for each process that has
// worked there. A process only appends to its own, so none needs a lock.
const (
	manifestName  = "checkpoint.json"
	resultsSuffix = ".results"
	folderVersion = 1
)

type manifest struct {
	Version int    `json:"version"`
	Search  int    `json:"search"`
	Problem string `json:"problem"` // as flags
}

// checkpoint is an open folder.
type checkpoint struct {
	dir     string
	results *os.File // made at the first save
}

var errNoManifest = errors.New("no " + manifestName)

// readManifest returns the problem of a folder, as flags.
func readManifest(dir string) (string, error) {
	name := filepath.Join(dir, manifestName)
	if _, err := os.Lstat(name); errors.Is(err, fs.ErrNotExist) {
		return "", errNoManifest
	}
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, textfile.MaxLine))
	if err != nil {
		return "", err
	}
	text, err = textfile.Decode(text)
	var m manifest
	switch {
	case err != nil || json.Unmarshal(text, &m) != nil || m.Version == 0 || m.Search == 0 || m.Problem == "":
		return "", fmt.Errorf("%s is another program's file, or is damaged: use another folder, or move the file away", name)
	case m.Version != folderVersion || m.Search != mastermind.SearchVersion:
		return "", fmt.Errorf("the checkpoint %s is of another version of Tilemind (folder %d, search %d; this one has %d and %d): use a new folder",
			dir, m.Version, m.Search, folderVersion, mastermind.SearchVersion)
	}
	return m.Problem, nil
}

// checkpointFor opens a folder for a problem, and makes it if need be.
func checkpointFor(dir string, p mastermind.Problem) (*checkpoint, error) {
	args := problemArgs(p)
	held, err := readManifest(dir)
	if errors.Is(err, errNoManifest) {
		// Results name their own problem, so those of a folder that lost its manifest do no harm.
		held, err = args, writeManifest(dir, manifest{folderVersion, mastermind.SearchVersion, args})
	}
	if err == nil && held != args {
		err = fmt.Errorf("the checkpoint %s is for another game: %s", dir, held)
	}
	return &checkpoint{dir: dir}, err
}

func writeManifest(dir string, m manifest) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot make the checkpoint: %w", err)
	}
	file, err := newDraft(filepath.Join(dir, manifestName))
	if err != nil {
		return err
	}
	defer file.discard()
	if err := json.NewEncoder(file).Encode(m); err != nil {
		return err
	}
	return file.keep()
}

// openCheckpoint opens a folder that strategy has made.
func openCheckpoint(dir string) (*checkpoint, mastermind.Problem, error) {
	args, err := readManifest(dir)
	if errors.Is(err, errNoManifest) {
		err = fmt.Errorf(`%s has %w: start it with "strategy --checkpoint %s"`, dir, err, dir)
	}
	if err != nil {
		return nil, mastermind.Problem{}, err
	}
	p, err := parseProblem(args)
	if err != nil {
		return nil, p, fmt.Errorf("%s: %s", filepath.Join(dir, manifestName), err.Error())
	}
	return &checkpoint{dir: dir}, p, nil
}

// attach makes a search resume from all the results in the folder, and save its own there.
func (c *checkpoint) attach(options *mastermind.Options) error {
	files, err := os.ReadDir(c.dir)
	if err != nil {
		return err
	}
	// A search that has no time to read every tree reads the last ones.
	slices.SortFunc(files, func(a, b fs.DirEntry) int { return modified(a).Compare(modified(b)) })
	options.Save = c.save
	for _, file := range files {
		if !strings.HasSuffix(file.Name(), resultsSuffix) || !file.Type().IsRegular() {
			continue
		}
		results, err := os.ReadFile(filepath.Join(c.dir, file.Name()))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		options.Resume = append(options.Resume, results...)
	}
	return nil
}

func modified(file fs.DirEntry) time.Time {
	info, err := file.Info()
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

func (c *checkpoint) save(chunk []byte) (err error) {
	if c.results == nil {
		c.results, err = createUnique(c.dir+string(filepath.Separator), resultsSuffix)
	}
	if err == nil {
		_, err = c.results.Write(chunk)
	}
	if err == nil {
		err = c.results.Sync()
	}
	if err != nil {
		return fmt.Errorf("cannot save the checkpoint, so the search has stopped; the same command goes on from the last save: %w", err)
	}
	return nil
}

func (c *checkpoint) close() {
	if c.results != nil {
		c.results.Close() // every write has been synced
	}
}
