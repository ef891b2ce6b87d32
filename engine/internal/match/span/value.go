package span

import (
	"slices"
	"sort"
	"strings"
	"sync"
	"unsafe"

	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/value"
	"goldspan/engine/internal/match/value/expr"
	"goldspan/engine/internal/match/value/stated"
)

var (
	numberKind   = valueKind(value.Number, func(s *Spec) *string { return &s.Number }, "tolerance", "unit", "figures")
	quantityKind = valueKind(value.Quantity, func(s *Spec) *string { return &s.Quantity }, "tolerance", "figures")
	mathKind     = valueKind(value.Math, func(s *Spec) *string { return &s.Math }, "tolerance", "form")
)

func valueKind(key string, field func(*Spec) *string, options ...string) *Kind {
	return &Kind{Key: key, Options: options, Field: field,
		Sample:  func(s Spec) string { return valueSpec(s, Options{}).Sample() },
		compile: func(s Spec, o Options) (finder, error) { return newValue(s, o) },
	}
}

// valueSpec has no Kind for a span that is no value.
func valueSpec(s Spec, o Options) value.Spec {
	v := value.Spec{Text: s.Number + s.Quantity + s.Math, Tolerance: s.Tolerance, Form: s.Form, Units: s.Unit, Figures: s.Figures, Lang: o.Lang}
	switch {
	case s.Number != "":
		v.Kind = value.Number
	case s.Quantity != "":
		v.Kind = value.Quantity
	case s.Math != "":
		v.Kind = value.Math
	}
	return v
}

// valueFinder finds a number, a quantity or an expression where the answer states it.
type valueFinder struct {
	*value.Want
	forbidden bool
	// units are the spellings that are compared as words.
	units []*phrase
	peers func() peers
}

// peers are what a rule asks for besides. They are compiled when an answer first hedges.
type peers struct {
	values []*value.Want
	words  []*phrase
}

func newValue(s Spec, o Options) (f *valueFinder, err error) {
	f = &valueFinder{Want: s.gold, forbidden: o.Forbidden}
	if s.gold != nil {
		return f, nil
	}
	if f.Want, err = value.Compile(valueSpec(s, o)); err != nil {
		return nil, err
	}
	for _, text := range f.OtherUnits {
		unit, err := readPhrase(text, s.Case, o.Lang)
		if err != nil {
			return nil, err
		}
		f.units = append(f.units, unit)
	}
	f.peers = sync.OnceValue(func() peers { return compilePeers(o) })
	return f, nil
}

func compilePeers(o Options) (p peers) {
	const most = 100
	for _, s := range o.Peers[:min(len(o.Peers), most)] {
		specs := []value.Spec{valueSpec(s, o)}
		for _, text := range s.Any {
			if specs = append(specs, value.Spec{Kind: value.Number, Text: text, Lang: o.Lang}); !value.IsNumber(text) {
				if words, err := readPhrase(text, false, o.Lang); err == nil {
					p.words = append(p.words, words)
				}
			}
		}
		for _, spec := range specs {
			if want, err := value.Compile(spec); err == nil {
				p.values = append(p.values, want)
			}
		}
	}
	return p
}

// valueAnswer is an answer read for its values, and what has been found among them.
type valueAnswer struct {
	source string
	text   stated.Text
	// readAs is how text was read, or nil.
	readAs  *stated.Options
	found   map[*valueFinder][]value.Hit
	hits    []value.Hit
	search  value.Search
	asker   asker
	numbers stated.Options
}

func (v *valueAnswer) reset() {
	if v.source != "" {
		v.source, v.readAs, v.hits = "", nil, v.hits[:0]
		v.text.Recycle()
		clear(v.found)
	}
}

// source is the answer's text as a string. It is no copy, so nothing made of it may outlive a change to those bytes.
func (a *Answer) source() string {
	if a.values.source == "" {
		a.values.source = unsafe.String(unsafe.SliceData(a.text), len(a.text))
	}
	return a.values.source
}

func (a *Answer) read(o *stated.Options) *stated.Text {
	if v := &a.values; v.readAs == nil || len(a.text) == 0 || !v.readAs.Equal(o) {
		v.text.Read(a.source(), *o)
		v.readAs = o
	}
	return &a.values.text
}

func (f *valueFinder) searchIn(a *Answer) *value.Search {
	s := &a.values.search
	a.values.asker = asker{f, a}
	*s = value.Search{Want: f.Want, Text: a.read(&f.Options), Mentions: f.forbidden, Contract: &a.values.asker}
	return s
}

func (f *valueFinder) hits(a *Answer) []value.Hit {
	v := &a.values
	hits, known := v.found[f]
	if !known && len(a.text) > 0 {
		if v.found == nil {
			v.found = map[*valueFinder][]value.Hit{}
		}
		before := len(v.hits)
		v.hits = f.searchIn(a).AppendHits(v.hits)
		hits = v.hits[before:]
		v.found[f] = hits
	}
	return hits
}

func (f *valueFinder) hitFrom(a *Answer, from int) (value.Hit, bool) {
	hits := f.hits(a)
	if i := sort.Search(len(hits), func(i int) bool { return hits[i].Start >= from }); i < len(hits) {
		return hits[i], true
	}
	return value.Hit{}, false
}

func (f *valueFinder) next(a *Answer, from int) (Range, bool) {
	hit, ok := f.hitFrom(a, from)
	return Range{hit.Start, hit.End}, ok
}

func (f *valueFinder) identity(bool) string { return f.Identity() }

// asker answers a search's questions about the rest of the contract.
type asker struct {
	*valueFinder
	a *Answer
}

func (x asker) AsksFor(n *expr.Node) bool {
	return slices.ContainsFunc(x.peers().values, func(w *value.Want) bool { return w.States(n) })
}

func (x asker) AsksForWords(from, to int) bool {
	w := x.a.Words()
	return slices.ContainsFunc(x.peers().words, func(p *phrase) bool {
		for token := w.From(from); token < w.Len() && w.Start(token) < to; token++ {
			if p.readAt(x.a, token, nil).fault == sound {
				return true
			}
		}
		return false
	})
}

func (x asker) UnitAfter(offset int) (end int, found bool) {
	w := x.a.Words()
	first := w.From(offset)
	for first < w.Len() && first < w.From(offset)+6 && (strings.Contains(`\ $ } { ) ;`, string(w.Text(first))) || w.Is(first-1, `\`) && w.Is(first+1, "{")) {
		first++ // the LaTeX around a unit
	}
	if first == w.Len() || first == w.From(offset) && w.Tokens[first].Gap&(fold.Stop|fold.Comma|fold.Colon) != 0 {
		return 0, false
	}
	for _, unit := range x.units {
		// A slash that follows makes another unit: m/s is not m.
		if r := unit.pairFrom(x.a, first, nil); r.fault == sound && w.Tokens[r.Last+1].Gap&fold.Joined == 0 && !(w.Is(r.Last+1, "/") && w.Tokens[r.Last+1].Gap == 0) {
			end, found = max(end, w.End(r.Last)), true
		}
	}
	return end, found
}

// IsNumber reports whether a span's text is one number, which must then not be found inside a larger value.
func IsNumber(text string) bool { return value.IsNumber(text) }

// insideValue reports whether a number at r is only a part of what is written there: the 4 of 4√2.
func (a *Answer) insideValue(r Range) bool {
	a.values.numbers = value.NumberOptions(a.lang)
	return r.End-r.Start < len(a.text) && a.read(&a.values.numbers).IsInside(r.Start, r.End)
}
