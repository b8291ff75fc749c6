// Package validator judges forms, and the replies to them. It is the only
// judge: the same code runs on a server and, as WebAssembly, in the widget.
//
// Spelling is forgiven and meaning is never guessed. A value with exactly one
// reading is accepted in its canonical form; one with two is a problem.
package validator

import (
	"context"
	"strings"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/schema"
)

// Form is a checked definition, ready to judge replies. It is safe for use by
// many goroutines at once.
type Form struct {
	whole     *schema.Form
	source    schema.Object // the definition, with its spelling tidied
	questions []*question
	ids       *match.Matcher

	// What the definition has used of its limits, while it is compiled.
	patternSize int
	schemaParts int
	spent       spending

	ctx context.Context // set by WithContext, or nil
	// describe is set by WithPaths, or nil.
	describe func(q *schema.Question, path string) (schema.Object, error)

	// Set by After.
	earlier *sheet
	open    func() *schema.Form
}

// question adds what judging needs to a question of the model.
type question struct {
	*schema.Question
	shape   *shape
	options *match.Matcher
	items   *match.Matcher
	source  int             // index of the question that ShowIf names
	shownBy map[string]bool // the values of ShowIf, by answerKey
	rules   answerRules
	// reviewed is what a review's comments are on.
	reviewed func() reviewed
	// own is a value's compiled schema, and fields are the parts of a flat one.
	own    *ownSchema
	fields []*question

	patternSize int // in instructions; 0 with no pattern
}

func newQuestion(q *schema.Question) *question {
	keys := make([]string, len(q.Items))
	for i, item := range q.Items {
		keys[i] = item.Key
	}
	var fields []*question
	for _, field := range q.Fields {
		keys, fields = append(keys, field.ID), append(fields, newQuestion(field))
	}
	return &question{
		fields:   fields,
		Question: q,
		shape:    shapes[q.Shape],
		options:  optionMatcher(q.Options),
		items:    &match.Matcher{Values: keys},
		rules:    answerRules{q: q},
	}
}

// Compile checks a form's JSON. The error, if any, is an [*Error] that lists
// its problems.
func Compile(definition []byte) (*Form, error) {
	return formOrError(compile(definition))
}

func formOrError(form *Form, faults []fault) (*Form, error) {
	if len(faults) > 0 {
		return nil, &Error{Result: invalid(StageDefinition, faults)}
	}
	return form, nil
}

// Definition returns the model of what is to be asked: the whole form, or from
// [Form.After] what is still open. The caller must not change it.
func (f *Form) Definition() *schema.Form {
	if f.open != nil {
		return f.open()
	}
	return f.whole
}

// Whole returns the model with every question, open or not. The caller must not
// change it.
func (f *Form) Whole() *schema.Form {
	return f.whole
}

// Error is a bad definition or an unreadable reply. Its Result is the verdict
// to report.
type Error struct {
	Result Result
}

func (e *Error) Error() string {
	what := "invalid reply: "
	if e.Result.Stage == StageDefinition {
		what = "invalid form: "
	}
	return what + strings.Join(e.Result.Problems, "; ")
}
