package validator

import (
	"slices"
	"strconv"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/askform/askform/schema"
)

// answerRules is a question's JSON Schema, in two parts that compile on first use.
//
// Whether a name is an option or an item is left to the question's matchers, which
// have looked it up already. The library would scan the list again for each entry.
type answerRules struct {
	whole func() *jsonschema.Schema // all but the picks
	pick  func() *jsonschema.Schema
}

func newAnswerRules(q *schema.Question) answerRules {
	return answerRules{
		whole: sync.OnceValue(func() *jsonschema.Schema {
			return compileRules(slices.DeleteFunc(q.AnswerSchema(), func(m schema.Member) bool {
				return m.Key == "items" || m.Key == "additionalProperties" || m.Key == "propertyNames"
			}))
		}),
		pick: sync.OnceValue(func() *jsonschema.Schema {
			rules := q.AnswerSchema()
			for _, key := range []string{"items", "additionalProperties"} {
				if inner, ok := rules.Get(key).(schema.Object); ok {
					return compileRules(inner)
				}
			}
			return compileRules(rules)
		}),
	}
}

// breaches holds a respelt answer against q's schema.
func (q *question) breaches(value any) []fault {
	list, _ := value.([]any)
	var faults []fault
	switch q.Shape {
	case schema.ShapeOne:
		return q.checkPick(value)
	case schema.ShapeMany, schema.ShapeOrder:
		for i, entry := range list {
			if found := q.checkPick(entry); found != nil {
				faults = append(faults, under(found, strconv.Itoa(i))...)
			}
		}
	case schema.ShapeRulings:
		rulings, _ := value.(schema.Object)
		for _, m := range rulings {
			if !q.items.has(m.Key) {
				faults = append(faults, fault{code: CodeUnknownKey, path: []string{m.Key}, got: m.Key, known: q.items.values})
			} else if found := q.checkPick(m.Value); found != nil {
				faults = append(faults, under(found, m.Key)...)
			}
		}
		if faults == nil && len(rulings) == len(q.Items) {
			return nil // The rest of the schema only counts them.
		}
	}
	return append(faults, check(value, q.rules.whole())...)
}

func (q *question) checkPick(value any) []fault {
	name, isName := value.(string)
	switch {
	case !isName:
		_, isObject := value.(schema.Object)
		return check(value, follow(q.rules.pick(), isObject))
	case q.options.has(name):
		return nil
	}
	return []fault{{code: CodeNotAnOption, got: value, known: q.options.values}}
}
