package web

import (
	"slices"
	"sync"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// sampleQuestions has a question of each kind, as JSON, for the playground's editor to add.
// Each is the shortest that an example yields, so a new kind needs no sample of its own.
var sampleQuestions = sync.OnceValue(func() map[schema.Kind]string {
	samples := map[schema.Kind]string{}
	for _, example := range newExhibits(schema.Examples()) {
		for _, q := range example.form.Whole().Questions {
			sample := schema.FormatJSON(bare(q.Source))
			if shortest, ok := samples[q.Kind]; !ok || len(sample) < len(shortest) {
				samples[q.Kind] = sample
			}
		}
	}
	return samples
})

// bare returns a question without the keys that it can do without.
func bare(question schema.Object) schema.Object {
	without := func(key string) schema.Object {
		return slices.DeleteFunc(slices.Clone(question), func(m schema.Member) bool { return m.Key == key })
	}
	question = without("show_if") // It names another question.
	for _, m := range slices.Backward(question) {
		form := schema.Object{{Key: "title", Value: "Sample"}, {Key: "fields", Value: []any{without(m.Key)}}}
		if _, err := validator.Compile([]byte(schema.FormatJSON(form))); err == nil {
			question = without(m.Key)
		}
	}
	return question
}
