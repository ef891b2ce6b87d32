package main

import (
	"errors"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

const (
	enginePackage = "goldspan/engine"
	fullPackage   = "goldspan/wasm/full"
)

// source is what the Go code says.
type source struct {
	operations []operation
	// docs holds the comment of each type and field, by the place of its name.
	docs map[token.Pos]*ast.CommentGroup
	// public holds the name under which the package engine offers a type of another package.
	public       map[*types.TypeName]string
	engine, full *types.Package
}

// operation is one call of handle, handleBytes or handleScripted.
type operation struct {
	registrar, name string
	request, reply  types.Type
}

func load() (*source, error) {
	mode := packages.NeedName | packages.NeedImports | packages.NeedTypes | packages.NeedSyntax | packages.NeedTypesInfo
	loaded, err := packages.Load(&packages.Config{Mode: mode}, enginePackage, enginePackage+"/editor", enginePackage+"/grader", enginePackage+"/internal/...", fullPackage)
	if err != nil {
		return nil, err
	}
	if packages.PrintErrors(loaded) > 0 {
		return nil, errors.New("the engine does not compile")
	}
	src := &source{docs: map[token.Pos]*ast.CommentGroup{}, public: map[*types.TypeName]string{}}
	for _, p := range loaded {
		for _, file := range p.Syntax {
			ast.Inspect(file, func(n ast.Node) bool {
				src.noteDoc(n)
				if call, ok := n.(*ast.CallExpr); ok && p.PkgPath == fullPackage {
					src.noteOperation(call, p.TypesInfo)
				}
				return true
			})
		}
		switch p.PkgPath {
		case fullPackage:
			src.full = p.Types
		case enginePackage:
			src.notePublicNames(p.Types)
		}
	}
	slices.SortFunc(src.operations, func(a, b operation) int { return strings.Compare(a.name, b.name) })
	return src, nil
}

func (s *source) noteDoc(n ast.Node) {
	switch n := n.(type) {
	case *ast.GenDecl:
		for _, spec := range n.Specs {
			if t, ok := spec.(*ast.TypeSpec); ok && t.Doc != nil {
				s.docs[t.Name.Pos()] = t.Doc
			} else if ok && len(n.Specs) == 1 {
				s.docs[t.Name.Pos()] = n.Doc
			}
		}
	case *ast.Field:
		if len(n.Names) > 0 && n.Doc != nil {
			s.docs[n.Names[0].Pos()] = n.Doc
		}
	}
}

func (s *source) noteOperation(call *ast.CallExpr, info *types.Info) {
	name, ok := call.Fun.(*ast.Ident)
	if !ok || !slices.ContainsFunc(registrars, func(r registrar) bool { return r.function == name.Name }) {
		return
	}
	// One registrar may call another, with a name that is not a constant.
	if label, args := info.Types[call.Args[0]].Value, info.Instances[name].TypeArgs; label != nil {
		s.operations = append(s.operations, operation{name.Name, constant.StringVal(label), args.At(0), args.At(args.Len() - 1)})
	}
}

func (s *source) notePublicNames(engine *types.Package) {
	s.engine = engine
	for _, name := range engine.Scope().Names() {
		if alias, ok := engine.Scope().Lookup(name).(*types.TypeName); ok && alias.IsAlias() {
			if named, ok := types.Unalias(alias.Type()).(*types.Named); ok {
				s.public[named.Obj()] = name
			}
		}
	}
}

// directive returns what follows "//ts:type" in a type's comment.
func (s *source) directive(t *types.TypeName) (string, bool) {
	if doc := s.docs[t.Pos()]; doc != nil {
		for _, line := range doc.List {
			if text, ok := strings.CutPrefix(line.Text, "//ts:type "); ok {
				return text, true
			}
		}
	}
	return "", false
}

// comment gives the Go comment at a place as a TypeScript one, on a line of its own.
func (s *source) comment(at token.Pos, indent string) string {
	text := strings.Join(strings.Fields(s.docs[at].Text()), " ")
	if text == "" {
		return ""
	}
	return indent + "/** " + strings.ReplaceAll(text, "*/", "* /") + " */\n"
}
