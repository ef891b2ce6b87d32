// Package spelling measures how far apart two spellings are.
package spelling

// Distance counts the insertions, deletions, replacements and swaps of neighbours that turn a into b.
// It gives up and returns most+1 once the count must exceed most.
func Distance[T byte | rune](a, b []T, most int) int {
	if len(a)-len(b) > most || len(b)-len(a) > most {
		return most + 1
	}
	var small [3 * 48]int
	n := len(b) + 1
	cells := small[:]
	if 3*n > len(cells) {
		cells = make([]int, 3*n)
	}
	older, prev, row := cells[:n], cells[n:2*n], cells[2*n:3*n]
	for j := range prev {
		prev[j] = j
	}
	for i := 1; i <= len(a); i++ {
		row[0] = i
		least := i
		for j := 1; j < n; j++ {
			d := prev[j-1]
			if a[i-1] != b[j-1] {
				d = min(d, prev[j], row[j-1]) + 1
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					d = min(d, older[j-2]+1)
				}
			}
			row[j] = d
			least = min(least, d)
		}
		if least > most {
			return most + 1
		}
		older, prev, row = prev, row, older
	}
	return min(prev[len(b)], most+1)
}
