package validator

import (
	"cmp"
	"slices"
	"strings"

	"github.com/askform/askform/schema"
)

// accepted records a cleared question too, or a merged reply would put back its
// default, or take its recommendation.
func (s *sheet) accepted(outcomes []outcome) schema.Object {
	accepted := schema.Object{}
	for i, o := range outcomes {
		q := s.form.questions[i]
		if o.cleared {
			o.response = q.Cleared()
		}
		if o.response != nil && !o.defaulted {
			accepted = append(accepted, schema.Member{Key: q.ID, Value: o.response})
		}
		if o.rejected {
			for _, m := range q.goodRulings(s.entries[i].answer) {
				accepted = append(accepted, schema.Member{Key: q.ID + "." + m.Key, Value: m.Value})
			}
		}
	}
	return accepted
}

func (s *sheet) rejected(outcomes []outcome) schema.Object {
	var rejected schema.Object
	var strays []string
	for i, o := range outcomes {
		q, e := s.form.questions[i], s.entries[i]
		if !o.rejected {
			continue
		}
		good := q.goodRulings(e.answer)
		if len(good) == 0 {
			text := asWritten(e.answer)
			if q.shape.written != nil {
				text = q.shape.written(e.answer)
			}
			if e.faults != nil {
				text = cmp.Or(e.faults[0].typed, text)
			}
			if text != "" || q.Default != nil || !q.Required {
				rejected = append(rejected, schema.Member{Key: q.ID, Value: text})
			}
			continue
		}
		answer, _ := q.unwrap(e.answer)
		ruled := map[string]bool{}
		for _, m := range good {
			ruled[m.Key] = true
		}
		for _, m := range answer.(schema.Object) {
			if at, _ := q.items.Find(m.Key); at >= 0 && !ruled[q.Items[at].Key] && !isEmpty(m.Value) {
				rejected = append(rejected, schema.Member{Key: q.ID + "." + q.Items[at].Key, Value: asWritten(m.Value)})
			} else if _, isName := m.Value.(string); at < 0 && !isName { // Own words, about no item.
				strays = append(strays, asWritten(schema.Object{m}))
			}
		}
	}
	for _, f := range s.strays {
		strays = append(strays, f.typed)
	}
	if text := asLines(strays); text != "" {
		rejected = append(rejected, schema.Member{Value: text})
	}
	return rejected
}

// asWritten is a raw answer as text for a person to read.
func asWritten(answer any) string {
	var parts []string
	switch answer := answer.(type) {
	case nil:
	case string:
		return strings.TrimSpace(answer)
	case schema.Unread:
		return strings.TrimSpace(answer.Text)
	case refusal:
		return answer.typed
	case []any:
		for _, entry := range answer {
			parts = append(parts, asWritten(entry))
		}
	case schema.Object:
		for _, m := range answer {
			if text := asWritten(m.Value); text != "" {
				parts = append(parts, m.Key+": "+text)
			}
		}
	default:
		return show(answer)
	}
	return asLines(parts)
}

func asLines(texts []string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n")
}
