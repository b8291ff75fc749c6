package plain

import (
	"slices"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// What the surfaces share that ask through a host's own dialog.

// Waits reports whether an open question depends on an answer that has not been given.
func Waits(q *schema.Question) bool {
	return q.ShowIf != nil
}

// Undecided is the label of a first option that decides nothing, or "" if q needs
// none. A host starts on the first option, and one stray Enter must not approve.
func Undecided(q *schema.Question) string {
	if q.Kind != "confirm" && !shapes[q.Shape].approves {
		return ""
	}
	return words.In(q.Lang).Say("plain.undecided")
}

// Skipped is the answer for a question that the person saw and left alone. It
// takes back an earlier wrong answer, which would otherwise stand.
func Skipped(q *schema.Question) any {
	if q.Rejected != nil && !q.Required {
		return q.Cleared()
	}
	return nil
}

// MayAllBeLeft reports whether leaving the shown questions empty is a reply, and
// not silence. It is when they are the optional rest of a form that is otherwise
// answered: nothing is made up, and there is no other way to be done.
func MayAllBeLeft(whole, open *schema.Form, shown []*schema.Question) bool {
	needsReply := func(q *schema.Question) bool {
		return q.ShowIf == nil && (q.Required || q.Default != nil && q.Rejected == nil)
	}
	partlyAnswered := len(open.Questions) < len(whole.Questions)
	return len(shown) > 0 && partlyAnswered && !slices.ContainsFunc(open.Questions, needsReply)
}

// Note adds to notes what the person wrote beside a question, saying which if
// the form has several.
func Note(notes string, whole *schema.Form, about, text string) string {
	if len(Present(text)) == 0 {
		return notes
	}
	if len(whole.Questions) > 1 || AsksByItem(whole.Questions[0]) {
		text = about + ": " + text
	}
	if notes == "" {
		return text
	}
	return notes + "\n" + text
}

// NoteMeta holds the person's note, for the metadata of a protocol that has no place for one.
func NoteMeta(note string) schema.Object {
	return schema.Object{{Key: "askform/note", Value: note}}
}
