package validator

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/schema"
)

// summaryQuestions is how many questions a summary tells of.
const summaryQuestions = 8

// summarise words a result on one line, or gives "" for a form that names no agent.
// Long texts are cut, so it informs and is not to be acted on.
func summarise(form *schema.Form, r Result) string {
	if form.Agent == "" {
		return ""
	}
	var answers []string
	for _, q := range form.Questions {
		if answer := r.Responses.Get(q.ID); answer != nil {
			told := show(q.Text) + " = " + summariseAnswer(q, answer)
			if slices.Contains(r.Defaulted, q.ID) {
				told += " (the default)"
			}
			answers = append(answers, told)
		}
	}
	if more := len(answers) - summaryQuestions; more > 0 {
		answers = append(answers[:summaryQuestions], "and "+strconv.Itoa(more)+" more")
	}
	if r.Note != "" {
		answers = append(answers, "note: "+show(r.Note))
	}
	outcome := string(r.Status)
	if r.Status != Answered {
		outcome = "no answer (" + outcome + ")"
	}
	return strings.Join(slices.Insert(answers, 0, show(form.Agent)+" asked "+show(form.Title)+": "+outcome), "; ")
}

func summariseAnswer(q *schema.Question, answer any) string {
	if at := slices.IndexFunc(q.Options, func(o schema.Option) bool { return answer == any(o.Value) }); at >= 0 {
		// A kind's own labels are in the person's language.
		if written, _ := q.Source.Get("options").([]any); len(written) == 0 {
			return show(answer)
		}
		return show(q.Options[at].Label)
	}
	if summary := shapes[q.Shape].summary; summary != nil {
		return summary(answer)
	}
	return show(answer)
}
