package text

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeReview] = shape{read: review, advice: reviewAdvice}
}

// commentStart is "line 12:" or "lines 12-14:", at the start of a line or after a semicolon.
var commentStart = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?im)(?:^|;)[ \t]*(?:[-*] +)?(?:lines?|l) ?([0-9]{1,9})(?: ?(?:-|–|to) ?l?([0-9]{1,9}))? ?[:：]`)
})

// Comments reads a review's typed comments, each of which runs until the next. It also
// returns what stands before the first.
func Comments(typed string) (before string, comments []any) {
	starts := commentStart().FindAllStringSubmatchIndex(typed, schema.MaxOptions+2) // Enough for the validator to refuse.
	before = typed
	for i := len(starts) - 1; i >= 0; i-- {
		at := starts[i]
		comment := schema.Object{{Key: "line", Value: lineNumber(typed[at[2]:at[3]])}}
		if at[4] >= 0 {
			comment.Set("end_line", lineNumber(typed[at[4]:at[5]]))
		}
		comment.Set("text", strings.TrimSpace(before[at[1]:]))
		comments, before = append([]any{comment}, comments...), before[:at[0]]
	}
	return strings.TrimSpace(before), comments
}

func lineNumber(digits string) json.Number {
	return json.Number(strings.TrimLeft(digits[:len(digits)-1], "0") + digits[len(digits)-1:])
}

// verdictIn gives the verdict that all of typed names, or "". A mere yes is none: the
// question may have been "Anything to change?".
func verdictIn(q *schema.Question, typed string) string {
	name := strings.Trim(typed, "`.!: \t")
	for _, o := range q.Options {
		if strings.EqualFold(name, o.Value) || strings.EqualFold(name, o.Label) {
			return o.Value
		}
	}
	return ""
}

// review takes a verdict from a line of its own, with no indent. Comments alone request changes.
func review(q *schema.Question, typed string) any {
	if typed == "" || keyword(typed) == wordSkip && !q.Required {
		return q.Cleared()
	}
	if strings.HasPrefix(typed, "{") {
		return typed // The validator reads JSON.
	}
	verdicts, rest := cutVerdicts(q, typed)
	before, comments := Comments(rest)
	if verdict := verdictIn(q, before); verdict != "" { // As in "approve; line 3: typo".
		verdicts, before = append(verdicts, verdict), ""
	}
	switch verdicts = slices.Compact(verdicts); {
	case before != "":
		return schema.Unread{Text: typed, Reason: `is not "approve", "request changes" or comments such as "line 12: text"; other words go on a line that begins "note:"`}
	case len(verdicts) > 1:
		return schema.Unread{Text: typed, Readings: verdicts[:2]}
	case len(verdicts) == 0:
		verdicts = []string{schema.RequestChanges}
	}
	return schema.Object{{Key: "verdict", Value: verdicts[0]}, {Key: "comments", Value: comments}}
}

// cutVerdicts leaves a verdict's word in its comment when more of the comment follows it.
func cutVerdicts(q *schema.Question, typed string) (verdicts []string, rest string) {
	lines := strings.Split(typed, "\n")
	between := true // What follows the line is a comment, a verdict or nothing.
	for i, text := range slices.Backward(lines) {
		if verdict := verdictIn(q, text); verdict != "" && between && indent(text) == 0 {
			verdicts, lines[i] = append(verdicts, verdict), ""
		} else if strings.TrimSpace(text) != "" {
			between = opensComment(text)
		}
	}
	slices.Reverse(verdicts)
	return verdicts, strings.Join(lines, "\n")
}

func opensComment(text string) bool {
	const longestOpening = 60
	at := commentStart().FindStringIndex(text[:min(len(text), longestOpening)])
	return at != nil && at[0] == 0
}

func reviewAdvice(_ *writer, _ *schema.Question, _ *chooser, key string) []string {
	example := func(lines string) string {
		return words.Say("review.typed", "lines", lines, "text", words.Say("text.how.review.comment"))
	}
	return []string{words.Say("text.how.review", "approve", key+schema.Approve, "example", key+example("1"), "range", key+example("1-3"))}
}
