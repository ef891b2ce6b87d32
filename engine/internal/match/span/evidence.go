package span

// mostMentions bounds the marks and notes for one alternative, so that a result stays readable.
const mostMentions = 20

// Evidence returns the mentions that count, in order and without overlap, and the notes on all
// mentions, including those that do not count.
func (s *Span) Evidence(a *Answer) (mentions []Range, notes []Note) {
	for _, f := range s.alternatives {
		counted, passedOver := 0, 0
		for from := 0; counted < mostMentions; {
			r, ok := f.next(a, from)
			if !ok {
				break
			}
			if note, void := s.voidedBy(a, r); void {
				if passedOver++; passedOver <= mostMentions {
					notes = append(notes, note)
				}
				from = r.Start + 1
				continue
			}
			if counted, from = counted+1, r.End; !overlapsAny(mentions, r) {
				mentions = append(mentions, partsOf(a, f, r)...)
				notes = append(notes, s.notesOn(a, f, r)...)
			}
		}
	}
	SortRanges(mentions)
	return mentions, notes
}

// partsOf leaves out the words in a loose mention that are not the span's.
func partsOf(a *Answer, f finder, r Range) []Range {
	if f, ok := f.(*looseFinder); ok {
		parts, _ := f.explain(a, r)
		return parts
	}
	return []Range{r}
}

func overlapsAny(ranges []Range, r Range) bool {
	for _, other := range ranges {
		if other.Overlaps(r) {
			return true
		}
	}
	return false
}

// voidedBy tells why an occurrence does not count.
func (s *Span) voidedBy(a *Answer, r Range) (Note, bool) {
	if s.isExcepted(a, r) {
		return Note{Code: InsideWord, Cause: Excepted, Range: r,
			Text: a.quote(r) + " does not count here: it is part of a longer phrase that the contract excepts."}, true
	}
	if s.aware && s.isDenied(a, r) {
		return Note{Code: Negated, Cause: Void, Range: r, Text: a.quote(r) + " is denied here, so it does not count."}, true
	}
	return Note{}, false
}

func (s *Span) notesOn(a *Answer, f finder, r Range) []Note {
	notes := f.remarks(a, r)
	if !s.aware && s.isDenied(a, r) {
		notes = append(notes, Note{Code: Negated, Cause: Counted, Range: r,
			Text: a.quote(r) + " seems to be denied here. It counts all the same, because this contract does not read negation."})
	}
	return notes
}

// NearMiss explains what came closest to a span that does not occur at all.
func (s *Span) NearMiss(a *Answer) (Note, bool) {
	for _, f := range s.alternatives {
		if note, ok := f.nearMiss(a); ok {
			return note, true
		}
	}
	return Note{}, false
}
