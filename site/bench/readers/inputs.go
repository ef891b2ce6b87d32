//go:build linux

package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

func join(head, between, tail string, n int, piece func(int) string) []byte {
	data := []byte(head)
	for i := range n {
		if i > 0 {
			data = append(data, between...)
		}
		data = append(data, piece(i)...)
	}
	return append(data, tail...)
}

var vocabulary = strings.Fields("the a path edge graph vertex weight cycle relaxes every shortest and with when is it finds cost round")

// answer is about 100 bytes, the same on every run. Two in three name the right algorithm.
func answer(i int) string {
	random := rand.New(rand.NewPCG(uint64(i), 1))
	words := make([]string, 18)
	for at := range words {
		words[at] = vocabulary[random.IntN(len(vocabulary))]
	}
	if i%3 > 0 {
		words[random.IntN(len(words))] = "Bellman-Ford"
	}
	return strings.Join(words, " ") + "."
}

func zipped(members files) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(members)) {
		member, err := w.Create(name)
		must(err)
		_, err = member.Write(members[name])
		must(err)
	}
	must(w.Close())
	return data.Bytes()
}

// workbook holds its texts as shared strings, as a spreadsheet saves them.
func workbook(n int) files {
	row := func(r, answer, gold int) string {
		return fmt.Sprintf(`<row r="%[1]d" spans="1:2"><c r="A%[1]d" t="s"><v>%[2]d</v></c><c r="B%[1]d" t="s"><v>%[3]d</v></c></row>`, r, answer, gold)
	}
	return files{"answers.xlsx": zipped(files{
		"xl/workbook.xml": []byte(`<workbook xmlns:r="r"><sheets><sheet name="Answers" r:id="a"/></sheets></workbook>`),
		"xl/_rels/workbook.xml.rels": []byte(`<Relationships><Relationship Id="a" Target="sheet.xml"/>` +
			`<Relationship Id="b" Type="x/sharedStrings" Target="strings.xml"/></Relationships>`),
		"xl/strings.xml": join("<sst><si><t>answer</t></si><si><t>gold</t></si><si><t>bellman-ford</t></si>", "", "</sst>", n,
			func(i int) string { return "<si><t>" + answer(i) + "</t></si>" }),
		"xl/sheet.xml": join("<worksheet><sheetData>"+row(1, 0, 1), "", "</sheetData></worksheet>", n, func(i int) string { return row(i+2, i+3, 2) }),
	})}
}

func inspectHeader(n int) string {
	ids := join("[", ",", "]", n, func(i int) string { return fmt.Sprint(i) })
	return fmt.Sprintf(`"version": 2, "status": "success", "eval": {"task": "t", "model": "m", "dataset": {"samples": %[1]d, "sample_ids": %[2]s}, "config": {"epochs": 1}}, `+
		`"results": {"total_samples": %[1]d, "scores": [{"name": "includes", "scorer": "includes", "metrics": {"accuracy": {"value": 0.5}}}]}`, n, ids)
}

func inspectSample(i int) string {
	return fmt.Sprintf(`{"id": %d, "epoch": 1, "input": "Which?", "target": "Bellman-Ford", "output": {"completion": %q}, "scores": {"includes": {"value": "%c"}}}`, i, answer(i), "CI"[i%2])
}

func inspectJSON(n int) files {
	return files{"run.json": join("{"+inspectHeader(n)+`, "samples": [`, ",\n", "]}", n, inspectSample)}
}

func inspectArchive(n int) files {
	members := files{"header.json": []byte("{" + inspectHeader(n) + "}")}
	for i := range n {
		members[fmt.Sprintf("samples/%d_epoch_1.json", i)] = []byte(inspectSample(i))
	}
	return files{"run.eval": zipped(members)}
}

func class(n int) files {
	const questions = 50
	all := yamlPack(questions)
	for learner := range n {
		all[fmt.Sprintf("class/learner-%d.csv", learner)] = join("item,answer\n", "\n", "\n", questions,
			func(q int) string { return fmt.Sprintf("q%d,It is name%d", q, q+learner%3*(learner%7)) })
	}
	return all
}

func longAnswer(size int) files {
	span := func(i int) string {
		return vocabulary[i%len(vocabulary)] + " " + vocabulary[2+i/len(vocabulary)] + fmt.Sprint(" term", i)
	}
	return files{
		"pack.yaml": join("goldspan: 1\nitems:\n- match: loose\n  required: [", ", ", "]\n", 100, span),
		"a.csv":     join("answer\n", " ", "\n", size/len(answer(0)), answer),
	}
}
