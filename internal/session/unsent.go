package session

import (
	"slices"
	"strings"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Unsent words what the person entered in a draft that the responses do not hold, by question id. It leaves out
// what the agent had filled in, and an answer that the responses have in another spelling.
func Unsent(form *validator.Form, draft Draft, responses schema.Object) map[string]string {
	result := form.Judge(schema.Reply{Action: schema.Accept, Answers: answersIn(form, draft)})
	own := slices.Concat(result.Responses, result.Accepted)
	unsent := map[string]string{}
	for _, q := range form.Definition().Questions {
		entry, held := draft.Entry(q), Holding(q, responses.Get(q.ID))
		known := slices.Concat(describe(q, held, true), describe(q, Start(q), true))
		if own.Has(q.ID) && Summary(q, Holding(q, own.Get(q.ID))) == Summary(q, held) {
			known = append(known, describe(q, entry, false)...)
		}
		lines := slices.DeleteFunc(describe(q, entry, true), func(line string) bool { return slices.Contains(known, line) })
		if len(lines) > 0 {
			unsent[q.ID] = strings.Join(lines, "\n")
		}
	}
	return unsent
}
