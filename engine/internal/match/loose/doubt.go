package loose

// isPartial reports whether the pairing gives less than the span.
func (t *Text) isPartial(r *reading) bool {
	for _, h := range t.pairing {
		if h.like == lessExact {
			return true
		}
	}
	return r.shortened || r.counted&^t.paired() != 0
}

// isClose reports whether the hits hold a part of the span that the question did not supply.
func (p *Pattern) isClose(t *Text, r *reading) bool {
	for _, h := range t.hits {
		if h.wants()&r.counted != 0 && h.like != shortName {
			return true
		}
	}
	return false
}
