package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// keptFor is how long an entry of the cache outlives its last use.
const keptFor = 7 * 24 * time.Hour

// cached returns what produce gave for the same key in an earlier build, in any checkout, or else calls it.
// The key must name everything that the result depends on.
func (p project) cached(key string, produce func() ([]byte, error)) ([]byte, error) {
	folder := p.cacheFolder()
	name := filepath.Join(folder, fmt.Sprintf("%x.engine", sha256.Sum256([]byte(key))))
	if data, err := os.ReadFile(name); err == nil {
		_ = os.Chtimes(name, time.Time{}, time.Now()) // At worst the entry is made again.
		return data, nil
	}
	data, err := produce()
	if err != nil {
		return nil, err
	}
	sweep(folder)
	if err := writeFile(name, data); err != nil {
		fmt.Fprintln(os.Stderr, "warning: the build's cache cannot be written:", err)
	}
	return data, nil
}

func (p project) cacheFolder() string {
	if folder := os.Getenv("GOLDSPAN_CACHE"); folder != "" {
		return folder
	}
	if folder, err := os.UserCacheDir(); err == nil {
		return filepath.Join(folder, "goldspan-build")
	}
	return p.path(".cache")
}

// sweep removes the entries that have gone unused. What it cannot remove does no harm.
func sweep(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && filepath.Ext(entry.Name()) == ".engine" && time.Since(info.ModTime()) > keptFor {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
