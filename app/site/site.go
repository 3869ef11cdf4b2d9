// Package site assembles the app's pages and files. One list feeds the server, the static export and the
// offline cache:
//
//	index.html, mahjong/index.html, ...   pre-rendered pages, and 404.html
//	service-worker.js                     holds the list of files below
//	manifest.webmanifest, icons/          fixed addresses, which installed apps remember
//	VERSION/web/                          the rest of web/, the joined style sheets and script, and the program
//	VERSION/pages.json                    the pages again, for the service worker
//
// VERSION is a hash of the content. What is under it never changes, so browsers keep it without asking again,
// and a page can only ever start the worker of its own build.
package site

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/tilemind/tilemind/app/site/internal/wasmbuild"
)

// Options says how to build a site. The zero value builds one for the root of a host, silently.
type Options struct {
	Base string // the sub-path that the site is served under, such as "/tilemind"
	// Folders ends each page's address in a slash. Static hosts redirect to that form, and some drop the query on the way.
	Folders bool
	Log     io.Writer // told when the build has to compile, which takes a while
}

// Site is the built app. It is held in memory, never changes, and is safe for concurrent use.
type Site struct {
	base    string // "" or "/sub/path"
	folders bool
	version string
	files   map[string]file // by path below base, without a leading slash
}

// Build makes the site from src, a tree with this module's go.mod, go.sum, app, internal, solver and web.
// Unless the WebAssembly programs are in src or in the user's cache, it compiles them with the go command.
func Build(ctx context.Context, src fs.FS, opts Options) (*Site, error) {
	base, err := cleanBase(opts.Base)
	if err != nil {
		return nil, err
	}
	if opts.Log == nil {
		opts.Log = io.Discard
	}
	programs, err := wasmbuild.Load(ctx, src, opts.Log)
	if err != nil {
		return nil, err
	}
	web, err := readWeb(src)
	if err != nil {
		return nil, err
	}
	return assemble(base, opts.Folders, programs, web)
}

func assemble(base string, folders bool, programs wasmbuild.Programs, web map[string][]byte) (*Site, error) {
	s := &Site{base: base, folders: folders, version: contentHash(fmt.Sprint(base, folders), programs, web), files: map[string]file{}}
	worker := web[serviceWorkerFile]
	delete(web, serviceWorkerFile)
	if err := bundleScripts(web, programs.Runtime); err != nil {
		return nil, err
	}
	s.addWeb(web, programs)
	if err := s.addPages(); err != nil {
		return nil, err
	}
	return s, s.addServiceWorker(worker)
}

// cleanBase gives a sub-path one leading slash and no trailing one. It admits only characters that mean
// themselves in a URL, in HTML and in JavaScript.
func cleanBase(base string) (string, error) {
	const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/"
	trimmed := strings.Trim(base, "/")
	if trimmed == "" {
		return "", nil
	}
	if strings.Trim(trimmed, allowed) != "" || !fs.ValidPath(trimmed) || trimmed == "." {
		return "", fmt.Errorf("the base %q is not a sub-path such as /tilemind (letters, digits and - . _ ~ between slashes)", base)
	}
	return "/" + trimmed, nil
}

// contentHash covers the pages too: they are the template, filled by the sources that programs.Key stands for.
func contentHash(options string, programs wasmbuild.Programs, web map[string][]byte) string {
	h := sha256.New()
	fmt.Fprintln(h, options, programs.Key, documentTemplate, headerPolicy)
	h.Write(programs.App)
	for _, name := range slices.Sorted(maps.Keys(web)) {
		fmt.Fprintln(h, name, len(web[name]))
		h.Write(web[name])
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:6])
}

// asset returns the path, below the base, of a file of web/.
func (s *Site) asset(name string) string { return s.version + "/web/" + name }
