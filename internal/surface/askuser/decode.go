package askuser

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/surface/text"
	"github.com/askform/askform/schema"
)

// Decoder reads the tool's outputs for one form.
type Decoder struct {
	whole *schema.Form
	pages []page
	// An agent rebuilds the keys from a sentence, so they are often imperfect.
	byHeading, byQuestion *match.Matcher
	headings              prefixes
	// batches are those that were open when the first sentence came.
	batches    []any
	afterMarks []string // of those batches
}

// NewDecoder lays out the form once, for any number of replies.
func NewDecoder(whole *schema.Form) *Decoder {
	d := &Decoder{whole: whole, pages: slices.Concat(plan(whole)...)}
	var headings, partKeys, ids, texts []string
	for _, p := range d.pages {
		key := p.heading
		if p.number == 1 {
			key = p.key
		}
		headings, partKeys = append(headings, p.heading), append(partKeys, key)
	}
	for _, q := range whole.Questions {
		ids, texts = append(ids, q.ID), append(texts, q.Text)
	}
	d.byHeading, d.byQuestion = match.New(headings, partKeys), match.New(ids, texts)
	d.headings = newPrefixes(headings)
	return d
}

var outputKeys = []string{"questions", "answers", "response", "annotations", "afkTimeoutMs", "metadata"}

// IsOutput reports whether an object is the tool's whole output, and not just
// its answers.
func IsOutput(object schema.Object) bool {
	_, hasAnswers := object.Get("answers").(schema.Object)
	return hasAnswers || len(object) > 0 && !slices.ContainsFunc(object, func(m schema.Member) bool {
		return !slices.Contains(outputKeys, m.Key)
	})
}

// Decode reads one output. open is the form as it was asked.
func (d *Decoder) Decode(open *schema.Form, output schema.Object) schema.Reply {
	answers, ok := output.Get("answers").(schema.Object)
	if raw, isText := output.Get("answers").(string); isText {
		value, _ := schema.ParseJSON(raw)
		answers, ok = value.(schema.Object)
	}
	reply := schema.Reply{Action: schema.Accept}
	give := func(key string, answer any) {
		reply.Answers = append(reply.Answers, schema.Member{Key: key, Value: answer})
	}
	if !ok && output.Get("answers") != nil {
		const reason = "is not an object of answers, keyed by question"
		give("", schema.Unread{Text: schema.FormatJSON(output.Get("answers")), Reason: reason})
	}
	if response, _ := output.Get("response").(string); strings.TrimSpace(response) != "" {
		give("", schema.Unread{Text: response, Reason: "is what the person wrote in place of answering the questions"})
		reply.Unasked = inBatches(d.whole, open)
	}

	picks := map[*pick]*chosen{}
	of := func(p *page) *chosen {
		if picks[p.pick] == nil {
			picks[p.pick] = &chosen{}
		}
		return picks[p.pick]
	}
	skipped := map[string]bool{}
	annotations, _ := output.Get("annotations").(schema.Object)
	for _, m := range annotations {
		annotation, _ := m.Value.(schema.Object)
		notes, _ := annotation.Get("notes").(string)
		skipped[m.Key] = annotation.Get("unanswered") != nil
		if p, _, _ := d.find(m.Key); p != nil {
			c := of(p)
			c.notes = strings.Join(plain.Present(c.notes, notes), "\n")
		} else {
			reply.Note = plain.Note(reply.Note, d.whole, m.Key, notes)
		}
	}
	shown, _ := output.Get("questions").([]any)
	for _, entry := range shown {
		question, _ := entry.(schema.Object)
		wording, _ := question.Get("question").(string)
		if p, _, _ := d.find(wording); p != nil {
			of(p)
		}
	}

	seen := map[string]bool{}
	for _, m := range answers[:min(len(answers), schema.MaxOptions)] {
		p, q, rivals := d.find(m.Key)
		typed, isText := m.Value.(string)
		silent := skipped[m.Key] || isSilence(p, m.Value)
		switch {
		case p != nil && (silent || isText && strings.TrimSpace(typed) == p.undecided):
			of(p).noted = of(p).noted || typed == notesOnly
		case silent:
		case p != nil && seen[m.Key]:
			of(p).unread = schema.Unread{Text: m.Key, Reason: "is given more than once"}
		case p != nil:
			p.read(of(p), m.Value)
		case q != nil && isText && len(q.Options) > 0:
			give(q.ID, text.Answer(q, strings.TrimSpace(typed)))
		case q != nil:
			give(q.ID, m.Value)
		case rivals != nil:
			reason := "could answer " + strings.Join(rivals, " or ") + ": use the question's text as it was asked"
			give("", schema.Unread{Text: m.Key + ": " + spoken(m.Value), Reason: reason})
		default:
			give("", schema.Unread{Text: m.Key + ": " + spoken(m.Value), Reason: "answers no question of this form"})
		}
		seen[m.Key] = true
	}
	if len(answers) > schema.MaxOptions {
		const reason = "and what follows are more answers than any form has"
		give("", schema.Unread{Text: answers[schema.MaxOptions].Key, Reason: reason})
	}
	return d.finish(open, reply, picks, output.Get("afkTimeoutMs") != nil)
}

func spoken(value any) string {
	if text, ok := value.(string); ok {
		return text
	}
	return schema.FormatJSON(value)
}

// finish adds the picks in the form's order. A dialog that a timer closed gives
// no answer at all, but what was typed into it is kept in the note.
func (d *Decoder) finish(open *schema.Form, reply schema.Reply, picks map[*pick]*chosen, timedOut bool) schema.Reply {
	answered := map[string]bool{}
	for _, m := range reply.Answers {
		answered[m.Key] = true
		if unread, ok := m.Value.(schema.Unread); timedOut && ok {
			reply.Note = strings.Join(plain.Present(reply.Note, unread.Text), "\n")
		}
	}
	var passed, held []string
	for _, p := range d.pages {
		c := picks[p.pick]
		if c == nil || p.number > 1 {
			continue
		}
		switch {
		case timedOut:
			c.notes = strings.Join(plain.Present(append(c.own, c.notes)...), "\n")
		case c.answered:
			answered[p.q.ID] = true
			if answer := p.answer(c); answer != nil {
				reply.Answers = append(reply.Answers, schema.Member{Key: p.key, Value: answer})
			}
		case p.q.Default != nil && (c.noted || c.notes != ""): // The note may be against the default.
			held = append(held, p.q.ID)
		default:
			passed = append(passed, p.q.ID)
		}
		reply.Note = plain.Note(reply.Note, d.whole, p.pick.heading, c.notes)
	}
	left := slices.DeleteFunc(slices.Clone(open.Questions), func(q *schema.Question) bool {
		return !slices.Contains(passed, q.ID) || answered[q.ID] || slices.Contains(held, q.ID)
	})
	switch {
	case timedOut:
		return schema.Reply{Note: reply.Note, Unasked: inBatches(d.whole, open)}
	case reply.Answers == nil && !plain.MayAllBeLeft(d.whole, open, left):
		return schema.Reply{Note: reply.Note, Unasked: held}
	case reply.Unasked != nil:
		return reply
	}
	for _, q := range left {
		reply.Answers = append(reply.Answers, schema.Member{Key: q.ID, Value: plain.Skipped(q)})
	}
	reply.Unasked = held
	return reply
}
