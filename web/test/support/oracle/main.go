// Command oracle gives the script's tests the session's rules and verdicts. It reads a
// JSON list of cases, and prints a list with what each comes to.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

type testCase struct {
	Form   json.RawMessage
	Drafts []json.RawMessage
	// Sent holds the answers that the script would send for each draft, if it has been asked.
	Sent []schema.Object
}

type question struct {
	ID        string        `json:"id"`
	Rules     schema.Object `json:"rules"`
	Condition []any         `json:"condition"`
}

type outcome struct {
	Questions []question        `json:"questions"`
	Calendar  schema.Object     `json:"calendar"`
	OnDrafts  []session.Verdict `json:"onDrafts"`
	OnSent    []session.Verdict `json:"onSent"`
}

func main() {
	var cases []testCase
	if err := json.NewDecoder(os.Stdin).Decode(&cases); err != nil {
		log.Fatal(err)
	}
	outcomes := make([]outcome, len(cases))
	for i, c := range cases {
		var err error
		outcomes[i], err = c.run()
		if err != nil {
			log.Fatalf("%s: %v", c.Form, err)
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(outcomes); err != nil {
		log.Fatal(err)
	}
}

func (c testCase) run() (o outcome, err error) {
	form, err := validator.Compile(c.Form)
	if err != nil {
		return o, err
	}
	for _, q := range form.Definition().Questions {
		o.Questions = append(o.Questions, question{q.ID, session.Rules(q), session.Condition(q, form.Definition())})
	}
	o.Calendar = session.Calendar(words.In(form.Whole().Lang))
	var notes []string
	for _, text := range c.Drafts {
		draft, err := session.ReadDraft(string(text))
		if err != nil {
			return o, err
		}
		o.OnDrafts, notes = append(o.OnDrafts, session.Judge(form, draft)), append(notes, draft.Note)
	}
	for i, answers := range c.Sent {
		o.OnSent = append(o.OnSent, session.JudgeAnswers(form, answers, notes[i]))
	}
	return o, nil
}
