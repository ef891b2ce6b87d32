package table

import (
	"hash/maphash"
	"runtime"
	"sync"

	"goldspan/engine/internal/format/xlsx"
)

// converted is what has been read of a workbook.
type converted struct {
	sum    uint64
	sheets []string
	cells  map[int]xlsx.Sheet
}

// latest spares a workbook from being unpacked for its preview, and again for each way of grading it.
// It is dropped with the file's own bytes.
var latest struct {
	sync.Mutex
	*converted
}

var seed = maphash.MakeSeed()

// sheetSource reads an xlsx file's sheets, each at most once.
type sheetSource struct {
	*converted
	open func() (*xlsx.Workbook, error)
}

func newSheetSource(data []byte) (sheetSource, error) {
	w := sheetSource{open: sync.OnceValues(func() (*xlsx.Workbook, error) { return xlsx.Open(data) })}
	sum := maphash.Bytes(seed, data)
	latest.Lock()
	defer latest.Unlock()
	if latest.converted == nil || latest.sum != sum {
		book, err := w.open()
		if err != nil {
			return w, err
		}
		latest.converted = &converted{sum, book.Sheets(), map[int]xlsx.Sheet{}}
		runtime.AddCleanup(&data[0], forget, sum)
	}
	w.converted = latest.converted
	return w, nil
}

func forget(sum uint64) {
	latest.Lock()
	defer latest.Unlock()
	if latest.converted != nil && latest.sum == sum {
		latest.converted = nil
	}
}

func (w sheetSource) read(sheet int) (xlsx.Sheet, error) {
	latest.Lock()
	defer latest.Unlock()
	cells, known := w.cells[sheet]
	if known {
		return cells, nil
	}
	book, err := w.open()
	if err == nil {
		cells, err = book.Read(sheet)
	}
	if err == nil {
		w.cells[sheet] = cells
	}
	return cells, err
}
