// Package session is a form being answered, with no user interface. Given a draft,
// it says which questions show, what is wrong with each, and what to send.
//
// The verdicts are the validator's. For a page where that cannot run, [Rules]
// compiles them into data for a script.
package session

import (
	"slices"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Verdict is what a draft comes to.
type Verdict struct {
	// Standings has one for each question of the form's Definition.
	Standings []Standing
	// Postback is the message to send, with canonical answers, or "" while there is a problem.
	Postback string
	// Reply is what the postback carries, when there is one.
	Reply schema.Reply
}

// Standing is how things stand with one question.
type Standing struct {
	Hidden bool
	// Hints is nil if nothing is wrong. Otherwise it has one sentence, or for rulings
	// one for each item, which is "" where that item is in order. A value has one for
	// each of its fields, and then one for the whole.
	Hints []string
}

// Judge gives the verdict on a draft.
func Judge(form *validator.Form, draft Draft) Verdict {
	return JudgeAnswers(form, answersIn(form, draft), draft.Note)
}

func answersIn(form *validator.Form, draft Draft) schema.Object {
	answers := schema.Object{}
	for _, q := range form.Definition().Questions {
		if answer := shapes[q.Shape].answer; answer != nil {
			answers = append(answers, schema.Member{Key: q.ID, Value: answer(q, draft.Entry(q))})
		}
	}
	return answers
}

// JudgeAnswers is [Judge] for raw answers in place of entries.
func JudgeAnswers(form *validator.Form, answers schema.Object, note string) Verdict {
	if answers == nil {
		answers = schema.Object{}
	}
	result := form.Judge(schema.Reply{Action: schema.Accept, Answers: answers, Note: note})
	problems := map[string][]validator.Problem{}
	for _, problem := range slices.Concat(result.Errors, result.Unlisted) {
		problems[problem.Field] = append(problems[problem.Field], problem)
	}

	definition := form.Definition()
	verdict := Verdict{Standings: make([]Standing, len(definition.Questions))}
	for i, q := range definition.Questions {
		verdict.Standings[i].Hidden = slices.Contains(result.Hidden, q.ID)
		if found := problems[q.ID]; found != nil {
			verdict.Standings[i].Hints = shapes[q.Shape].hints(q, found)
		}
	}
	if result.Success {
		verdict.Reply = reply(definition, result)
		verdict.Postback = verdict.Reply.Postback()
	}
	return verdict
}

// reply sends a question left empty as cleared, so that the receiver does not put
// its default back.
func reply(form *schema.Form, result validator.Result) schema.Reply {
	answers := schema.Object{}
	for _, q := range form.Questions {
		if !q.TakesAnswer() || slices.Contains(result.Hidden, q.ID) {
			continue
		}
		answer := result.Responses.Get(q.ID)
		if answer == nil {
			answer = q.Cleared()
		} else if sent := shapes[q.Shape].sent; sent != nil {
			answer = sent(answer)
		}
		answers = append(answers, schema.Member{Key: q.ID, Value: answer})
	}
	return schema.Reply{Action: schema.Accept, Title: form.Title, FormID: form.ID, Answers: answers, Note: result.Note}
}
