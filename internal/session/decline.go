package session

import (
	"maps"
	"strconv"
	"strings"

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
		lines := commentLines(words.In(q.Lang), entry.Comments)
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

func commentLines(lang *words.Language, comments []Comment) string {
	var lines []string
	for _, c := range comments {
		place := lang.Say("review.line", "line", strconv.Itoa(c.Line))
		if c.EndLine != c.Line {
			place = lang.Say("review.lines", "line", strconv.Itoa(c.Line), "end", strconv.Itoa(c.EndLine))
		}
		if strings.TrimSpace(c.Text) != "" {
			lines = append(lines, lang.Say("review.comment", "place", place)+": "+c.Text)
		}
	}
	return strings.Join(lines, "\n")
}
