package session

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeReview] = shape{
		holding: func(_ *schema.Question, answer any) Entry {
			given, _ := answer.(schema.Object)
			return Entry{Picked: texts([]any{given.Get("verdict")}), Comments: readComments(given.Get("comments"))}
		},
		answer: review,
		hints:  firstHint,
		rules: func(q *schema.Question) schema.Object {
			return append(requiring(q, words.In(q.Lang).Say("hint.verdict")),
				schema.Member{Key: "undecided", Value: words.In(q.Lang).Say("hint.verdict")}, schema.Member{Key: "changes", Value: words.In(q.Lang).Say("hint.changes")})
		},
		sent: withoutQuotes,
	}
}

func review(_ *schema.Question, entry Entry) any {
	answer, comments := schema.Object{}, []any{}
	if len(entry.Picked) > 0 {
		answer.Set("verdict", entry.Picked[0])
	}
	for _, c := range entry.Comments {
		if strings.TrimSpace(c.Text) != "" {
			comments = append(comments, schema.Object{
				{Key: "line", Value: json.Number(strconv.Itoa(c.Line))}, {Key: "end_line", Value: json.Number(strconv.Itoa(c.EndLine))}, {Key: "text", Value: c.Text},
			})
		}
	}
	if len(comments) > 0 {
		answer.Set("comments", comments)
	}
	return answer
}

// withoutQuotes leaves out what follows each comment's text, which the receiver works out again.
func withoutQuotes(response any) any {
	comments, _ := response.(schema.Object).Get("comments").([]any)
	for i, entry := range comments {
		comment := entry.(schema.Object)
		comments[i] = comment[:1+slices.IndexFunc(comment, func(m schema.Member) bool { return m.Key == "text" })]
	}
	return response
}

func readComments(value any) (comments []Comment) {
	list, _ := value.([]any)
	for _, entry := range list {
		given, _ := entry.(schema.Object)
		number := func(key string) int {
			written, _ := given.Get(key).(json.Number)
			n, _ := strconv.Atoi(string(written))
			return n
		}
		text, _ := given.Get("text").(string)
		comments = append(comments, Comment{number("line"), cmp.Or(number("end_line"), number("line")), text})
	}
	return comments
}
