// Command bundle writes dist/: the page, the element's script, the example decks and the licence notices.
// build.sh runs it. The same sources and toolchain give the same bytes.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"goldspan/site/bundle/tighten"
)

// project is a checkout, and how to build it.
type project struct {
	// root is an absolute path.
	root string
	// quick packs the engines fast and loosely, for trying a change.
	quick bool
}

func (p project) path(name string) string {
	return filepath.Join(p.root, filepath.FromSlash(name))
}

func main() {
	root := flag.String("root", ".", "the repository's root")
	out := flag.String("out", "", "the folder to write (default: dist in the root)")
	quick := flag.Bool("quick", false, "pack the engines fast: the files work alike, but are larger")
	flag.Parse()
	if warning := tighten.Warning(runtime.Version()); warning != "" {
		fmt.Fprintln(os.Stderr, "warning:", warning)
	}
	if err := run(project{*root, *quick}, *out, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(p project, out string, packs []string) error {
	courses, err := readCourses(packs)
	if err != nil {
		return err
	}
	if p.root, err = filepath.Abs(p.root); err != nil {
		return err
	}
	if out == "" {
		out = p.path("dist")
	}
	files, err := p.build(courses)
	if err != nil {
		return err
	}
	for name, text := range files {
		if err := writeFile(filepath.Join(out, name), []byte(text)); err != nil {
			return err
		}
	}
	fmt.Println("Built", filepath.Join(out, "index.html"))
	return nil
}

// build returns each output's text by its name.
func (p project) build(courses []course) (map[string]string, error) {
	worker, err := p.workerSource()
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	if files["index.html"], files["LICENCES.txt"], err = p.page(worker, courses); err != nil {
		return nil, err
	}
	if files["goldspan.js"], err = p.element(worker); err != nil {
		return nil, err
	}
	if files["goldspan.d.ts"], err = p.declarations(); err != nil {
		return nil, err
	}
	for _, name := range []string{"decks/reveal.html", "decks/marp.md"} {
		deck, err := os.ReadFile(p.path("site/" + name))
		if err != nil {
			return nil, err
		}
		files[name] = string(deck)
	}
	return files, nil
}

// writeFile replaces a file in one step, so that a build that is cut short leaves no half of one.
func writeFile(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	draft := fmt.Sprintf("%s.%d", name, os.Getpid())
	if err := os.WriteFile(draft, data, 0o644); err != nil {
		return err
	}
	return os.Rename(draft, name)
}
