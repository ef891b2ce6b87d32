package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/evanw/esbuild/pkg/api"
)

// npmTime is the time that npm gives every file that it packs.
var npmTime = time.Date(1985, time.October, 26, 8, 15, 0, 0, time.UTC)

// npmPackage returns dist/goldspan.tgz: site/package, with the element, the script for Node and their types.
func (p project) npmPackage(m materials, types declarations) (string, error) {
	files, err := readTree(p.path("site/package"))
	if err != nil {
		return "", err
	}
	files["package.json"] = strings.Replace(files["package.json"], `"0.0.0"`, jsonString(p.version), 1)
	files["goldspan.js"], files["LICENCES.txt"] = m.element().String(), m.small.notices.String()
	files["goldspan.d.ts"], files["node.d.cts"] = types.element, types.node
	if files["node.cjs"], err = p.nodeScript(m); err != nil {
		return "", err
	}
	return tarball("package/", files)
}

func (p project) nodeScript(m materials) (string, error) {
	// Left unminified, so that Node can see its exports and a stack trace can be read.
	result, err := p.compile(api.BuildOptions{Format: api.FormatCommonJS, Platform: api.PlatformNode}, "node/index.ts")
	if err != nil {
		return "", err
	}
	return string(result.OutputFiles[0].Contents) +
		"function loadGo(globalThis, fs, crypto, setTimeout) {\n" + m.goRuntime + "}\n" +
		`const PACKED_ENGINE = "` + m.small.text + "\";\n", nil
}

// readTree returns the text of each file under a folder, by its path from there. It leaves out hidden files.
func readTree(folder string) (map[string]string, error) {
	files, tree := map[string]string{}, os.DirFS(folder)
	return files, fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		data, err := fs.ReadFile(tree, name)
		files[name] = string(data)
		return err
	})
}

func tarball(prefix string, files map[string]string) (string, error) {
	var out bytes.Buffer
	packer, err := gzip.NewWriterLevel(&out, gzip.BestSpeed) // Most of it is packed already.
	if err != nil {
		return "", err
	}
	archive := tar.NewWriter(packer)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := tar.Header{Name: prefix + name, Mode: 0o644, Size: int64(len(files[name])), ModTime: npmTime}
		if err := archive.WriteHeader(&header); err != nil {
			return "", err
		}
		if _, err := archive.Write([]byte(files[name])); err != nil {
			return "", err
		}
	}
	err = errors.Join(archive.Close(), packer.Close())
	return out.String(), err
}
