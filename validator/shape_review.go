package validator

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeReview] = &shape{
		prepare:   prepareReview,
		spell:     (*question).spellReview,
		breaches:  (*question).checkReview,
		ask:       func(q *question) string { return q.words().Say("hint.verdict") },
		unwrap:    unwrap[schema.Object],
		adds:      (*question).quotesOf,
		needsNote: wordlessRequest,
		retell:    retellComments,
		summary:   summariseReview,
	}
}

// prepareReview puts off reading the content until a comment needs its lines.
func prepareReview(_ *Form, q *question) []fault {
	q.reviewed = sync.OnceValue(func() reviewed { return newReviewed(q.Content) })
	return nil
}

// The quotes of one review share a size, within these bounds for each.
const (
	allQuotes          = 64 << 10
	longestLinesQuote  = 2000
	shortestLinesQuote = 80
)

// roomForEach is the most that a quote or a path may take, among so many comments.
func roomForEach(comments int) int {
	return min(longestLinesQuote, max(shortestLinesQuote, allQuotes/max(comments, 1)))
}

// quotesOf counts each comment with its keys, and the longest quote and path.
func (q *question) quotesOf(answer any) int64 {
	const perComment = 400
	answer, _ = q.unwrap(answer)
	given, _ := answer.(schema.Object)
	list, _ := unwrap[[]any](inKeyOrder(given, "comments").Get("comments"), maxAnswerEntries)
	comments, _ := list.([]any)
	count := min(len(comments), maxAnswerEntries) // More are refused for their number.
	return int64(count * (perComment + 2*roomForEach(count)))
}

// spellReview takes a bare verdict too, and puts the keys in their order.
func (q *question) spellReview(answer any) (any, []fault) {
	given, ok := answer.(schema.Object)
	if !ok {
		if _, isText := answer.(string); !isText {
			return answer, nil
		}
		given = schema.Object{{Key: "verdict", Value: answer}}
	}
	review := inKeyOrder(given, "verdict", "comments")
	var faults []fault
	if verdict := review.Get("verdict"); verdict != nil {
		verdict, faults = spellOption(verdict, q.options)
		review.Set("verdict", verdict)
		faults = under(faults, "verdict")
	}
	list, found := unwrap[[]any](review.Get("comments"), maxAnswerEntries)
	faults = append(faults, under(found, "comments")...)
	comments, isList := list.([]any)
	switch {
	case isEmpty(list):
		review = without(review, "comments")
	case isList && found == nil:
		comments = slices.Clone(comments)
		for i, comment := range comments {
			comments[i], found = q.reviewed().spellComment(q.words(), comment, roomForEach(len(comments)))
			faults = append(faults, under(found, "comments", strconv.Itoa(i))...)
		}
		review.Set("comments", comments)
	}
	return review, faults
}

// inKeyOrder returns a copy with the named keys first, in any letter case, and no nulls.
func inKeyOrder(object schema.Object, keys ...string) (ordered schema.Object) {
	rest := slices.Clone(withoutNulls(object))
	for _, key := range keys {
		at := slices.IndexFunc(rest, func(m schema.Member) bool { return match.Fold(m.Key) == key })
		if at >= 0 {
			ordered = append(ordered, schema.Member{Key: key, Value: rest[at].Value})
			rest = slices.Delete(rest, at, at+1)
		}
	}
	return append(ordered, rest...)
}

// abridge ends a text with an ellipsis if it has more than so many bytes.
func abridge(text string, most int) string {
	if start, rest := cut(text, most); rest > 0 {
		return start + "…"
	}
	return text
}

func (q *question) checkReview(value any) []fault {
	faults := q.checkWhole(value)
	for i, f := range faults {
		if len(f.path) < 2 {
			continue
		}
		switch f.path[len(f.path)-1] {
		case "line":
			faults[i].rule = "a comment must be on a line; other words go in the note"
			faults[i].hint = q.words().Say("hint.line", "n", strconv.Itoa(len(q.reviewed().lines)))
		case "text":
			faults[i].hint = q.words().Say("hint.comment")
		}
	}
	return faults
}

func wordlessRequest(q *question, response any) []fault {
	review := response.(schema.Object)
	if review.Get("verdict") == schema.Approve || review.Has("comments") {
		return nil
	}
	const rule = "a request for changes needs a comment or a note"
	return []fault{{code: CodeBlank, rule: rule, hint: q.words().Say("hint.changes")}}
}

// retellComments writes comments as they are typed.
func retellComments(q *question, answer any) string {
	review, _ := answer.(schema.Object)
	comments, _ := review.Get("comments").([]any)
	var lines []string
	for _, entry := range comments {
		comment, _ := entry.(schema.Object)
		where := strings.TrimSuffix(asWritten(comment.Get("line"))+"-"+asWritten(comment.Get("end_line")), "-")
		text := asWritten(comment.Get("text"))
		if comment.Has("suggestion") {
			text += "\n```suggestion\n" + asWritten(comment.Get("suggestion")) + "\n```"
		}
		lines = append(lines, q.words().Say("review.typed", "lines", where, "text", text))
	}
	return asLines(lines)
}

// summariseReview counts the comments, and those of them that suggest a text.
func summariseReview(answer any) string {
	review, _ := answer.(schema.Object)
	comments, _ := review.Get("comments").([]any)
	summary := show(review.Get("verdict")) + " with " + counted(strconv.Itoa(len(comments)), "comment")
	suggestions := 0
	for _, comment := range comments {
		if comment.(schema.Object).Has("suggestion") {
			suggestions++
		}
	}
	if suggestions == 0 {
		return summary
	}
	return summary + " (" + counted(strconv.Itoa(suggestions), "suggestion") + ")"
}
