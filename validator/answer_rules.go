package validator

import (
	"slices"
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

// checkWhole holds a respelt answer against q's schema, without its picks.
func (q *question) checkWhole(value any) []fault {
	if faults := q.tooLongToMatch(value); faults != nil {
		return faults
	}
	return check(value, q.rules.whole())
}
