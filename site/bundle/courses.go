package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"unicode/utf8"

	"goldspan/engine"
)

// course is a pack that the page opens on. Its source lets the editor open the file as it was written.
type course struct {
	Pack   *engine.Pack `json:"pack"`
	Source *source      `json:"source,omitempty"`
}

type source struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// hasLab reports whether the course runs scripts or audits, which the small engine cannot.
func (c course) hasLab() bool {
	for _, step := range c.Pack.Lesson {
		if step.Lab != "" {
			return true
		}
	}
	return c.Pack.Lab != nil
}

// readCourses reads the named packs, and reports the problems of all of them at once.
func readCourses(names []string) ([]course, error) {
	courses := make([]course, len(names))
	faults := make([]error, len(names))
	fileWithID := map[string]string{}
	for i, name := range names {
		if courses[i], faults[i] = readCourse(name); faults[i] != nil {
			continue
		}
		id := courses[i].Pack.ID
		if other, taken := fileWithID[id]; taken && id != "" {
			faults[i] = fmt.Errorf("%s: the id %q is also that of %s (give each pack its own)", name, id, other)
		}
		fileWithID[id] = name
	}
	return courses, errors.Join(faults...)
}

func readCourse(name string) (course, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return course{}, err
	}
	pack, err := engine.ReadPack(engine.File{Name: name, Data: data})
	if err != nil {
		return course{}, err
	}
	if err := pack.CheckExamples(); err != nil {
		return course{}, inFile(name, err)
	}
	c := course{Pack: pack}
	if utf8.Valid(data) {
		c.Source = &source{filepath.Base(name), string(data)}
	}
	return c, nil
}

func inFile(name string, err error) error {
	var named []error
	for _, p := range engine.Refuse(err).Problems {
		p.File = name
		named = append(named, p)
	}
	return errors.Join(named...)
}

func builtInLessons() []*engine.Pack { return engine.Lessons() }
