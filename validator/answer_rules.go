package validator

import (
	"slices"
	"sync/atomic"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/askform/askform/schema"
)

// answerRules is a question's JSON Schema, in two parts that compile on first use.
//
// Whether a name is an option or an item is left to the question's matchers, which
// have looked it up already. The library would scan the list again for each entry.
type answerRules struct {
	q                     *schema.Question
	wholeRules, pickRules atomic.Pointer[jsonschema.Schema]
}

// whole is all but the picks and the step.
func (r *answerRules) whole() *jsonschema.Schema {
	if r.wholeRules.Load() == nil {
		r.wholeRules.Store(sharedRules(slices.DeleteFunc(r.q.AnswerSchema(), func(m schema.Member) bool {
			return slices.Contains([]string{"items", "additionalProperties", "propertyNames", "multipleOf"}, m.Key)
		})))
	}
	return r.wholeRules.Load()
}

func (r *answerRules) pick() *jsonschema.Schema {
	if r.pickRules.Load() == nil {
		rules := r.q.AnswerSchema()
		for _, key := range []string{"items", "additionalProperties"} {
			if inner, ok := rules.Get(key).(schema.Object); ok {
				rules = inner
				break
			}
		}
		r.pickRules.Store(compileRules(rules))
	}
	return r.pickRules.Load()
}

// checkWhole holds a respelt answer against q's schema, without its picks.
func (q *question) checkWhole(value any) []fault {
	if faults := q.tooLongToMatch(value); faults != nil {
		return faults
	}
	return check(value, q.rules.whole())
}
