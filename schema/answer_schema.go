package schema

import (
	"encoding/json"
	"strconv"
)

// AnswerSchema returns the JSON Schema of the form's canonical answers, the
// "responses" of a result. It names no dialect, and means the same in drafts 7
// to 2020-12.
func (f *Form) AnswerSchema() Object {
	shapes := make(map[string]Shape, len(f.Questions))
	properties, required, conditions := Object{}, []any{}, []any{}
	for _, q := range f.Questions {
		shapes[q.ID] = q.Shape
		if q.Shape == ShapeNone {
			continue
		}
		properties = append(properties, Member{q.ID, append(Object{{"title", q.Text}}, q.AnswerSchema()...)})
		if q.ShowIf != nil {
			conditions = append(conditions, conditionSchema(q, shapes[q.ShowIf.Field]))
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
func conditionSchema(q *Question, source Shape) Object {
	test := Object{{"enum", q.ShowIf.In}}
	if source == ShapeMany {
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
	switch q.Shape {
	case ShapeText:
		return q.textSchema()
	case ShapeNumber:
		return q.numberSchema()
	case ShapeOne:
		return q.pickSchema()
	case ShapeMany, ShapeOrder:
		return q.listSchema()
	case ShapeRulings:
		return q.rulingsSchema()
	default:
		return Object{{"not", Object{}}}
	}
}

func (q *Question) textSchema() Object {
	s := wordsSchema()
	setLimit(&s, "minLength", q.MinLength)
	setLimit(&s, "maxLength", q.MaxLength)
	if q.Format != "" {
		s.Set("format", q.Format)
	}
	// Checkers of formats let the year 0000 through, and an address with no name.
	if start := map[string]string{"date": "^0000", "email": "^@"}[q.Format]; start != "" {
		s.Set("not", Object{{"pattern", start}})
	}
	if q.Pattern != "" {
		s.Set("allOf", []any{Object{{"pattern", q.Pattern}}})
	}
	return s
}

func (q *Question) numberSchema() Object {
	s := Object{{"type", "number"}}
	if q.Integer {
		s.Set("type", "integer")
	}
	if q.Minimum != "" {
		s.Set("minimum", q.Minimum)
	}
	if q.Maximum != "" {
		s.Set("maximum", q.Maximum)
	}
	return s
}

func (q *Question) pickSchema() Object {
	values := make([]any, 0, len(q.Options))
	for _, option := range q.Options {
		if !q.AllowEdit || option.Value != EditKey {
			values = append(values, option.Value)
		}
	}
	pick := Object{{"type", "string"}, {"enum", values}}
	switch {
	case q.AllowOther:
		return Object{{"anyOf", []any{pick, ownWordsSchema(OtherKey)}}}
	case q.AllowEdit:
		return Object{{"anyOf", []any{pick, ownWordsSchema(EditKey)}}}
	}
	return pick
}

func (q *Question) listSchema() Object {
	s := Object{{"type", "array"}, {"items", q.pickSchema()}, {"uniqueItems", true}}
	setLimit(&s, "minItems", max(q.MinItems, 1))
	setLimit(&s, "maxItems", q.MaxItems)
	return s
}

// rulingsSchema states the ruling once, not under each item: compiling takes
// time in the square of the number of subschemas.
func (q *Question) rulingsSchema() Object {
	keys := make([]any, len(q.Items))
	for i, item := range q.Items {
		keys[i] = item.Key
	}
	s := Object{
		{"type", "object"},
		{"propertyNames", Object{{"enum", keys}}},
		{"additionalProperties", q.pickSchema()},
	}
	if q.Required {
		s.Set("required", keys)
	} else {
		setLimit(&s, "minProperties", 1)
	}
	return s
}

func ownWordsSchema(key string) Object {
	return Object{
		{"type", "object"},
		{"properties", Object{{key, wordsSchema()}}},
		{"required", []any{key}},
		{"additionalProperties", false},
	}
}

func wordsSchema() Object {
	return Object{{"type", "string"}, {"pattern", `\S`}}
}

func setLimit(s *Object, keyword string, limit int) {
	if limit > 0 {
		s.Set(keyword, json.Number(strconv.Itoa(limit)))
	}
}
