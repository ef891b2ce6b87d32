package main

import (
	"errors"

	"goldspan/engine"
	"goldspan/engine/grader"
	"goldspan/wasm/bridge"
)

// pack is a request's field that holds a pack as the page keeps it. Pack is nil if it was left out.
type pack struct{ *engine.Pack }

func (p *pack) UnmarshalJSON(data []byte) (err error) {
	if string(data) != "null" {
		p.Pack, err = engine.ReadPack(engine.File{Data: data})
	}
	return err
}

func init() {
	// The request goes to the grader untouched, so that both engines give the same bytes.
	operations["grade"] = func(request []byte) (bridge.Reply, error) {
		return bridge.Reply{Data: grader.GradeJSON(request)}, nil
	}
	handle("pack.import", func(in struct{ File file }) (engine.Imported, error) {
		return engine.ImportPack(in.File.File)
	})
	handle("pack.export", func(in struct {
		Pack pack
		To   string `ts:"\"gift\" | \"moodle\""`
	}) (engine.Exported, error) {
		if in.Pack.Pack == nil {
			return engine.Exported{}, errors.New("there is no pack to export")
		}
		return engine.ExportBank(in.Pack.Pack, in.To)
	})
	handle("pack.read", func(in struct{ File file }) (*engine.Pack, error) {
		return engine.ReadPack(in.File.File)
	})
}
