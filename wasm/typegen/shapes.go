package main

// shapes gives the JSON of the types and fields that a pack writes in several ways, and of the
// requests' handles. A type X whose shape names XOptions gets its fields under that name.
var shapes = map[string]string{
	"span.Spec":           "string | SpanOptions",
	"span.Spec.Number":    "number | string",
	"span.Spec.Tolerance": "number | string",
	"span.Spec.Unit":      "string | string[]",
	"span.Spec.Form":      `"expanded" | "factored" | "lowest_terms"`,

	"contract.Choice":         "string | ChoiceOptions",
	"contract.Extract":        `"final" | "last_number" | "last_line" | "boxed" | { after: string } | { regex: string }`,
	"contract.Item.Exact":     "string | string[]",
	"contract.Item.Negation":  `"note" | "aware"`,
	"contract.Item.Accents":   `"ignore" | "keep"`,
	"contract.Highlight.Kind": `"required" | "forbidden" | "extracted"`,

	"pack.Pack.Items":  "(Question & { id: string })[]",
	"pack.Grader.Want": `"pass" | "fail"`,
	// The page throws a refusal, so no other reply is invalid.
	"engine.Status":         `"ok" | "failed"`,
	"engine.Refusal.Status": `"invalid"`,
	"lab.Lab":               "unknown",
	"runs.Bucket":           `"pass" | "unearned" | "fail" | "timeout" | "error" | "unknown" | "missing"`,
	"runs.Counts":           "Record<RunsBucket, number>",

	"main.file":                   "EngineFile<Source> | TextFile",
	"main.scriptedRequest.Scorer": "TextFile | null | undefined",
	"main.job":                    "number",
	"main.labelling":              "number",
	"main.pack":                   "Pack | null",
}

// renamed holds the names that goldspan.d.ts gives to types that Go calls otherwise.
var renamed = map[string]string{"Item": "Question"}

// untagged is the struct whose JSON keys are its fields' names in lower case, all of them optional.
const untagged = "span.Spec"

// asTagged lists the structs that write their own JSON in the shape that their tags give.
var asTagged = []string{"pack.Pack"}
