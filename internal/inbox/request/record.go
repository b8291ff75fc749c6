package request

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/session"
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

// Answer is one answered question, in words. Its text has a line for each pick, item, file or comment.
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

	questions []*schema.Question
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
	if form, err := validator.Compile([]byte(r.Form)); err == nil {
		a.Description, a.questions = form.Whole().Description, form.Whole().Questions
	}
	for _, m := range a.given() {
		answer := a.inWords(m.Key, m.Value)
		answer.Defaulted = slices.Contains(a.Result.Defaulted, m.Key)
		a.Answers = append(a.Answers, answer)
	}
	return a
}

func (a Account) given() schema.Object {
	return slices.Concat(a.Result.Responses, a.Result.Accepted)
}

func (a Account) inWords(id string, value any) Answer {
	for _, q := range a.questions {
		if q.ID == id {
			return Answer{Question: q.Text, Text: session.Summary(q, session.Holding(q, value))}
		}
	}
	return Answer{Question: id, Text: plain.Answer(&schema.Question{}, value)}
}

// Texts gives all that the person said: each answer, and then any note.
func (a Account) Texts() (texts []string) {
	for _, answer := range a.Answers {
		texts = append(texts, answer.Text)
	}
	return slices.DeleteFunc(append(texts, a.Note), func(text string) bool { return text == "" })
}
