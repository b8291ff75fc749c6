package session

import (
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// A secret's value is in no entry. Whatever takes it keeps it aside, has [Alone] judge it,
// and once it is saved puts the path into the entry. A page that hands it to its app sets Given.
func init() {
	shapes[schema.ShapeSecret] = shape{
		holding: func(_ *schema.Question, answer any) Entry {
			given, _ := answer.(schema.Object)
			path, _ := given.Get("path").(string)
			return Entry{Path: path, Given: given.Get("given") == true}
		},
		answer: func(q *schema.Question, entry Entry) any {
			if entry.Given {
				return schema.Object{{Key: "given", Value: true}}
			}
			if entry.Path == "" {
				return q.Cleared()
			}
			return schema.Object{{Key: "path", Value: entry.Path}}
		},
		hints: firstHint,
		rules: func(q *schema.Question) schema.Object {
			rules := textRules(q)
			if q.Required {
				rules.Set("required", words.In(q.Lang).Say("hint.secret"))
			}
			return rules
		},
	}
}
