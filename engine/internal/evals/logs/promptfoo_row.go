package logs

import (
	"cmp"
	"slices"
	"strings"

	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/format/jsonscan"
)

// promptfooRow reads one result, and reports whether it is an error of a judge's.
func promptfooRow(r *record) (row runs.Row, judgeFailed bool) {
	passed, grading, test := r.get("success").True(), membersOf(r.get("gradingResult")), r.get("testCase")
	row.State = runs.Finished
	passIf(passed).writeTo(&row)
	if output := r.get("response", "output"); present(output) {
		row.SetAnswer(output.Text())
	}
	checks := checksOf(r.get("gradingResult"))
	unearned := func(why string) {
		row.Flags |= runs.NotEarned
		row.SetDetail(why)
	}
	// "error" is also set on a plain failure, so in a file without failureReason an error is what was never graded.
	const assertion, crash = 1, 2
	switch reason, _ := runs.Whole(r.get("failureReason")); {
	case passed && hasNoAssertions(test, grading):
		unearned("the test has no assertions")
	case passed && cannotFail(test) && (checks.failed+checks.scoredZero+checks.broken > 0 || checks.all == 0):
		unearned("the test cannot fail: its threshold or every weight is 0")
	case passed && checks.brokenAndPassed > 0:
		unearned("the judge failed, which a negated assertion took for a pass")
	case passed:
	case reason == crash, reason != assertion && len(grading.keys) == 0 && present(r.get("error")):
		row.State = runs.Crashed
		row.SetDetail(detail(r.get("error")))
		if strings.HasPrefix(row.Detail(), "Evaluation timed out") || strings.HasPrefix(row.Detail(), "Evaluation exceeded max duration") {
			row.State = runs.TimedOut
		}
	// Without a threshold, any other assertion that failed has decided the matter.
	case checks.broken > 0 && (checks.failed == 0 || present(test.Get("threshold"))):
		row.State, judgeFailed = runs.Crashed, true
		row.SetDetail("the judge failed: " + checks.fault)
	default:
		row.SetDetail(cmp.Or(detail(grading.get("reason")), detail(r.get("error"))))
	}
	return row, judgeFailed
}

// checks counts what became of a test's assertions. A broken one is one whose judge gave no verdict.
type checks struct {
	all, failed, scoredZero, broken, brokenAndPassed int
	fault                                            string
}

func checksOf(grading value) (c checks) {
	results := slices.Collect(grading.Get("componentResults").Elements())
	if len(results) == 0 && (present(grading.Get("assertion")) || present(grading.Get("metadata", "graderError"))) {
		results = []value{grading}
	}
	for _, v := range results {
		result := membersOf(v)
		// The members of a set follow it in the list.
		if present(first(result.get("componentResults"))) {
			continue
		}
		score, scored := finite(result.get("score"))
		switch c.all++; {
		case judgeBroke(result) && result.get("pass").True():
			c.brokenAndPassed++
		case judgeBroke(result):
			c.broken, c.fault = c.broken+1, detail(result.get("reason"))
		case !result.get("pass").True():
			c.failed++
		case scored && score == 0:
			c.scoredZero++
		}
	}
	return c
}

// judgeFaults start the reasons that promptfoo gave for a judge's failure before it flagged one.
var judgeFaults = []string{"API error", "API call error", "Could not extract JSON from llm-rubric response", "llm-rubric produced malformed response"}

func judgeBroke(result *record) bool {
	reason := detail(result.get("reason"))
	return result.get("metadata", "graderError").True() || slices.ContainsFunc(judgeFaults, func(start string) bool { return strings.HasPrefix(reason, start) })
}

func hasNoAssertions(test value, grading *record) bool {
	if present(first(grading.get("componentResults"))) || present(grading.get("assertion")) {
		return false
	}
	return grading.get("reason").Is("No assertions") || present(test) && !present(first(test.Get("assert")))
}

// cannotFail reports whether a test, or a set of assertions, passes whatever the answer.
func cannotFail(test value) bool {
	if threshold, ok := finite(test.Get("threshold")); ok {
		return threshold <= 0
	}
	assertions := test.Get("assert")
	for assertion := range assertions.Elements() {
		weight, weighed := finite(assertion.Get("weight"))
		if (!weighed || weight != 0) && (assertion.Get("assert").Kind != jsonscan.Array || !cannotFail(assertion)) {
			return false
		}
	}
	return present(first(assertions))
}
