package validator

import (
	"context"
	"fmt"
	"slices"

	"github.com/askform/askform/schema"
)

// WithContext returns the form for work that nobody needs once ctx has ended. From
// then on nothing is open, and every verdict is [Cancelled], with no answers.
func (f *Form) WithContext(ctx context.Context) *Form {
	bound := *f
	bound.ctx = ctx
	if f.earlier != nil {
		return bound.After()
	}
	return &bound
}

// Abandoned reports whether the context from [Form.WithContext] has ended.
func (f *Form) Abandoned() bool {
	return f.ctx != nil && f.ctx.Err() != nil
}

func (s *sheet) abandoned() bool {
	return s.ctx != nil && s.ctx.Err() != nil
}

// maxAnswerBytes is for the text of all answers. A short reply can stand for much, as
// when it gives the same words for every item.
const maxAnswerBytes = 2 * schema.MaxBytes

// spending is what the answers so far cost to judge and to report.
type spending struct{ steps, bytes int64 }

// afford adds an answer's cost, or else returns its fault, which keeps its words.
func (s *spending) afford(q *question, answer any) []fault {
	total := spending{s.steps + q.steps(answer), s.bytes}
	eachText(answer, func(text string) { total.bytes += int64(len(text)) })
	if q.shape.steps != nil {
		total.steps += q.shape.steps(q, answer)
	}
	if q.shape.adds != nil {
		total.bytes += q.shape.adds(q, answer)
	}
	f := stepLimit
	if total.bytes > maxAnswerBytes {
		f.rule = fmt.Sprintf("the answers come to more than %d MiB", maxAnswerBytes>>20)
	} else if total.steps <= maxSteps {
		*s = total
		return nil
	}
	var texts []string
	eachText(answer, func(text string) { texts = append(texts, text) })
	f.typed = asLines(slices.Compact(texts))
	if q.shape.retell != nil {
		f.typed = asWritten(answer) // Its words mean little without their places.
	}
	return []fault{f}
}

func eachText(answer any, visit func(string)) {
	switch answer := answer.(type) {
	case string:
		visit(answer)
	case refusal:
		visit(answer.typed)
	case schema.Unread:
		visit(answer.Text)
	case []any:
		for _, entry := range answer {
			eachText(entry, visit)
		}
	case schema.Object:
		for _, m := range answer {
			eachText(m.Value, visit)
		}
	}
}
