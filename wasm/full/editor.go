package main

import (
	"encoding/json"
	"runtime/debug"

	"goldspan/engine"
	"goldspan/engine/editor"
)

// collectSeldom trades memory for time while a long draft is read, since wasm collects garbage on its
// one thread. A short draft has no need of it, and a huge one no room. It returns what undoes that.
func collectSeldom(bytes int) (restore func()) {
	if bytes < 100<<10 || bytes > 4<<20 {
		return func() {}
	}
	before := debug.SetGCPercent(300)
	return func() { debug.SetGCPercent(before) }
}

func init() {
	handle("editor.open", func(in struct{ File file }) ([]editor.Source, error) {
		defer collectSeldom(len(in.File.Data))()
		return editor.Open(in.File.Name, in.File.Data)
	})
	handle("editor.outline", func(in struct{ Text string }) (editor.Outlined, error) {
		defer collectSeldom(len(in.Text))()
		return editor.Outline(in.Text)
	})
	handle("editor.setItem", func(in struct {
		Text string
		Item json.RawMessage `ts:"Question"`
	}) (string, error) {
		return editor.SetItem(in.Text, in.Item)
	})
	handle("editor.setIds", func(in struct{ Texts, Names []string }) (texts []string, err error) {
		texts = make([]string, min(len(in.Texts), len(in.Names)))
		for i := range texts {
			if texts[i], err = editor.SetID(in.Texts[i], in.Names[i]); err != nil {
				return nil, err
			}
		}
		return texts, nil
	})
	handle("editor.setFields", func(in struct {
		editor.Frame
		Fields editor.Fields
	}) (editor.Frame, error) {
		return editor.SetFields(in.Frame, in.Fields)
	})
	handle("editor.amend", func(in struct {
		Item      engine.Item
		Amendment editor.Amendment
	}) (engine.Item, error) {
		return editor.Amend(in.Item, in.Amendment)
	})
	handle("editor.review", func(in struct {
		Item     json.RawMessage `ts:"Question"`
		InLesson bool
	}) (editor.Reviewed, error) {
		return editor.Review(in.Item, in.InLesson)
	})
	handle("editor.readSpan", func(in struct {
		Span json.RawMessage `ts:"Span"`
		Lang string
	}) (editor.Reading, error) {
		return editor.ReadSpan(in.Span, in.Lang)
	})
	handle("editor.languages", func(struct{}) ([]editor.Language, error) { return editor.Languages(), nil })
	handle("editor.checkLanguage", func(in struct{ Lang string }) ([]engine.Problem, error) { return editor.CheckLanguage(in.Lang), nil })
	handle("editor.template", func(struct{}) (string, error) { return editor.Template, nil })
	handle("editor.check", func(in struct {
		Text    string
		Probing bool
	}) (editor.Checked, error) {
		defer collectSeldom(len(in.Text))()
		return editor.Check(in.Text, in.Probing), nil
	})
	handleBytes("editor.json", func(in struct{ Text string }) ([]byte, error) {
		p, err := engine.ReadPack(engine.File{Data: []byte(in.Text)})
		if err != nil {
			return nil, err
		}
		return engine.PackJSON(p)
	})
	handleScripted("probe.scorer", func(in struct{ Pack pack }, s engine.Scorer) (engine.Probed, error) {
		return engine.ProbeScorer(in.Pack.Pack, s)
	})
}
