package askuser

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/schema"
)

// find returns the page that a key names, or else the question that the tool
// did not ask, or else the rival readings.
func (d *Decoder) find(key string) (*page, *schema.Question, []string) {
	first, _, _ := strings.Cut(strings.TrimSpace(strings.ReplaceAll(key, `\n`, "\n")), "\n")
	literal, _, _ := strings.Cut(strings.TrimSpace(key), "\n")
	var rivals []string
	for _, name := range []string{literal, key, first} {
		if at, _ := d.byHeading.Find(name); at >= 0 {
			return &d.pages[at], nil, nil
		}
		at, others := d.byQuestion.Find(name)
		rivals = append(rivals, others...)
		if at < 0 {
			continue
		}
		q := d.whole.Questions[at]
		if at := slices.IndexFunc(d.pages, func(p page) bool { return p.key == q.ID }); at >= 0 {
			return &d.pages[at], nil, nil
		}
		return nil, q, nil
	}
	if rivals != nil {
		return nil, nil, slices.Compact(slices.Sorted(slices.Values(rivals)))
	}
	// The whole text of a question, with its line breaks turned into spaces.
	if !d.headings.begin(key) {
		return nil, nil, nil
	}
	var longest *page
	for i, p := range d.pages {
		rest, opensSo := strings.CutPrefix(key, p.heading)
		isLonger := longest == nil || len(p.heading) > len(longest.heading)
		if opensSo && strings.HasPrefix(rest, " ") && isLonger && strings.Contains(d.context(p), firstWords(rest)) {
			longest = &d.pages[i]
		}
	}
	return longest, nil, nil
}

func (d *Decoder) context(p page) string {
	details := plain.ItemDetails(p.Language, p.part.Item)
	texts := slices.Concat(details, plain.Preamble(d.whole), plain.Context(p.q, d.whole), p.previews())
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

func firstWords(text string) string {
	var words []string
	for word := range strings.FieldsSeq(text) {
		words = append(words, word)
		if len(words) == 4 {
			break
		}
	}
	return strings.Join(words, " ")
}

// prefixes are sorted, and none begins with another. So the only one that a text can
// begin with is the last that does not sort after it.
type prefixes []string

func newPrefixes(all []string) (p prefixes) {
	for _, prefix := range slices.Sorted(slices.Values(all)) {
		if !p.begin(prefix) {
			p = append(p, prefix)
		}
	}
	return p
}

// begin reports whether text begins with any of them.
func (p prefixes) begin(text string) bool {
	at, found := slices.BinarySearch(p, text)
	return found || at > 0 && strings.HasPrefix(text, p[at-1])
}
