package text

import (
	"cmp"
	"strings"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// A review's answer may take many lines. This file tells them from the reply's other lines.

func isReview(q *schema.Question) bool { return q != nil && q.Shape == schema.ShapeReview }

// beginsComment takes answer to be the last line with a key, which may be l.
func (r *reader) beginsComment(answer, l line) bool {
	return !answer.note && isReview(cmp.Or(answer.q, r.lone)) && commentStart(r.lang).MatchString(l.value)
}

// continuesComment ends a comment only at a note, a "y", or a key with a colon. So a
// comment can hold a numbered list, unless the reply's own keys are written that way.
func (r *reader) continuesComment(answer line, text string) bool {
	if indent(text) > 1 {
		return true
	}
	l := r.readLine(text)
	if isNumbered(l.text) {
		return !isNumbered(answer.text)
	}
	return r.isStray(l) && (r.lone != nil || place(l.key, schema.MaxQuestions) < 0)
}

// cutReason takes the words out of "request changes: too slow". There is no such form of
// "approve", where words might be a condition.
func (r *reader) cutReason(l *line) string {
	q := cmp.Or(l.q, r.lone)
	if l.note || !isReview(q) {
		return ""
	}
	verdict, rest, _ := strings.Cut(l.value, ":")
	if verdictIn(q, verdict) != schema.RequestChanges || rest == "" {
		return ""
	}
	end := len(rest)
	if at := commentStart(r.lang).FindStringIndex(rest); at != nil {
		end = at[0]
	}
	l.value = verdict + "\n" + rest[end:]
	return strings.TrimSpace(rest[:end])
}

// joinReviews lets each comment, and the verdict, have the question's key before it.
func joinReviews(lines []line) (joined []line) {
	values := map[*schema.Question][]string{}
	first := map[*schema.Question]int{}
	for _, l := range lines {
		if _, seen := first[l.q]; seen && isPartOfReview(l) {
			values[l.q] = append(values[l.q], l.value)
			continue
		} else if !seen && isReview(l.q) && isPartOfReview(l) {
			first[l.q], values[l.q] = len(joined), []string{l.value}
		}
		joined = append(joined, l)
	}
	for q, at := range first {
		joined[at].value = strings.Join(values[q], "\n")
	}
	return joined
}

func isPartOfReview(l line) bool {
	opening, _, _ := strings.Cut(l.value, "\n")
	return opensComment(words.In(l.q.Lang), opening) || verdictIn(l.q, opening) != ""
}
