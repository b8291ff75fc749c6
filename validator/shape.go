package validator

import (
	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/schema"
)

// shape is how the answers of one [schema.Shape] are judged. Each lives in its own
// shape_*.go file. All but the first three may be nil.
type shape struct {
	// spell gives the canonical value where exactly one reading fits. What has no
	// reading comes back as it is, for breaches to refuse.
	spell func(q *question, answer any) (any, []fault)
	// breaches holds a respelt answer against q's schema.
	breaches func(q *question, value any) []fault
	// ask is the hint for an answer that is missing, or of no use at all.
	ask func(q *question) string

	// admit is the first to see a reply's answer, and gives what stands for it from then on.
	admit func(f *Form, q *question, answer any) any
	// prepare compiles what a definition holds for judging. With faults, nothing is judged.
	prepare func(f *Form, q *question) []fault
	// isEmpty is for a shape that takes some of what is otherwise no answer.
	isEmpty func(answer any) bool
	// steps is the most work that judging an answer can take, beyond that of a pattern.
	steps func(q *question, answer any) int64
	// hint words a fault for the person, in place of its code's usual hint, or gives "".
	hint func(f fault) string
	// missing tells the agent more of a required answer that is absent.
	missing string
	// mend offers a value that passes, in place of one that has failed.
	mend func(q *question, value any) (any, bool)
	// unwrap reads an answer that was sent as a JSON string.
	unwrap func(answer any, maxEntries int) (any, []fault)
	// fold makes an answer of flat keys, without the question's id, and of the answer before.
	fold func(q *question, flat schema.Object, earlier any) (any, []fault)
	// compare judges a value of a show_if that names q. Without it, none may.
	compare func(q *question, value any) (any, []fault)
	// names lists what an answer can name. Unless each list is sound, none is judged.
	names func(q *question) []*match.Matcher
	// adds estimates, in bytes, what judging adds to the texts of a raw answer.
	adds func(q *question, answer any) int64
	// needsNote gives the faults that a good response has if no reply has a note.
	needsNote func(q *question, response any) []fault
	// retell gives all the person's words in an answer that is asked again, where a
	// fault in one part rejects the rest too.
	retell func(q *question, answer any) string
	// written gives a rejected answer as text, in place of [asWritten].
	written func(answer any) string
	// reading words one meaning of an ambiguous answer, in place of its canonical spelling.
	reading func(q *question, meaning string) string
	// summary words a good answer for a result's summary, in place of its JSON.
	summary func(answer any) string

	// isReady reports whether prepare has left enough to judge with.
	isReady func(q *question) bool
	// spellField respells a value where q is a field of a flat object.
	spellField func(q *question, value any) (any, []fault)
	// hasParts reports whether fold applies to q. Without it, fold always does.
	hasParts func(q *question) bool
	// suggested gives the question that a definition's "suggested" answers. Without it, that key is not read.
	suggested func(q *question) *question
	// repeats is what surfaces add to q's size by drawing its options more than once. list is their size, once.
	repeats func(q *question, list int64) int64
	// byItem says that an answer has a part for each item, which stands or falls alone.
	byItem bool
}

var shapes = map[schema.Shape]*shape{}
