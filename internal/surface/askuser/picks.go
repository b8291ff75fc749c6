package askuser

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/surface/split"
	"github.com/askform/askform/internal/surface/text"
	"github.com/askform/askform/schema"
)

// chosen is what the pages of one pick came back with.
type chosen struct {
	values   []any
	own      []string
	unread   any    // set if a page could not be read
	notes    string // the wording, if the pick is an edit
	answered bool   // the person chose something, if only none
	noted    bool   // the host says that they wrote a note instead
}

// read adds one page's answer. Any page takes any option, as typed under Other.
func (p *page) read(c *chosen, answer any) {
	c.answered = true
	labels := slices.Clone(p.labels)
	var bare, values []string
	for _, o := range p.options {
		bare, values = append(bare, o.Label), append(values, o.Value)
	}
	if p.none != "" {
		labels, bare, values = append(labels, p.none), append(bare, p.none), append(values, p.none)
	}
	byLabel, byValue := match.New(labels, bare), match.New(values, nil)
	named := func(name string) []string {
		at, rivals := byLabel.Find(name)
		if at < 0 && rivals == nil {
			at, _ = byValue.Find(name)
		}
		if at < 0 {
			return rivals
		}
		return labels[at : at+1 : at+1]
	}
	take := func(entry string) {
		switch found := named(entry); {
		case len(found) > 1:
			c.unread = schema.Unread{Text: entry, Readings: found}
		case found == nil && entry != "" && isSilence(p, entry):
		case found == nil && p.q.AllowEdit && text.IsYesOrNo(p.Language, entry):
			c.unread = schema.Unread{Text: entry, Reason: "is neither one of the options nor a new wording"}
		case found == nil:
			if !slices.Contains(c.own, entry) { // The same words, on each page of a list.
				c.own = append(c.own, entry)
			}
		case found[0] != p.none:
			if value := values[slices.Index(labels, found[0])]; !slices.Contains(c.values, any(value)) {
				c.values = append(c.values, value)
			}
		}
	}

	entries, isList := answer.([]any)
	if !isList {
		entries = []any{answer}
	}
	if joined, ok := answer.(string); ok && p.q.PicksSeveral() {
		entries, c.unread = unjoin(joined, slices.Concat(labels, bare), named, c.unread)
	}
	for _, entry := range entries[:min(len(entries), schema.MaxOptions)] {
		if text, ok := entry.(string); ok {
			take(strings.TrimSpace(text))
		} else {
			c.values = append(c.values, entry) // True, 17 or {"other": …}: the validator's to read.
		}
	}
}

// unjoin splits picks that a host joined with commas. Own words come last, and
// are taken whole: an option named after them may be part of the sentence.
func unjoin(joined string, labels []string, named func(string) []string, unread any) ([]any, any) {
	if value, err := schema.ParseJSON(joined); err == nil && named(joined) == nil {
		if list, ok := value.([]any); ok {
			return list, unread
		}
	}
	ways, rest := split.List(joined, ",", labels, func(entry string) []string {
		if found := named(entry); found != nil {
			return found
		}
		if inner, quoted := split.Unquote(entry); quoted {
			return []string{inner}
		}
		return nil
	})
	if len(ways) > 1 {
		return nil, split.Ambiguous(joined, ways)
	}
	var entries []any
	for _, entry := range plain.Present(append(ways[0], rest)...) {
		entries = append(entries, entry)
	}
	return entries, unread
}

// answer is nil for a part for which the person chose none of the options.
func (p *pick) answer(c *chosen) any {
	if c.unread != nil {
		return c.unread
	}
	values := c.values
	if own := strings.Join(c.own, ", "); own != "" {
		key := schema.OtherKey
		if p.q.AllowEdit {
			key = schema.EditKey
		}
		values = append(values, schema.Object{{Key: key, Value: own}})
	}
	switch {
	case p.q.PicksSeveral():
		return append([]any{}, values...)
	case len(values) == 0 && p.part.Number > 0:
		return nil
	case len(values) == 0:
		return p.q.Cleared()
	case len(values) > 1:
		readings := make([]string, len(values))
		for i, value := range values {
			readings[i] = plain.Answer(p.q, value)
		}
		return schema.Unread{Text: strings.Join(readings, ", "), Readings: readings}
	case p.q.AllowEdit && values[0] == schema.EditKey && c.notes != "":
		edit := schema.Object{{Key: schema.EditKey, Value: c.notes}}
		c.notes = ""
		return edit
	}
	return values[0]
}
