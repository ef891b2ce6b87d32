// Package progress tells whoever hosts the engine how far it is with work that cannot be taken in steps.
package progress

var listener func(share float64)

// Listen sets who is told. It is for a program's start, before any work.
func Listen(tell func(share float64)) { listener = tell }

// Meter counts one piece of work, and tells of each hundredth of it.
type Meter struct {
	// Total is the whole of the work, in any unit.
	Total      int
	done, next int
}

// Add counts some work as done.
func (m *Meter) Add(work int) {
	if m.done += work; m.done >= m.next && listener != nil && m.Total > 0 {
		m.next = m.done + m.Total/100
		listener(min(float64(m.done)/float64(m.Total), 1))
	}
}
