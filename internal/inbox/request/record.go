package request

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Gist is the start of a text, on one line, with "…" where more follows.
func Gist(text string) string {
	end, count := len(text), 0
	for at := range text {
		count++
		if count > store.SubjectLength {
			end = at
			break
		}
	}
	lines := strings.Split(strings.TrimSpace(text[:end]), "\n")
	for i, line := range lines {
		lines[i] = Visible(strings.ReplaceAll(strings.Trim(line, " \t"), "\t", " "), false)
	}
	gist := strings.Join(lines, " ↵ ")
	if end < len(text) {
		gist += "…"
	}
	return gist
}

// Answer is one answered question, in words.
type Answer struct {
	Question, Text string
	Defaulted      bool
}

// Account is what was asked and answered, in words.
type Account struct {
	Description string
	Answers     []Answer // none for an approval
	Note        string
	Result      validator.Result // the zero value for a cancelled request
}

// AccountOf reads a finished request. If this release no longer takes its form, each
// answer stands under its question's id.
func AccountOf(r store.Request) (a Account) {
	_ = json.Unmarshal([]byte(r.Result), &a.Result) // A cancelled request has none.
	if r.IsApproval {
		a.Note = Note(a.Result)
		return a
	}
	a.Note = a.Result.Note
	questions := map[string]*schema.Question{}
	if form, err := validator.Compile([]byte(r.Form)); err == nil {
		a.Description = form.Whole().Description
		for _, q := range form.Whole().Questions {
			questions[q.ID] = q
		}
	}
	for _, m := range slices.Concat(a.Result.Responses, a.Result.Accepted) {
		q := cmp.Or(questions[m.Key], &schema.Question{Text: m.Key})
		a.Answers = append(a.Answers, Answer{q.Text, plain.Answer(q, m.Value), slices.Contains(a.Result.Defaulted, m.Key)})
	}
	return a
}
