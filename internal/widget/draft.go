package widget

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/session"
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
	verdict := session.JudgeAnswers(form, draft.Answers, draft.Note)
	for i := range verdict.Standings {
		if !slices.Contains(draft.Checked, i) {
			verdict.Standings[i].Hints = nil
		}
	}
	return &formView{Form: form.Definition(), Standings: verdict.Standings}, verdict.Postback
}
