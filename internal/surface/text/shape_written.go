package text

import (
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeText] = shape{read: written, takesProse: true}
	shapes[schema.ShapeNumber] = shape{read: written, oneWord: true}
}

// written keeps text as it is, except for the few words that the form's
// instructions give a meaning. Quotes take that meaning away. A fence around all
// of it only sets it off. So do single backticks, except around free text, such as `ls`.
func written(q *schema.Question, typed string) any {
	if inner, quoted := unquote(typed); quoted && typed[0] != '`' && keyword(words.In(q.Lang), inner) != "" {
		return inner
	}
	isFreeText := !shapes[q.Shape].oneWord && q.Format == ""
	if isFenced(typed) || !isFreeText {
		typed, _ = unfence(typed)
	}
	switch word := keyword(words.In(q.Lang), typed); {
	case takesProposal(word) && q.Default != nil:
		return taken(q)
	case leavesEmpty(q, word) && (!q.Required || !isFreeText):
		return q.Cleared()
	}
	return typed
}
