// Package request gives a stored request its meaning: the form that it shows, and
// what a reply to it comes to.
package request

import (
	"cmp"
	"slices"
	"strings"

	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/inbox/uploads"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// Form returns the request's form as it stands after any earlier replies.
func Form(r store.Request) (*validator.Form, error) {
	form, err := validator.Compile([]byte(r.Form))
	if err != nil {
		return nil, err
	}
	attachRounds(form, r)
	if r.Earlier == "" {
		return form, nil
	}
	return surface.After(form, []byte(r.Earlier), surface.Auto)
}

// Verdict is the outcome of a reply from the page.
type Verdict struct {
	validator.Result
	// Answer is what to store, or nil if the reply does not finish the request.
	Answer *store.Answer
	// Hints has a sentence for the person, or "", for each question shown.
	Hints []string
}

// Reason tells a reader why the reply does not finish the request. Problems are in English alone.
func (v Verdict) Reason(reader *words.Language) string {
	reason := strings.Join(v.Problems, "; ")
	if hints := strings.Join(strings.Fields(strings.Join(v.Hints, " ")), " "); hints != "" && !reader.IsEnglish() {
		reason = strings.TrimRight(hints, ".。")
	}
	return cmp.Or(reason, reader.Say("refusal.empty"))
}

// Judge gives the verdict on a postback.
func Judge(st *store.Store, r store.Request, reply string) (Verdict, error) {
	form, err := Form(r)
	if err != nil {
		return Verdict{}, err
	}
	v := Verdict{Result: form.Validate([]byte(reply))}
	var notGiven []string
	for _, q := range form.Definition().Questions {
		hint := hintFor(q.ID, v.Errors)
		missing := missingFrom(uploads.For(st.Home(), r.ID), q, v.Result)
		if missing != "" && v.Status != validator.Declined {
			hint, notGiven = missing, append(notGiven, missing)
		}
		v.Hints = append(v.Hints, hint)
	}
	switch status := v.Status; {
	case notGiven != nil:
		v.Problems = notGiven
		return v, nil
	case status == validator.Answered, status == validator.Declined:
		v.Answer = &store.Answer{Status: status}
	case r.Earlier != "" && answersAllShown(form, reply):
		// The fault lies in the earlier replies, where the person cannot mend it.
		v.Answer = &store.Answer{Status: validator.Answered}
	default:
		return v, nil
	}
	for _, q := range form.Whole().Questions {
		v.Answer.Given = append(v.Answer.Given, uploads.Entries(q, slices.Concat(v.Responses, v.Accepted).Get(q.ID))...)
	}
	v.Answer.Result = string(toolcall.JSON(v.Result))
	if r.IsApproval {
		return v, settleApproval(r, v)
	}
	return v, nil
}

// missingFrom gives a hint if q's answer names a file or a secret that the person has not given.
func missingFrom(folder uploads.Folder, q *schema.Question, result validator.Result) string {
	for _, entry := range uploads.Entries(q, slices.Concat(result.Responses, result.Accepted).Get(q.ID)) {
		name, _ := entry.Get("name").(string)
		path, _ := entry.Get("path").(string)
		switch {
		case q.IsSecret() && !folder.HoldsSecret(path):
			return words.In(q.Lang).Say("hint.secret.again")
		case q.TakesFiles() && !folder.Holds(entry):
			return words.In(q.Lang).Say("hint.file.gone", "name", name)
		}
	}
	return ""
}

func hintFor(id string, problems []validator.Problem) string {
	for _, problem := range problems {
		if problem.Field == id {
			return problem.Hint
		}
	}
	return ""
}

func answersAllShown(form *validator.Form, reply string) bool {
	return validator.Derive(*form.Definition()).Validate([]byte(reply)).Success
}
