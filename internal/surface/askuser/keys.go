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
		if rivals = append(rivals, others...); at < 0 {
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
		if strings.HasPrefix(key, p.heading) && strings.HasPrefix(key[len(p.heading):], " ") && (longest == nil || len(p.heading) > len(longest.heading)) && strings.Contains(d.context(p), firstWords(key[len(p.heading):])) {
			longest = &d.pages[i]
		}
	}
	return longest, nil, nil
}

func (d *Decoder) context(p page) string {
	return strings.Join(strings.Fields(strings.Join(slices.Concat(plain.ItemDetails(p.Language, p.part.Item), plain.Preamble(d.whole), plain.Context(p.q, d.whole), p.previews()), " ")), " ")
}

func firstWords(text string) string {
	var words []string
	for word := range strings.FieldsSeq(text) {
		if words = append(words, word); len(words) == 4 {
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
