//go:build !js

package released

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

func loadPublic(t *testing.T) []*packages.Package {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes, Dir: *root}, "./engine", "./engine/grader")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("the public packages cannot be loaded: ", err)
	}
	return loaded
}

// lister names a type by its public name. One without such a name is listed under the path that
// leads to it, so that an internal type can move or be renamed.
type lister struct {
	names map[*types.TypeName]string
	open  []types.Type
	lines []string
}

// listGo takes only the names that a release knew, so that giving a type a public name changes no line.
func listGo(loaded []*packages.Package, wasNamed func(string) bool) []string {
	l := lister{names: map[*types.TypeName]string{}}
	var exported []types.Object
	for _, p := range loaded {
		for _, name := range p.Types.Scope().Names() {
			obj := p.Types.Scope().Lookup(name)
			if !obj.Exported() {
				continue
			}
			exported = append(exported, obj)
			_, isType := obj.(*types.TypeName)
			if named, ok := types.Unalias(obj.Type()).(*types.Named); ok && isType && wasNamed(p.Name+"."+name) {
				l.names[named.Obj()] = p.Name + "." + name
			}
		}
	}
	for _, obj := range exported {
		switch path := obj.Pkg().Name() + "." + obj.Name(); obj := obj.(type) {
		case *types.TypeName:
			l.add("type %s", path)
			l.add("kind %s %s", path, l.expand(path, types.Unalias(obj.Type())))
		case *types.Const:
			l.add("const %s %s", path, l.spell(path, obj.Type()))
			if obj.Name() != "Version" {
				l.add("const %s = %s", path, obj.Val())
			}
		case *types.Func:
			l.add("func %s %s", path, l.spell(path, obj.Type()))
		default:
			l.add("var %s %s", path, l.spell(path, obj.Type()))
		}
	}
	return l.lines
}

func (l *lister) add(format string, args ...any) {
	l.lines = append(l.lines, fmt.Sprintf(format, args...))
}

func (l *lister) spell(path string, t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		if name := l.names[t.Obj()]; name != "" {
			return name
		}
		if pkg := t.Obj().Pkg(); pkg == nil || !strings.HasPrefix(pkg.Path(), "goldspan/") {
			return t.String()
		}
		return l.expand(path, t)
	case *types.Pointer:
		return "*" + l.spell(path, t.Elem())
	case *types.Slice:
		return "[]" + l.spell(path, t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), l.spell(path, t.Elem()))
	case *types.Map:
		return "map[" + l.spell(path, t.Key()) + "]" + l.spell(path, t.Elem())
	case *types.Signature:
		text := "func(" + l.tuple(path+".in", t.Params())
		if t.Variadic() {
			text += "..."
		}
		return text + ") (" + l.tuple(path+".out", t.Results()) + ")"
	case *types.Struct:
		l.fields(path, t)
		return "struct"
	case *types.Interface:
		return "interface"
	default:
		return t.String()
	}
}

func (l *lister) tuple(path string, vars *types.Tuple) string {
	var each []string
	for i := range vars.Len() {
		each = append(each, l.spell(fmt.Sprint(path, i), vars.At(i).Type()))
	}
	return strings.Join(each, ", ")
}

// expand lists a named type's fields and methods. It lists the methods only of a type with a public
// name: those of the others serve the engine.
func (l *lister) expand(path string, t types.Type) string {
	if slices.Contains(l.open, t) {
		return "itself"
	}
	l.open = append(l.open, t)
	defer func() { l.open = l.open[:len(l.open)-1] }()
	if named, ok := t.(*types.Named); ok && l.names[named.Obj()] != "" {
		for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
			if name := path + "." + method.Obj().Name(); method.Obj().Exported() {
				l.add("method %s %s", name, l.spell(name, method.Type()))
			}
		}
	}
	return l.spell(path, t.Underlying())
}

// fields lists those of an embedded struct as the outer one's own.
func (l *lister) fields(path string, s *types.Struct) {
	for i := range s.NumFields() {
		f, inner := s.Field(i), s.Field(i).Type().Underlying()
		if p, ok := inner.(*types.Pointer); ok {
			inner = p.Elem().Underlying()
		}
		if embedded, ok := inner.(*types.Struct); ok && f.Embedded() {
			l.fields(path, embedded)
		} else if name := path + "." + f.Name(); f.Exported() {
			l.add("field %s %s", name, l.spell(name, f.Type()))
			if key, _, _ := strings.Cut(reflect.StructTag(s.Tag(i)).Get("json"), ","); key != "" && key != "-" {
				l.add("key %s %s", name, key)
			}
		}
	}
}
