package main

import (
	"cmp"
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// generator turns Go types into TypeScript, and gathers the declarations that they need.
type generator struct {
	*source
	// declared holds each declaration by its name, and owners the Go type that it stands for.
	declared, owners map[string]string
	faults           []error
}

func (g *generator) typeOf(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return g.named(t)
	case *types.Basic:
		switch {
		case t.Info()&types.IsString != 0:
			return "string"
		case t.Info()&types.IsBoolean != 0:
			return "boolean"
		}
		return "number"
	case *types.Pointer:
		return g.present(t) + " | null"
	case *types.Slice:
		if types.Identical(t.Elem(), types.Typ[types.Byte]) {
			return "string"
		}
		if p, ok := t.Elem().(*types.Pointer); ok {
			if _, isBasic := p.Elem().Underlying().(*types.Basic); isBasic {
				return listOf(g.typeOf(p))
			}
		}
		return listOf(g.present(t.Elem()))
	case *types.Array:
		return "[" + strings.Join(slices.Repeat([]string{g.typeOf(t.Elem())}, int(t.Len())), ", ") + "]"
	case *types.Map:
		return "Record<" + g.typeOf(t.Key()) + ", " + g.present(t.Elem()) + ">"
	case *types.Struct:
		var members []string
		for _, f := range g.fields("", t) {
			members = append(members, f.String())
		}
		return cmp.Or(wrap("{ ", strings.Join(members, "; "), " }"), "object")
	}
	return "unknown"
}

// present is the type in a place where a pointer to a struct is never nil.
func (g *generator) present(t types.Type) string {
	if p, ok := types.Unalias(t).(*types.Pointer); ok {
		return g.typeOf(p.Elem())
	}
	return g.typeOf(t)
}

func wrap(before, text, after string) string {
	if text == "" {
		return ""
	}
	return before + text + after
}

func listOf(element string) string {
	if strings.Contains(element, " | ") && !strings.HasPrefix(element, "{") {
		return "(" + element + ")[]"
	}
	return element + "[]"
}

func hasMethod(t types.Type, name string) bool {
	method, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	return method != nil
}

func hasOwnJSON(t types.Type) bool {
	return hasMethod(t, "MarshalJSON") || hasMethod(t, "UnmarshalJSON")
}

func (g *generator) named(t *types.Named) string {
	obj := t.Obj()
	if obj.Pkg() == nil {
		return "unknown"
	}
	key := obj.Pkg().Name() + "." + obj.Name()
	shape, isShaped := g.directive(obj)
	if !isShaped {
		shape, isShaped = shapes[key]
	}
	switch ours := strings.HasPrefix(obj.Pkg().Path(), "goldspan/"); {
	case isShaped && (!ours || obj.Pkg().Path() == fullPackage):
		return shape
	case !ours && hasOwnJSON(t):
		return "unknown"
	case !ours || t.TypeArgs().Len() > 0:
		return g.typeOf(t.Underlying())
	}
	name := g.nameOf(obj)
	if owner, taken := g.owners[name]; taken {
		if owner != t.String() {
			g.faults = append(g.faults, fmt.Errorf("%s and %s would both be called %s", owner, t, name))
		}
		return name
	}
	g.owners[name] = t.String()
	g.declared[name] = g.comment(obj.Pos(), "") + g.declare(name, key, t, shape)
	return name
}

// nameOf is a type's public name if it has one, and else its own after that of its package.
func (g *generator) nameOf(obj *types.TypeName) string {
	name, pkg := cmp.Or(g.public[obj], upperFirst(obj.Name())), upperFirst(obj.Pkg().Name())
	if path := obj.Pkg().Path(); g.public[obj] == "" && path != enginePackage && path != fullPackage && !strings.HasPrefix(name, pkg) {
		name = pkg + name
	}
	return cmp.Or(renamed[name], name)
}

func upperFirst(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

func (g *generator) declare(name, key string, t *types.Named, shape string) string {
	alias := func(to string) string { return "export type " + name + " = " + to + ";\n" }
	fields, isStruct := t.Underlying().(*types.Struct)
	switch {
	case isStruct && strings.Contains(shape, name+"Options"):
		g.declared[name+"Options"] = g.record(name+"Options", key, fields)
		return alias(shape)
	case shape != "":
		return alias(shape)
	case hasMethod(t, "MarshalText"):
		return alias("string")
	case hasMethod(t, "MarshalJSON") && !slices.Contains(asTagged, key):
		g.faults = append(g.faults, fmt.Errorf(`%s writes its own JSON: give its shape in a comment, as in "//ts:type number"`, t))
	case isStruct:
		return g.record(name, key, fields)
	}
	return alias(cmp.Or(wordsOf(t), g.typeOf(t.Underlying())))
}

func (g *generator) record(name, key string, fields *types.Struct) string {
	text := "export interface " + name + " {\n"
	for _, f := range g.fields(key, fields) {
		text += g.comment(f.Pos(), "  ") + "  " + f.String() + ";\n"
	}
	return text + "}\n"
}

// wordsOf gives the union of a string type's constants.
func wordsOf(t *types.Named) string {
	var words []string
	scope := t.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		if c, ok := scope.Lookup(name).(*types.Const); ok && c.Type() == t && strings.HasPrefix(c.Val().ExactString(), `"`) {
			words = append(words, c.Val().ExactString())
		}
	}
	slices.Sort(words)
	return strings.Join(slices.Compact(words), " | ")
}

// field is a member of a JSON object.
type field struct {
	*types.Var
	name, ts         string
	tagged, optional bool
}

func (f field) String() string {
	if strings.ContainsAny(f.name, "-@^ ") {
		f.name = `"` + f.name + `"`
	}
	if f.optional {
		return f.name + "?: " + f.ts
	}
	return f.name + ": " + f.ts
}

// fields lists a struct's members as encoding/json does: embedded ones inline, unless an outer one hides them.
func (g *generator) fields(owner string, s *types.Struct) (all []field) {
	for i := range s.NumFields() {
		v, tag := s.Field(i), reflect.StructTag(s.Tag(i))
		name, options, _ := strings.Cut(tag.Get("json"), ",")
		if v.Embedded() && name == "" {
			for _, f := range g.embedded(v) {
				f.ts = cmp.Or(shapes[owner+"."+f.Name()], f.ts)
				if !slices.ContainsFunc(all, func(o field) bool { return o.name == f.name }) {
					all = append(all, f)
				}
			}
			continue
		}
		if name == "-" || !v.Exported() || owner == untagged && v.Name() == "Line" {
			continue
		}
		f := field{Var: v, name: cmp.Or(name, v.Name()), tagged: name != "", optional: strings.Contains(options, "omit")}
		if owner == untagged {
			f.name, f.optional = lowerFirst(f.name), true
		}
		if f.ts = g.typeOf(v.Type()); f.optional {
			f.ts = g.present(v.Type())
		}
		f.ts = cmp.Or(tag.Get("ts"), shapes[owner+"."+v.Name()], f.ts)
		all = append(slices.DeleteFunc(all, func(o field) bool { return o.name == f.name }), f)
	}
	return all
}

func (g *generator) embedded(v *types.Var) []field {
	t, optional := types.Unalias(v.Type()), false
	if p, ok := t.(*types.Pointer); ok {
		t, optional = types.Unalias(p.Elem()), true
	}
	s, ok := t.Underlying().(*types.Struct)
	if !ok {
		return nil
	}
	obj := t.(*types.Named).Obj()
	fields := g.fields(obj.Pkg().Name()+"."+obj.Name(), s)
	for i := range fields {
		fields[i].optional = fields[i].optional || optional
	}
	return fields
}
