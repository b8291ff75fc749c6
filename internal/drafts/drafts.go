// Package drafts reads and writes a draft as it is stored, so that one begun in the
// widget goes on in a terminal, and back. The format is that of web/src/form/draft.ts.
package drafts

import (
	"encoding/json"
	"maps"
	"time"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/schema"
)

// Stored is a draft, with what is kept beside it.
type Stored struct {
	session.Draft
	// Step is the id of the question that shows, in a form of steps.
	Step string
	// State is "open", "answered", "declined" or "cancelled", and Reply the postback once there is one.
	State, Reply string
	// Edits counts, for each tab or terminal, how many of its changes the draft has grown from.
	Edits map[string]int
}

// Read takes a draft of any format. A text that is none gives the form as it opens.
func Read(form *schema.Form, text string) Stored {
	var list []any
	if json.Unmarshal([]byte(text), &list) == nil {
		return readVersion1(form, list)
	}
	var beside struct {
		Step, State, Reply string
		Edits              map[string]int
	}
	draft, err := session.ReadDraft(text)
	if err != nil || json.Unmarshal([]byte(text), &beside) != nil {
		return Stored{}
	}
	return Stored{draft, beside.Step, beside.State, beside.Reply, beside.Edits}
}

// EditedBy counts one more change.
func (s Stored) EditedBy(face string) Stored {
	edits := map[string]int{}
	maps.Copy(edits, s.Edits)
	edits[face]++
	s.Edits = edits
	return s
}

type entry struct {
	Text       string           `json:"text"`
	Unfinished bool             `json:"unfinished,omitzero"`
	Picked     []string         `json:"picked"`
	Own        bool             `json:"own"`
	Order      []string         `json:"order,omitzero"`
	Kept       bool             `json:"kept"`
	Rows       map[string]entry `json:"rows,omitzero"`
	List       []entry          `json:"list,omitzero"`
	Removed    bool             `json:"removed,omitzero"`
	Comments   []schema.Object  `json:"comments"`
	Viewed     []string         `json:"viewed,omitzero"`
	Files      []schema.Object  `json:"files,omitzero"`
	Path       string           `json:"path,omitzero"`
	Given      bool             `json:"given,omitzero"`
}

// Write gives the latest format. It has an entry for every question and row, as the widget needs.
func (s Stored) Write(form *schema.Form) string {
	entries := make(map[string]entry, len(form.Questions))
	for _, q := range form.Questions {
		held := s.Entry(q)
		written := entryOf(held)
		if q.AnswersItems() {
			written.Rows = make(map[string]entry, len(q.Items))
			for _, item := range q.Items {
				written.Rows[item.Key] = entryOf(held.Rows[item.Key])
			}
		}
		if q.Fields != nil {
			written.Rows = entriesFor(q.Fields, held)
		}
		for _, row := range held.List {
			written.List = append(written.List, entry{Rows: entriesFor(q.Columns, row), Removed: row.Removed})
		}
		entries[q.ID] = written
	}
	text, _ := json.Marshal(struct { // Nothing in it can fail.
		Entries map[string]entry `json:"entries"`
		Note    string           `json:"note"`
		State   string           `json:"state"`
		SavedAt int64            `json:"savedAt"`
		Step    string           `json:"step,omitzero"`
		Reply   string           `json:"reply,omitzero"`
		Edits   map[string]int   `json:"edits,omitzero"`
	}{entries, s.Note, s.State, time.Now().UnixMilli(), s.Step, s.Reply, s.Edits})
	return string(text)
}

func entriesFor(parts []*schema.Question, held session.Entry) map[string]entry {
	entries := make(map[string]entry, len(parts))
	for _, part := range parts {
		entries[part.ID] = entryOf(held.Rows[part.ID])
	}
	return entries
}

func entryOf(e session.Entry) entry {
	comments := []schema.Object{}
	for _, c := range e.Comments {
		comments = append(comments, c.Object())
	}
	return entry{
		Text: e.Text, Unfinished: e.Unfinished, Picked: append([]string{}, e.Picked...), Own: e.Own,
		Order: e.Order, Kept: e.Kept, Comments: comments, Viewed: e.Viewed, Files: e.Files, Path: e.Path, Given: e.Given,
	}
}
