package logs

// meter tells a caller how far the reading of a run's files has got. A nil one tells nobody.
type meter struct {
	report func(done float64)
	// before and current are the shares of all bytes that the files before this one have, and this one.
	before, current float64
}

// reach takes the share of the current file that has been read.
func (m *meter) reach(done float64) {
	if m != nil && m.report != nil {
		m.report(m.before + m.current*done)
	}
}

// next moves on to a file with so large a share of all bytes.
func (m *meter) next(share float64) {
	m.before, m.current = m.before+m.current, share
	m.reach(0)
}

// meterRows is how many rows go by between two reports, since asking for the time costs more than a short row does.
const meterRows = 64
