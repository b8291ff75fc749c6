package schema

import (
	"encoding/json"
	"strconv"
)

// AnswerSchema returns the JSON Schema of the form's canonical answers, the
// "responses" of a result. It names no dialect, and means the same in drafts 7
// to 2020-12.
func (f *Form) AnswerSchema() Object {
	takesList := make(map[string]bool, len(f.Questions))
	properties, required, conditions := Object{}, []any{}, []any{}
	for _, q := range f.Questions {
		takesList[q.ID] = q.PicksSeveral()
		if !q.TakesAnswer() {
			continue
		}
		properties = append(properties, Member{q.ID, append(Object{{"title", q.Text}}, q.AnswerSchema()...)})
		if q.ShowIf != nil {
			conditions = append(conditions, conditionSchema(q, takesList[q.ShowIf.Field]))
		} else if q.Required {
			required = append(required, q.ID)
		}
	}
	s := Object{
		{"title", f.Title},
		{"type", "object"},
		{"properties", properties},
		{"required", required},
		{"additionalProperties", false},
	}
	if len(conditions) > 0 {
		s.Set("allOf", conditions)
	}
	return s
}

// conditionSchema forbids an answer to q while it is hidden. That also hides
// whatever depends on q, so chains need nothing more.
func conditionSchema(q *Question, sourceIsList bool) Object {
	test := Object{{"enum", q.ShowIf.In}}
	if sourceIsList {
		test = Object{{"type", "array"}, {"contains", test}}
	}
	s := Object{
		{"if", Object{{"properties", Object{{q.ShowIf.Field, test}}}, {"required", []any{q.ShowIf.Field}}}},
		{"else", Object{{"properties", Object{{q.ID, false}}}}},
	}
	if q.Required {
		s.Set("then", Object{{"required", []any{q.ID}}})
	}
	return s
}

// AnswerSchema returns the JSON Schema of a canonical, non-empty answer to q.
func (q *Question) AnswerSchema() Object {
	return shapes[q.Shape].answerSchema(q)
}

func wordsSchema() Object {
	return Object{{"type", "string"}, {"pattern", `\S`}}
}

func setLimit(s *Object, keyword string, limit int) {
	if limit > 0 {
		s.Set(keyword, json.Number(strconv.Itoa(limit)))
	}
}
