package logs

import (
	"strings"

	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/format/jsonscan"
)

// sampleRow is what a sample, or its summary, says apart from its scores.
func sampleRow(r *record) runs.Row {
	row := runs.Row{State: runs.Finished}
	if limit := r.get("limit"); present(limit) {
		row.State, row.Flags = runs.TimedOut, runs.HitLimit
		row.SetDetail(detail(inner(limit, "type")) + " limit")
	}
	if crash := r.get("error"); present(crash) {
		row.State = runs.Crashed
		row.SetDetail(detail(inner(crash, "message")))
	}
	if ruling := r.get("invalidation"); present(ruling) {
		row.Flags |= runs.NotEarned | runs.Invalidated
		row.SetDetail(strings.TrimSuffix("invalidated: "+detail(ruling.Get("reason")), ": "))
	}
	output := membersOf(r.get("output"))
	completion, choice := output.get("completion"), first(output.get("choices"))
	switch content := choice.Get("message", "content"); {
	case text(completion) != "":
		row.SetAnswer(contentText(r, completion))
	case present(content), completion.Kind == jsonscan.String:
		row.SetAnswer(contentText(r, content))
	}
	return row
}

// inner is a member of an object, or the text that a summary has in the object's place.
func inner(v value, key string) value {
	if v.Kind == jsonscan.Object {
		return v.Get(key)
	}
	return v
}

// inputText is a sample's input, or the last that the user says in a list of messages.
func inputText(sample *record) string {
	input := sample.get("input")
	if input.Kind != jsonscan.Array {
		return contentText(sample, input)
	}
	var last value
	for message := range input.Elements() {
		if message.Get("role").Is("user") {
			last = message.Get("content")
		}
	}
	return contentText(sample, last)
}

// contentText joins the parts of a message that are text, which leaves out reasoning and images.
func contentText(sample *record, content value) string {
	if content.Kind != jsonscan.Array {
		whole := text(content)
		if key, ok := strings.CutPrefix(whole, "attachment://"); ok && present(sample.get("attachments", key)) {
			return text(sample.get("attachments", key))
		}
		return whole
	}
	var parts []string
	for part := range content.Elements() {
		if words := inner(part, "text"); words.Kind == jsonscan.String {
			parts = append(parts, words.Text())
		}
	}
	return strings.Join(parts, "\n")
}
