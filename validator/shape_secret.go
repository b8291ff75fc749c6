package validator

import (
	"slices"

	"github.com/askform/askform/schema"
)

// A secret's answer is the path of a file, or says that an app's page was given the value. The value is
// judged where it is entered, as text, and never comes here. If it does come, it is dropped before
// anything can quote it.
func init() {
	shapes[schema.ShapeSecret] = &shape{
		admit:    admitSecret,
		spell:    func(_ *question, answer any) (any, []fault) { return answer, nil },
		breaches: func(q *question, value any) []fault { return check(value, q.rules.whole()) },
		ask:      func(q *question) string { return q.words().Say("hint.secret") },
	}
}

func admitSecret(_ *Form, q *question, answer any) any {
	given, _ := answer.(schema.Object)
	_, hasPath := given.Get("path").(string)
	isKept := len(given) == 1 && (hasPath || given.Get("given") == true)
	if isKept || isEmpty(answer) {
		return answer
	}
	return refusal{
		code: CodeWrongType, hint: q.words().Say("hint.secret.elsewhere"),
		rule: "a secret is never taken in a reply, and what was given has been dropped: " +
			`ask with "askform ask" or elicitation_ask, which give {"path": …}`,
	}
}

// withhold takes out of a fault the words that fit no question, if they could be a secret.
func (f *Form) withhold(stray fault) fault {
	if !slices.ContainsFunc(f.questions, func(q *question) bool { return q.IsSecret() }) {
		return stray
	}
	const rule = "part of the reply fits no question, and is not repeated, since the form asks for a secret"
	return fault{code: stray.code, rule: rule}
}
