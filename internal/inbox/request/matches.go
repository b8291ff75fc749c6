package request

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// Match is a passage in which a search has found a word.
type Match struct {
	In   Part   `json:"in"`
	Text string `json:"text"`
}

// Part is where in a record a passage stands.
type Part string

// The parts.
const (
	InAnswer  Part = "answer"
	NotChosen Part = "not_chosen" // an option, with all that describes it
	InRequest Part = "request"
)

// Label goes before a passage.
func (p Part) Label(lang *words.Language) string {
	switch p {
	case InAnswer:
		return lang.Say("inbox.match.answer")
	case NotChosen:
		return lang.Say("inbox.match.not_chosen")
	case InRequest:
	}
	return lang.Say("inbox.match.request")
}

type passage struct {
	in     Part
	option string // the label, if the text only describes it
	text   string
}

// Matches says why a search has found a request, with a passage for each word that is not in sight
// already. Without them, a search for an option that was turned down would seem to say that it was chosen.
func (a Account) Matches(r store.Request, search string, inSight []string) (matches []Match) {
	seen := store.Fold(strings.Join(slices.Concat(inSight, []string{r.Agent, r.Project, r.Outcome()}), " "))
	var passages []passage
	for word := range strings.FieldsSeq(store.Fold(search)) {
		if strings.Contains(seen, word) {
			continue
		}
		if passages == nil {
			passages = a.passages(r)
		}
		match, found := firstWith(word, passages)
		if found {
			matches = append(matches, match)
			seen += " " + store.Fold(match.Text)
		}
	}
	return matches
}

// passages has the most telling first. Each is one line, so that no item runs into the ruling on another.
func (a Account) passages(r store.Request) (passages []passage) {
	add := func(in Part, option string, texts ...string) {
		for line := range strings.SplitSeq(strings.Join(texts, "\n"), "\n") {
			passages = append(passages, passage{in, option, line})
		}
	}
	asked, answered := r.Passages()
	add(InAnswer, "", a.Texts()...)
	add(InAnswer, "", answered...)
	for _, q := range a.questions {
		chosen := store.TextsIn(schema.FormatJSON(a.given().Get(q.ID)))
		for _, o := range q.Options {
			if !slices.Contains(chosen, o.Value) {
				add(NotChosen, "", o.Label)
				add(NotChosen, o.Label, o.Description, o.Preview, o.Content.Text, o.Value)
			}
		}
	}
	add(InRequest, "", asked...)
	return passages
}

func firstWith(word string, passages []passage) (Match, bool) {
	for _, p := range passages {
		before, _, found := strings.Cut(store.Fold(p.text), word)
		if !found {
			continue
		}
		text := around([]rune(p.text), utf8.RuneCountInString(before), utf8.RuneCountInString(word))
		if p.option != "" {
			text = Gist(p.option) + " (" + text + ")"
		}
		return Match{p.in, text}, true
	}
	return Match{}, false
}

// around gives a stretch of a text with a little on each side, on one line.
func around(text []rune, start, length int) string {
	const margin = 32
	from, to := max(start-margin, 0), min(start+length+margin, len(text))
	excerpt := Visible(strings.Join(strings.Fields(string(text[from:to])), " "), false)
	if from > 0 {
		excerpt = "…" + excerpt
	}
	if to < len(text) {
		excerpt += "…"
	}
	return excerpt
}
