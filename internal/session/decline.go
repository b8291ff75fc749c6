package session

import (
	"maps"
	"strings"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Declining returns a draft as it is declined, and the postback for that. The postback has the note
// and no answers. Comments are words for the agent and not an answer, so they move into the note.
func Declining(form *validator.Form, draft Draft) (Draft, string) {
	definition := form.Definition()
	draft.Entries = maps.Clone(draft.Entries)
	for i, standing := range Judge(form, draft).Standings {
		q := definition.Questions[i]
		entry := draft.Entry(q)
		lines := CommentLines(q, entry.Comments)
		if standing.Hidden || lines == "" {
			continue
		}
		if len(definition.Questions) > 1 {
			lines = q.Text + "\n" + lines
		}
		entry.Comments = nil
		draft.Entries[q.ID], draft.Note = entry, strings.TrimSpace(draft.Note+"\n\n"+lines)
	}
	reply := schema.Reply{
		Action: schema.Decline, Title: definition.Title, FormID: definition.ID,
		Answers: schema.Object{}, Note: draft.Note,
	}
	return draft, reply.Postback()
}

// CommentLines writes a review's comments as plain text, each after its place. In a diff, that is
// its place in the file, since nobody can count the lines of a diff that they have not seen.
func CommentLines(q *schema.Question, comments []Comment) string {
	if len(comments) == 0 {
		return ""
	}
	lang, places := words.In(q.Lang), content.Parse(q.Content.Name, q.Content.Text).Places()
	var lines []string
	for _, c := range comments {
		if !c.IsBlank() {
			lines = append(lines, lang.Say("review.comment", "place", c.Place(lang, places))+": "+c.Words(lang))
		}
	}
	return strings.Join(lines, "\n")
}
