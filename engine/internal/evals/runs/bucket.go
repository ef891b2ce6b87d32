package runs

import "strconv"

// Bucket is where a declared attempt lands. Each lands in exactly one.
type Bucket uint8

// The buckets, in the order that they are shown.
const (
	Pass Bucket = iota
	Unearned
	Fail
	Timeout
	Error
	Unknown
	Missing
)

func (b Bucket) String() string {
	return [...]string{"pass", "unearned", "fail", "timeout", "error", "unknown", "missing"}[b]
}

// MarshalText writes the bucket's name.
func (b Bucket) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// Letter stands for the bucket in a grid.
func (b Bucket) Letter() byte { return "PUFTE?-"[b] }

// Bucket says where the row lands. An attempt that did not finish is no pass, whatever was recorded.
func (r *Row) Bucket() Bucket {
	switch {
	case r.State == Absent:
		return Missing
	case r.State == TimedOut:
		return Timeout
	case r.State == Crashed:
		return Error
	case r.Verdict == NoVerdict:
		return Unknown
	case r.Verdict == Failed:
		return Fail
	case r.Has(NotEarned):
		return Unearned
	}
	return Pass
}

// Counts holds the number of attempts in each bucket.
type Counts [Missing + 1]int

// MarshalJSON writes an object with every bucket by name.
func (c Counts) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for b, n := range c {
		out = append(out, `"`+Bucket(b).String()+`":`+strconv.Itoa(n)+`,`...)
	}
	out[len(out)-1] = '}'
	return out, nil
}

// Counts sorts the task's declared attempts into buckets.
func (t *Task) Counts() Counts {
	counts := Counts{Missing: t.Declared - t.Seen()}
	for i := range t.Seen() {
		counts[t.Attempt(i+1).Bucket()]++
	}
	return counts
}

// Counts sorts every declared attempt into buckets.
func (t *Table) Counts() Counts {
	total := Counts{Missing: t.Unplaced}
	for _, task := range t.Tasks.All() {
		for b, n := range task.Counts() {
			total[b] += n
		}
	}
	return total
}
