package session

import (
	"slices"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeReview] = shape{
		start:   startReview,
		holding: holdingReview,
		answer:  review,
		hints:   firstHint,
		rules:   reviewRules,
		sent:    withoutQuotes,
	}
}

// startReview has none of the last round's comments, which are sent again only on request.
func startReview(q *schema.Question) Entry {
	if q.Previous == nil {
		return Entry{}
	}
	return Entry{Viewed: slices.Clone(q.Previous.Viewed)}
}

func holdingReview(_ *schema.Question, answer any) Entry {
	given, _ := answer.(schema.Object)
	return Entry{Picked: texts([]any{given.Get("verdict")}), Comments: readComments(given.Get("comments"))}
}

func reviewRules(q *schema.Question) schema.Object {
	lang := words.In(q.Lang)
	rules := requiring(q, lang.Say("hint.verdict"))
	rules.Set("undecided", lang.Say("hint.verdict"))
	rules.Set("changes", lang.Say("hint.changes"))
	return rules
}

func review(_ *schema.Question, entry Entry) any {
	answer, comments := schema.Object{}, []any{}
	if len(entry.Picked) > 0 {
		answer.Set("verdict", entry.Picked[0])
	}
	for _, c := range entry.Comments {
		if !c.IsBlank() {
			comments = append(comments, c.Object())
		}
	}
	if len(comments) > 0 {
		answer.Set("comments", comments)
	}
	return answer
}

// withoutQuotes leaves out the lines that each comment is on, which the receiver works out again. Their
// place in a file stays: an agent that never saw a diff learns it only from the person's own message.
func withoutQuotes(response any) any {
	comments, _ := response.(schema.Object).Get("comments").([]any)
	for i, entry := range comments {
		comments[i] = slices.DeleteFunc(entry.(schema.Object), func(m schema.Member) bool { return m.Key == "quote" })
	}
	return response
}

func readComments(value any) (comments []Comment) {
	list, _ := value.([]any)
	for _, entry := range list {
		comments = append(comments, ReadComment(entry))
	}
	return comments
}
