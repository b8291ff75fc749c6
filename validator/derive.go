package validator

import (
	"slices"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/schema"
)

// Derive returns the judge of a model that was made from a checked one, as by leaving out
// questions or their conditions. Nothing is checked again, and no earlier reply counts.
// A question whose condition names none before it always shows.
func Derive(model schema.Form) *Form {
	questions := model.Questions
	model.Questions = nil
	form := &Form{whole: &model, ids: &match.Matcher{}}
	fields := []any{}
	for _, q := range questions {
		added := form.addDerived(*q)
		fields = append(fields, added.Source)
	}
	form.source = without(without(slices.Clone(model.Source), "fields"), "questions")
	form.source.Set("fields", fields)
	model.Source = form.source
	return form
}

func (f *Form) addDerived(model schema.Question) *question {
	q := newQuestion(&model)
	if model.ShowIf != nil {
		q.source = slices.Index(f.ids.Values, model.ShowIf.Field)
	}
	if model.ShowIf == nil || q.source < 0 {
		q.source, model.ShowIf = 0, nil
		model.Source = without(slices.Clone(model.Source), "show_if")
	} else {
		q.shownBy = map[string]bool{}
		for _, value := range model.ShowIf.In {
			q.shownBy[answerKey(value)] = true
		}
	}
	q.patternSize, _ = f.checkPattern(&model)
	if q.shape.prepare != nil {
		q.shape.prepare(f, q)
	}
	f.add(q)
	return q
}
