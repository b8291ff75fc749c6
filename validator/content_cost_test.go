package validator_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/askform/askform/validator"
)

func reviewOf(text string) string { return `"type":"review","content":` + quoted(text) }

func diffOf(lines int, line string) string {
	return fmt.Sprintf("--- a/x\n+++ b/x\n@@ -0,0 +1,%d @@\n", lines) + strings.Repeat("+"+line+"\n", lines)
}

func TestWhatPeopleBringIsWithinTheLimits(t *testing.T) {
	texts := map[string]string{
		"change.diff": diffOf(5000, "\t\tconst row = `<b class=\"${kind}\">` + `${a && b}` + `</b>`; // Joins `a`, `b` and `c`."),
		"plan.md":     strings.Repeat("- [ ] Move `jobs` to **Postgres**, as [the notes](https://notes.test/jobs) say, and keep `retry`.\n", 500),
		"shot.png":    "data:image/png;base64," + strings.Repeat("Ab3+Cd4eFg5hIj6kLm7nOp8qRs9tUv0/", 600<<10/24),
	}
	shots := `"options":` + numbered(3, `{"label":"o%d","content":{"file":"shot.png"}}`)
	diff, plan := `"type":"review","content":{"file":"change.diff"}`, `"type":"review","content":{"file":"plan.md"}`
	for _, questions := range [][]string{{`"type":"ranking",` + shots}, {`"type":"single_select",` + shots, diff, plan}, {reviewOf(texts["change.diff"])}} {
		if _, err := validator.CompileWithFiles(formOf(questions...), func(path string) (string, error) { return texts[path], nil }); err != nil {
			t.Errorf("%.60s: %v", questions, err)
		}
	}
}

func TestContentCountsTowardsAFormsExpansion(t *testing.T) {
	table, picks := reviewOf(strings.Repeat("|a", 10)+"\n"+strings.Repeat("|-", 10)+strings.Repeat("\n|a", 3000)), `"type":"multi_select","options":`+numbered(2000, `"o%d"`)
	others := func() []string { return slices.Repeat([]string{picks}, 8) }
	compile(t, formOf(table))
	compile(t, formOf(others()...))
	if got := summary(verdict(formOf(append(others(), table)...), nil)); got != "too_large" {
		t.Errorf("together: got %s", got)
	}
}

func TestThousandsOfCommentsAreKept(t *testing.T) {
	review := reviewOf(diffOf(3000, strings.Repeat("x", 200)))
	answer := func(comments int) string {
		return `{"verdict":"request_changes","comments":` + numbered(comments, `{"line":4,"end_line":3000,"text":"w%dw"}`) + `}`
	}
	form := compile(t, formOf(review))
	for comments, want := range map[int]validator.Status{2000: validator.Answered, 3000: validator.Invalid} {
		result := form.Validate([]byte(`{"a":` + answer(comments) + `}`))
		if written := asJSON(t, result); result.Status != want || len(written) > 200*comments || !strings.Contains(written, fmt.Sprintf("w%dw", comments-1)) {
			t.Errorf("%d comments: %s, in %d bytes", comments, result.Status, len(written))
		}
	}

	const reviews = 9
	form = compile(t, []byte(`{"title":"T","fields":`+numbered(reviews, `{"id":"q%d","text":"Q","type":"review","content":"Step"}`)+`}`))
	long := strings.ReplaceAll(answer(2000), `"line":4,"end_line":3000`, `"line":1`)
	result := form.Validate([]byte(`{` + strings.Trim(numbered(reviews, `"q%d":`+long), "[]") + `}`))
	words, _ := result.Rejected.Get("q8").(string)
	if !result.Accepted.Has("q0") || result.Errors[0].Code != validator.CodeTooLarge || strings.Count(words, "line: 1\ntext: w") != 2000 {
		t.Errorf("got %.200s", summary(result))
	}
}
