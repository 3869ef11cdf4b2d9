// Command release makes what users get: the two commands, the archives and the static site.
// The Makefile runs it from the top of the checkout. It needs no tool but Go.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/tilemind/tilemind/app/site"
)

const allPlatforms = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	usage := errors.New("usage: release build|install|site|dist [flags]")
	if len(args) == 0 {
		return usage
	}
	flags := flag.NewFlagSet("release "+args[0], flag.ExitOnError)
	out := flags.String("out", "", "the folder to write")
	version := flags.String("version", "devel", "what --version prints")
	base := flags.String("base", "", "the sub-path that the site is served under")
	platforms := flags.String("platforms", allPlatforms, "the platforms to make archives for")
	flags.Parse(args[1:])
	switch args[0] {
	case "build":
		return build(*out, *version)
	case "install":
		return install(*out, *version)
	case "site":
		return exportSite(*out, *base)
	case "dist":
		return dist(*out, *version, strings.Split(*platforms, ","))
	}
	return usage
}

func build(dir, version string) error {
	b, err := newBuilder(version)
	if err != nil {
		return err
	}
	defer b.close()
	if err := b.build(dir, nil); err != nil {
		return err
	}
	fmt.Println("Wrote tilemind and tilemind-cli to", dir)
	return nil
}

func install(dir, version string) error {
	if dir == "" {
		target, err := goCommand(nil, "list", "-f", "{{.Target}}", ".")
		if err != nil {
			return err
		}
		dir = filepath.Dir(target)
	}
	if err := build(dir, version); err != nil {
		return err
	}
	if !onPath(dir) {
		fmt.Println("That folder is not on your PATH. Add it to run them by name.")
	}
	return nil
}

func onPath(dir string) bool {
	for _, entry := range filepath.SplitList(os.Getenv("PATH")) {
		if filepath.Clean(entry) == filepath.Clean(dir) {
			return true
		}
	}
	return false
}

func exportSite(dir, base string) error {
	s, err := site.Build(context.Background(), os.DirFS("."), site.Options{Base: base, Folders: true, Log: os.Stderr})
	if err != nil {
		return err
	}
	notices, err := thirdPartyNotices(wasmPrograms)
	if err != nil {
		return err
	}
	if err := removeOldVersions(dir); err != nil {
		return err
	}
	if err := s.Export(dir); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, noticesFile), notices, 0o644); err != nil {
		return err
	}
	fmt.Printf("Wrote the site to %s. Serve it at %s/\n", dir, strings.TrimSuffix("/"+strings.Trim(base, "/"), "/"))
	return nil
}

// removeOldVersions leaves whatever else the user keeps in the folder, such as .git or CNAME.
func removeOldVersions(dir string) error {
	programs, err := fs.Glob(os.DirFS(dir), "*/web/app.wasm")
	for _, name := range programs {
		version, _, _ := strings.Cut(name, "/")
		err = errors.Join(err, os.RemoveAll(filepath.Join(dir, version)))
	}
	return err
}
