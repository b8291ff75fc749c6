package validator

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/internal/words"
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

func summariseReview(answer any) string {
	review, _ := answer.(schema.Object)
	comments, _ := review.Get("comments").([]any)
	return show(review.Get("verdict")) + " with " + counted(strconv.Itoa(len(comments)), "comment")
}

// prepareReview puts off reading the content until a comment needs its lines.
func prepareReview(_ *Form, q *question) []fault {
	q.reviewed = sync.OnceValue(func() reviewed { return newReviewed(q.Content) })
	return nil
}

// reviewed is a review's content, by line.
type reviewed struct {
	lines  []string
	places map[int]content.Place
}

func newReviewed(c schema.Content) reviewed {
	document := content.Parse(c.Name, c.Text)
	return reviewed{document.Source, document.Places()}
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
		if at := slices.IndexFunc(rest, func(m schema.Member) bool { return match.Fold(m.Key) == key }); at >= 0 {
			ordered, rest = append(ordered, schema.Member{Key: key, Value: rest[at].Value}), slices.Delete(rest, at, at+1)
		}
	}
	return append(ordered, rest...)
}

// spellComment adds what the comment is on. That is always taken from the content, whatever the reply says.
func (r reviewed) spellComment(lang *words.Language, value any, room int) (any, []fault) {
	given, ok := value.(schema.Object)
	if !ok {
		return value, nil
	}
	comment := without(without(without(inKeyOrder(given, "line", "end_line", "text"), "quote"), "path"), "file_line")
	if text, ok := comment.Get("text").(string); ok {
		comment.Set("text", strings.TrimSpace(unixLines(text)))
	}
	first, faults := r.spellLine(lang, comment, "line")
	last, found := r.spellLine(lang, comment, "end_line")
	switch faults = append(faults, found...); {
	case faults != nil || first == 0:
		return comment, faults
	case last != 0 && last < first:
		return comment, []fault{{code: CodeConflict, path: []string{"end_line"}, rule: "comes before line", hint: lang.Say("hint.range")}}
	case last == first:
		comment = without(comment, "end_line")
	}
	last = max(first, last)
	comment.Set("quote", r.quote(first, last, room))
	// A range may begin at a file's or a hunk's heading, which has no line in the file.
	place := r.places[first]
	for n := first + 1; n <= last && place.Line == 0 && r.places[n].File == place.File; n++ {
		place = r.places[n]
	}
	if place.Path != "" {
		comment.Set("path", abridge(place.Path, room))
	}
	if place.Line != 0 {
		comment.Set("file_line", json.Number(strconv.Itoa(place.Line)))
	}
	return comment, nil
}

// spellLine respells the number under key in place, and returns it. It is 0 if absent or at fault.
func (r reviewed) spellLine(lang *words.Language, comment schema.Object, key string) (int, []fault) {
	given := comment.Get(key)
	if given == nil {
		return 0, nil
	}
	written, _ := given.(string)
	number, _ := given.(json.Number)
	n, err := strconv.Atoi(strings.TrimSuffix(strings.TrimSpace(cmp.Or(written, string(number))), ".0"))
	count := strconv.Itoa(len(r.lines))
	f := fault{path: []string{key}, got: given, rule: "is no line of the content, which has lines 1 to " + count, hint: lang.Say("hint.line", "n", count)}
	switch {
	case err != nil:
		f.code = CodeWrongType
	case n < 1:
		f.code = CodeBelowMinimum
	case n > len(r.lines):
		f.code = CodeAboveMaximum
	default:
		comment.Set(key, json.Number(strconv.Itoa(n)))
		return n, nil
	}
	return 0, []fault{f}
}

func (r reviewed) quote(first, last, room int) string {
	var quote strings.Builder
	for n := first; n <= last && quote.Len() <= room; n++ {
		if n > first {
			quote.WriteByte('\n')
		}
		quote.WriteString(abridge(r.lines[n-1], room))
	}
	return abridge(quote.String(), room)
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
		if len(f.path) > 1 && f.path[len(f.path)-1] == "line" {
			faults[i].rule, faults[i].hint = "a comment must be on a line; other words go in the note", q.words().Say("hint.line", "n", strconv.Itoa(len(q.reviewed().lines)))
		} else if len(f.path) > 1 && f.path[len(f.path)-1] == "text" {
			faults[i].hint = q.words().Say("hint.comment")
		}
	}
	return faults
}

func wordlessRequest(q *question, response any) []fault {
	if review := response.(schema.Object); review.Get("verdict") == schema.Approve || review.Has("comments") {
		return nil
	}
	return []fault{{code: CodeBlank, rule: "a request for changes needs a comment or a note", hint: q.words().Say("hint.changes")}}
}

// retellComments writes comments as they are typed.
func retellComments(q *question, answer any) string {
	review, _ := answer.(schema.Object)
	comments, _ := review.Get("comments").([]any)
	var lines []string
	for _, entry := range comments {
		comment, _ := entry.(schema.Object)
		where := strings.TrimSuffix(asWritten(comment.Get("line"))+"-"+asWritten(comment.Get("end_line")), "-")
		lines = append(lines, q.words().Say("review.typed", "lines", where, "text", asWritten(comment.Get("text"))))
	}
	return asLines(lines)
}
