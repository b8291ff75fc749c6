package session

import (
	"errors"

	"github.com/askform/askform/schema"
)

// Draft is all that a person has entered in a form, whether or not it would be sent.
type Draft struct {
	Entries map[string]Entry // by question id
	Note    string
}

// Entry is what one question's controls hold. Each shape uses some of the fields.
type Entry struct {
	// Text is what is typed: the answer, the person's own words, or a value's JSON. For
	// files it names those that have yet to be added. It never holds a secret.
	Text string
	// Unfinished marks a file on its way.
	Unfinished bool
	// Picked has the values of the options that are ticked, and Own is true if
	// Other or Edit is.
	Picked []string
	Own    bool
	// Order has the value of every option, best first. It is an answer only while Kept.
	Order []string
	Kept  bool
	// Rows has the entry of each item or field, by its key.
	Rows map[string]Entry
	// Comments are those of a review, whose verdict is Picked.
	Comments []Comment
	// Viewed has the paths of the files of a review's diff that are marked as viewed. It is never sent.
	Viewed []string
	// Files are those that have been added, each as in the answer, and perhaps with a "thumbnail".
	Files []schema.Object
	// Path is that of the file in which a secret has been saved.
	Path string
}

// Entry returns the draft's entry for q, or else [Start].
func (d Draft) Entry(q *schema.Question) Entry {
	if entry, ok := d.Entries[q.ID]; ok {
		return entry
	}
	return Start(q)
}

// Start returns what q holds as the form opens: its default, or the agent's
// suggestion. A recommendation is never chosen for the person.
func Start(q *schema.Question) Entry {
	if start := shapes[q.Shape].start; start != nil {
		return start(q)
	}
	return Entry{}
}

// Holding returns the entry that comes to a canonical answer. For nil it is an empty one.
func Holding(q *schema.Question, answer any) Entry {
	if holding := shapes[q.Shape].holding; holding != nil {
		return holding(q, answer)
	}
	answered := *q
	answered.Default, answered.Suggested = answer, nil
	return Start(&answered)
}

// ReadDraft takes a draft as the widget writes it, with the fields' names in lower
// case. It does without encoding/json, whose reflection is slow in a browser.
func ReadDraft(text string) (Draft, error) {
	value, err := schema.ParseJSON(text)
	given, ok := value.(schema.Object)
	if err == nil && !ok {
		err = errors.New("a draft must be an object")
	}
	note, _ := given.Get("note").(string)
	return Draft{Entries: readEntries(given.Get("entries")), Note: note}, err
}

func readEntries(value any) map[string]Entry {
	object, _ := value.(schema.Object)
	if len(object) == 0 {
		return nil
	}
	entries := make(map[string]Entry, len(object))
	for _, m := range object {
		given, _ := m.Value.(schema.Object)
		text, _ := given.Get("text").(string)
		path, _ := given.Get("path").(string)
		entries[m.Key] = Entry{
			Text: text, Unfinished: given.Get("unfinished") == true,
			Picked: texts(given.Get("picked")), Own: given.Get("own") == true,
			Order: texts(given.Get("order")), Kept: given.Get("kept") == true,
			Rows: readEntries(given.Get("rows")), Comments: readComments(given.Get("comments")),
			Viewed: texts(given.Get("viewed")), Files: objects(given.Get("files")), Path: path,
		}
	}
	return entries
}

// texts returns the strings in a list.
func texts(value any) (all []string) {
	list, _ := value.([]any)
	for _, entry := range list {
		if text, ok := entry.(string); ok {
			all = append(all, text)
		}
	}
	return all
}

// objects returns the objects in a list.
func objects(value any) (all []schema.Object) {
	list, _ := value.([]any)
	for _, entry := range list {
		if object, ok := entry.(schema.Object); ok {
			all = append(all, object)
		}
	}
	return all
}

func asList(texts []string) []any {
	list := make([]any, len(texts))
	for i, text := range texts {
		list[i] = text
	}
	return list
}
