package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// dist writes an archive for each platform, and their checksums in the form that "sha256sum -c" reads.
func dist(dir, version string, platforms []string) error {
	b, err := newBuilder(version)
	if err != nil {
		return err
	}
	defer b.close()
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, text := range platforms {
		system, arch, ok := strings.Cut(text, "/")
		if !ok {
			return fmt.Errorf("%q is not a platform such as linux/amd64", text)
		}
		name, data, err := b.archive(platform{system, arch})
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
		fmt.Println("Wrote", filepath.Join(dir, name))
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums, 0o644)
}

// archive packs one folder, named like the archive, in the form that the platform opens unaided.
func (b *builder) archive(p platform) (name string, data []byte, err error) {
	name = strings.ReplaceAll(strings.Join([]string{"tilemind", b.version, p.os, p.arch}, "-"), "/", "-")
	stage := filepath.Join(b.scratch, "stage")
	defer os.RemoveAll(stage)
	if err := b.stage(p, filepath.Join(stage, name)); err != nil {
		return "", nil, err
	}
	if p.os == "windows" {
		data, err = packZip(os.DirFS(stage))
		return name + ".zip", data, err
	}
	data, err = packTar(os.DirFS(stage))
	return name + ".tar.gz", data, err
}

// stage fills dir with the commands, the notices and the manual.
func (b *builder) stage(p platform, dir string) error {
	if err := b.build(dir, p.env(), "-trimpath"); err != nil {
		return err
	}
	notices, err := thirdPartyNotices(target{p, commands}, wasmPrograms)
	if err != nil {
		return err
	}
	readme, err := os.ReadFile("README.md")
	if err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(dir, noticesFile), notices, 0o644),
		os.WriteFile(filepath.Join(dir, "README.md"), readme, 0o644),
		os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")),
	)
}

func packZip(tree fs.FS) ([]byte, error) {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	err := errors.Join(w.AddFS(tree), w.Close())
	return packed.Bytes(), err
}

// packTar writes its own headers, so that they name no user and the commands are executable even when packed
// on Windows.
func packTar(tree fs.FS) ([]byte, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	w := tar.NewWriter(compressor)
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, infoErr := entry.Info()
		data, readErr := fs.ReadFile(tree, name)
		if err := errors.Join(infoErr, readErr); err != nil {
			return err
		}
		header := &tar.Header{Name: name, Size: int64(len(data)), Mode: 0o644, ModTime: info.ModTime()}
		if entry.Name() == "tilemind" || entry.Name() == "tilemind-cli" {
			header.Mode = 0o755
		}
		if err := w.WriteHeader(header); err != nil {
			return err
		}
		_, err = w.Write(data)
		return err
	})
	err = errors.Join(err, w.Close(), compressor.Close())
	return packed.Bytes(), err
}
