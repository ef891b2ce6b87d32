package engine

import (
	"go/ast"
	"go/parser"
	"go/token"
	"reflect"
	"regexp"
	"testing"
)

// "go doc" does not look through an alias, so the comments on these types list their fields.
func TestAliasesListTheirFields(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "item.go", nil, parser.ParseComments)
	if err != nil {
		t.Fatal(err)
	}
	docs := map[string]string{}
	for _, decl := range file.Decls {
		if d, ok := decl.(*ast.GenDecl); ok && d.Tok == token.TYPE {
			docs[d.Specs[0].(*ast.TypeSpec).Name.Name] = d.Doc.Text()
		}
	}
	for name, value := range map[string]any{"Item": Item{}, "Span": Span{}, "Rule": Rule{}, "Choice": Choice{}, "Result": Result{}, "Note": Note{}, "Mark": Mark{}} {
		listed := map[string]bool{}
		for _, line := range regexp.MustCompile(`(?m)^\t(\w+) `).FindAllStringSubmatch(docs[name], -1) {
			listed[line[1]] = true
		}
		for field := range reflect.TypeOf(value).Fields() {
			if field.IsExported() && !listed[field.Name] {
				t.Errorf("the comment on %s lacks its field %s", name, field.Name)
			}
			delete(listed, field.Name)
		}
		if len(listed) > 0 {
			t.Errorf("the comment on %s lists fields that it does not have: %v", name, listed)
		}
	}
}
