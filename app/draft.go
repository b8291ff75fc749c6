package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Draft is what the controls of an open form hold.
type Draft struct {
	Answers schema.Object // raw, and not yet judged
	Note    string
	// Checked lists, by index, the questions that the person has tried to
	// leave or submit. Only those show their problems.
	Checked []int
}

// View judges a draft, and returns the component that shows it. If the draft
// is valid it also returns the postback, with canonical answers; else "".
func View(form *validator.Form, draft Draft) (view app.Composer, postback string) {
	definition := form.Definition()
	if draft.Answers == nil {
		draft.Answers = schema.Object{}
	}
	result := form.Judge(schema.Reply{Action: schema.Accept, Answers: draft.Answers, Note: draft.Note})

	hints := map[string]string{}
	for _, problem := range slices.Backward(result.Errors) {
		hints[problem.Field] = problem.Hint
	}
	problems := map[string]string{}
	for _, at := range draft.Checked {
		if id := definition.Questions[at].ID; hints[id] != "" {
			problems[id] = hints[id]
		}
	}
	view = &formView{Form: definition, Hidden: result.Hidden, Problems: problems}
	if !result.Success {
		return view, ""
	}
	return view, accepted(definition, result).Postback()
}

// accepted sends a question left empty as cleared, so that the receiver does
// not put its default back.
func accepted(form *schema.Form, result validator.Result) schema.Reply {
	answers := schema.Object{}
	for _, q := range form.Questions {
		if q.Shape == schema.ShapeNone || slices.Contains(result.Hidden, q.ID) {
			continue
		}
		answer := result.Responses.Get(q.ID)
		if answer == nil {
			answer = q.Cleared()
		}
		answers = append(answers, schema.Member{Key: q.ID, Value: answer})
	}
	return schema.Reply{Action: schema.Accept, Title: form.Title, FormID: form.ID, Answers: answers, Note: result.Note}
}
