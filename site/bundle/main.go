// Command bundle writes dist/: the pages, the element's script, the npm package, the example decks and the licence notices.
// build.sh runs it. The same sources and toolchain give the same bytes.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"goldspan/site/bundle/tighten"
)

// project is a checkout, and how to build it.
type project struct {
	// root is an absolute path.
	root string
	// quick packs the engines fast and loosely, for trying a change.
	quick bool
	// version is the npm package's.
	version string
}

func (p project) path(name string) string {
	return filepath.Join(p.root, filepath.FromSlash(name))
}

func main() {
	root := flag.String("root", ".", "the repository's root")
	out := flag.String("out", "", "the folder to write (default: dist in the root)")
	quick := flag.Bool("quick", false, "pack the engines fast: the files work alike, but are larger")
	version := flag.String("version", "0.0.0", "the npm package's version")
	flag.Parse()
	if warning := tighten.Warning(runtime.Version()); warning != "" {
		fmt.Fprintln(os.Stderr, "warning:", warning)
	}
	if err := run(project{*root, *quick, *version}, *out, flag.Args()); err != nil {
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
	if len(courses) == 0 && out == p.path("dist") {
		// An earlier build's course is no part of this one.
		if err := os.RemoveAll(filepath.Join(out, "course.html")); err != nil {
			return err
		}
	}
	fmt.Println("Built", filepath.Join(out, "index.html"))
	return nil
}

// build returns each output's text by its name.
func (p project) build(courses []course) (map[string]string, error) {
	m, err := p.materials()
	if err != nil {
		return nil, err
	}
	full, learners, err := p.pages(m, courses)
	if err != nil {
		return nil, err
	}
	files := map[string]string{"index.html": full, "goldspan.js": m.element().String(), "LICENCES.txt": m.full.notices.String()}
	if slices.ContainsFunc(courses, course.hasLab) {
		fmt.Println("A lab needs the full engine, so course.html is the full page.")
		files["course.html"] = full
	} else if len(courses) > 0 {
		files["course.html"] = learners
	}
	types, err := p.declarations()
	if err != nil {
		return nil, err
	}
	files["goldspan.d.ts"] = types.element
	if files["goldspan.tgz"], err = p.npmPackage(m, types); err != nil {
		return nil, err
	}
	decks, err := readTree(p.path("site/decks"))
	for name, text := range decks {
		files["decks/"+name] = text
	}
	return files, err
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
