package table

import (
	"strings"
	"testing"
)

func TestFieldsByDottedPath(t *testing.T) {
	const nested = `{"a.b": "flat", "a": {"b": 1, "c": {"d": ["x", "y\n"]}, "e": null}}` + "\n" + `{"a": {"late": true}}`
	for _, c := range []struct{ text, name, want string }{
		{nested, "a.b", "flat|"},
		{nested, "A.c.d.1", "y\n|"},
		{nested, "a.e", "|"},
		{nested, "a.late", "|true"},
		{nested, "a.c.dd", `did you mean "a.c.d"`},
		{nested, "a.c.d.2", `no column "a.c.d.2"`},
		{nested, "z.b", `no column "z.b"`},
		{"id,info\n1,\"{\"\"ok\"\": false}\"\n2,oops\n", "info.ok", "false|"},
	} {
		table, err := Open([]byte(c.text), Options{})
		if err != nil {
			t.Fatal(err)
		}
		f, err := table.Field(c.name)
		if err != nil {
			if !strings.Contains(err.Error(), c.want) || strings.Contains(c.want, "|") {
				t.Errorf("%s: %v", c.name, err)
			}
			continue
		}
		var cells []string
		for rows := table.Rows(); rows.Next(); {
			cells = append(cells, rows.At(f).String())
		}
		if got := strings.Join(cells, "|"); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
