package text

import (
	"slices"
	"strings"

	"github.com/askform/askform/schema"
)

// Names reports whether some line of a message names one of a form's questions, by its id or its wording, and
// whether the message is wholly in such lines. A question's number is no name: every form has a first question.
func Names(form *schema.Form, typed string) (some, wholly bool) {
	body, _ := unfence(withNewlines(typed))
	lines, _ := Widget.reader(form, form.Questions, body).readLines(body)
	some = slices.ContainsFunc(lines, isKeyedByName)
	return some, some && isKeyedByName(lines[0]) && !slices.ContainsFunc(lines, isKeyedByNumber)
}

func isKeyedByName(l line) bool {
	return l.keyed && !isKeyedByNumber(l)
}

func isKeyedByNumber(l line) bool {
	number, _, _ := strings.Cut(l.key, ".")
	return l.keyed && place(number, schema.MaxOptions) >= 0
}
