package table

import (
	"strconv"
	"strings"

	"goldspan/engine/internal/format/jsonscan"
)

// Field is a column, or a value nested in one. A dotted name such as scores.match.0 leads there by keys and list places.
type Field struct {
	// Column is None for a field that the table lacks.
	Column int
	// Name is the column's name as the table has it, and the path after it.
	Name string
	path []string
}

// FieldAt is a whole column, which may be [None].
func (t *Table) FieldAt(column int) Field {
	if column == None {
		return Field{Column: None}
	}
	return Field{Column: column, Name: t.Columns[column]}
}

// Field finds what a user has named. A column whose own name has the dots goes first.
func (t *Table) Field(name string) (Field, error) {
	if i := t.Find(name); i != None {
		return t.FieldAt(i), nil
	}
	for end := strings.LastIndexByte(name, '.'); end > 0; end = strings.LastIndexByte(name[:end], '.') {
		if i := t.Find(name[:end]); i != None {
			return t.nested(Field{i, t.Columns[i] + name[end:], strings.Split(name[end+1:], ".")})
		}
	}
	return t.FieldAt(None), t.Lacks(name)
}

// nested refuses a path that leads nowhere in any row.
func (t *Table) nested(f Field) (Field, error) {
	var keys []string
	for rows := t.Rows(); rows.Next(); {
		if rows.At(f).Kind != Absent {
			return f, nil
		}
		if keys == nil {
			keys = deepestKeys(t.Columns[f.Column], valueOf(rows.Cell(f.Column)), f.path)
		}
	}
	known := Table{Columns: append(keys, t.Columns...)}
	return t.FieldAt(None), known.Lacks(f.Name)
}

// deepestKeys names the members at which a path goes astray.
func deepestKeys(name string, v jsonscan.Value, path []string) (keys []string) {
	if next := Follow(v, path[:1]); len(path) > 1 && next.Kind == Object {
		return deepestKeys(name+"."+path[0], next, path[1:])
	}
	for key := range v.Members() {
		keys = append(keys, name+"."+key.Text())
	}
	return keys
}

// At returns the current row's cell in a field.
func (r *Rows) At(f Field) Cell {
	cell := r.Cell(f.Column)
	if f.path == nil {
		return cell
	}
	v := Follow(valueOf(cell), f.path)
	if v.Kind == Null {
		return Cell{Kind: Null}
	}
	return Cell{v.Kind, v.Bytes(&r.unescaped)}
}

// valueOf reads a cell as JSON, which a CSV may hold as text.
func valueOf(cell Cell) jsonscan.Value {
	if cell.Kind != Text {
		return jsonscan.Value{Kind: cell.Kind, Raw: cell.Bytes}
	}
	if v, err := jsonscan.Parse(cell.Bytes, true); err == nil {
		return v
	}
	return jsonscan.Value{}
}

// Follow takes each step of a path as an object's key, or as a place in a list from 0.
func Follow(v jsonscan.Value, path []string) jsonscan.Value {
	for _, step := range path {
		if v.Kind != List {
			v = v.Get(step)
			continue
		}
		list := v
		v = jsonscan.Value{}
		place, err := strconv.Atoi(step)
		for element := range list.Elements() {
			if err == nil && place == 0 {
				v = element
				break
			}
			place--
		}
	}
	return v
}
