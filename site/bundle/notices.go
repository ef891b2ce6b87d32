package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// notices gathers the licence of Go and of each module that the main in wasm/<name> links, and of the page's libraries.
func (p project) notices(name string) (pieces, error) {
	goroot, err := p.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}{{"\t"}}{{.Dir}}{{end}}{{end}}`
	listed, err := p.goTool("list", "-deps", "-f", format, "./wasm/"+name)
	if err != nil {
		return nil, err
	}
	modules := slices.Compact(slices.Sorted(strings.FieldsFuncSeq(listed, func(r rune) bool { return r == '\n' })))
	libraries, err := p.libraries()
	if err != nil {
		return nil, err
	}
	modules = append(modules, libraries...)
	text := pieces{"Goldspan bundles the software below, under these licences.\n"}
	for _, module := range append([]string{"The Go runtime and standard library\t" + goroot}, modules...) {
		title, dir, _ := strings.Cut(module, "\t")
		licence, err := readLicence(dir)
		if err != nil {
			return nil, err
		}
		text = append(text, "\n== "+title+" ==\n\n"+licence)
	}
	return text, nil
}

// unbundled packages are installed with a library, but are replaced or serve only its own command.
var unbundled = append([]string{"argparse"}, replaced...)

// libraries lists the npm packages that the page may import, each as its title, a tab and its folder.
func (p project) libraries() ([]string, error) {
	data, err := os.ReadFile(p.path("site/package-lock.json"))
	if err != nil {
		return nil, err
	}
	var lock struct {
		Packages map[string]struct {
			Version string
			Dev     bool
		}
	}
	err = json.Unmarshal(data, &lock)
	var libraries []string
	for _, folder := range slices.Sorted(maps.Keys(lock.Packages)) {
		if library := lock.Packages[folder]; folder != "" && !library.Dev && !slices.Contains(unbundled, filepath.Base(folder)) {
			libraries = append(libraries, filepath.Base(folder)+" "+library.Version+"\t"+p.path("site/"+folder))
		}
	}
	return libraries, err
}

func readLicence(dir string) (string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	var text string
	for _, entry := range entries {
		stem, _, _ := strings.Cut(strings.ReplaceAll(strings.ToUpper(entry.Name()), "-", "."), ".")
		if !slices.Contains([]string{"LICENSE", "LICENCE", "COPYING", "NOTICE"}, stem) {
			continue
		}
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return "", err
		}
		text += strings.TrimSpace(strings.ReplaceAll(string(data), "\r\n", "\n")) + "\n"
	}
	if text == "" {
		return "", fmt.Errorf("%s has no licence file to bundle", dir)
	}
	return text, nil
}
