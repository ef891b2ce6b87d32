package table

import (
	"encoding/binary"
	"math/bits"

	"goldspan/engine/internal/base/swar"
)

// joint is what stood before one value in the last row of JSON that was scanned in full: a bracket or
// a comma, the key and its colon. The row's last joint is its closing bracket, and has no column.
type joint struct {
	start, end int
	column     int
}

// readAlike reads a row whose joints are byte for byte those of an earlier one, as nearly all are.
// They are known to be valid, so only the values are left to check. It reports false for any other row.
//
// It is one function because calls, far more than bytes, are what a row costs as wasm.
func (r *Rows) readAlike() bool {
	text, pos := r.t.text, r.offset
	// safe is the last offset from which eight bytes can be loaded.
	safe := len(text) - 8
	for _, j := range r.shape {
		if pos+j.end-j.start > safe || j.end > safe {
			return false
		}
		for ; j.start < j.end; j.start += 8 {
			n := min(j.end-j.start, 8)
			if (binary.LittleEndian.Uint64(text[pos:])^binary.LittleEndian.Uint64(text[j.start:]))<<(64-8*uint(n)&63) != 0 {
				return false
			}
			pos += n
		}
		if j.column == None {
			r.pos = pos
			return true
		}
		f, end := &r.fields[j.column], pos+1
		if c := text[pos]; c == '"' {
			for ; end <= safe; end += 8 {
				w := binary.LittleEndian.Uint64(text[end:])
				if stops := ((w ^ '"'*swar.Ones - swar.Ones) | (w ^ '\\'*swar.Ones - swar.Ones) | (w - ' '*swar.Ones)) &^ w & swar.Highs; stops != 0 {
					end += bits.TrailingZeros64(stops) >> 3
					break
				}
			}
			if end < len(text) && text[end] == '"' {
				*f, pos = field{start: pos + 1, end: end, stamp: r.stamp, kind: Text}, end+1
				continue
			}
		} else if c-'1' < 9 {
			for end <= safe && text[end]-'0' <= 9 {
				end++
			}
			if text[end] == ',' {
				*f, pos = field{start: pos, end: end, stamp: r.stamp, kind: Number}, end
				continue
			}
		}
		r.scanner.Reset(text, r.offset)
		r.scanner.Enter(Object)
		r.scanner.Seek(pos)
		if r.readValue(f); r.scanner.Failed() {
			return false
		}
		pos = r.scanner.Pos()
	}
	return false
}
