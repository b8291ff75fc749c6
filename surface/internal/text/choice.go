package text

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface/internal/plain"
	"github.com/askform/askform/surface/internal/split"
	"github.com/askform/askform/validator"
)

// chooser finds the options that typed words name. It speaks of an option by
// its label, which is unique, and is what the person saw.
type chooser struct {
	options []schema.Option
	labels  []string
	valueOf map[string]string
	// numeric is true if a label could be read as the numbers of other options.
	numeric bool

	byLabel, byValue, byNumber *validator.Matcher
}

func newChooser(q *schema.Question) *chooser {
	c := &chooser{options: q.StartingOrder(), valueOf: map[string]string{}}
	var shown, values, numbers []string
	for i, o := range c.options {
		c.labels, c.valueOf[o.Label] = append(c.labels, o.Label), o.Value
		shown = append(shown, plain.Tagged(plain.Line(o.Label), plain.Tags(o)))
		values, numbers = append(values, o.Value), append(numbers, strconv.Itoa(i+1))
	}
	c.byLabel = validator.NewMatcher(c.labels, shown)
	c.byValue = validator.NewMatcher(values, nil)
	c.byNumber = validator.NewMatcher(numbers, nil)
	c.numeric = slices.ContainsFunc(numbers, func(number string) bool { return len(c.meanings(number)) > 1 }) ||
		slices.ContainsFunc(c.labels, c.isListOfNumbers)
	return c
}

func (c *chooser) isListOfNumbers(label string) bool {
	entries := strings.FieldsFunc(label, func(r rune) bool { return r == ',' || r == ';' })
	return len(entries) > 1 && !slices.ContainsFunc(entries, func(entry string) bool { return c.numbered(strings.TrimSpace(entry)) < 0 })
}

// number is how option i is numbered in the text.
func (c *chooser) number(i int) string {
	if c.numeric {
		return "#" + strconv.Itoa(i+1)
	}
	return strconv.Itoa(i+1) + "."
}

func (c *chooser) named(name string) []string {
	at, rivals := c.byLabel.Find(name)
	if at >= 0 {
		return c.labels[at : at+1 : at+1]
	}
	return rivals
}

func (c *chooser) numbered(entry string) int {
	at, _ := c.byNumber.Find(strings.TrimPrefix(strings.TrimRight(entry, ".)"), "#"))
	return at
}

// meanings returns the labels of the options that an entry can stand for.
func (c *chooser) meanings(entry string) []string {
	found := c.named(entry)
	if at := c.numbered(entry); at >= 0 {
		if found == nil && entry[0] != '#' {
			found = c.named(strings.TrimRight(entry, ".)"))
		}
		if !slices.Contains(found, c.labels[at]) {
			found = append(found, c.labels[at])
		}
	}
	if found != nil {
		return found
	}
	if at, _ := c.byValue.Find(entry); at >= 0 {
		return c.labels[at : at+1 : at+1]
	}
	if inner, quoted := unquote(entry); quoted {
		return c.named(inner)
	}
	// "2. Redis" is a line of the form, copied.
	if number, name, ok := strings.Cut(entry, " "); ok {
		if at := c.numbered(number); at >= 0 && slices.Contains(c.named(name), c.labels[at]) {
			return c.labels[at : at+1 : at+1]
		}
	}
	return c.named(strings.TrimRight(entry, ".!"))
}

func unquote(entry string) (string, bool) {
	if inner, ok := split.Unquote(entry); ok {
		return inner, true
	}
	for _, quotes := range [][2]string{{`"`, `"`}, {"“", "”"}, {"`", "`"}} {
		if inner, ok := strings.CutPrefix(entry, quotes[0]); ok && strings.HasSuffix(inner, quotes[1]) {
			return strings.TrimSuffix(inner, quotes[1]), true
		}
	}
	return entry, false
}

// pick reads one option, or own words. Anything else goes on as it is, for the
// validator to refuse with its suggestion.
func (c *chooser) pick(typed string) any {
	switch found := c.meanings(typed); {
	case len(found) == 1:
		return c.valueOf[found[0]]
	case len(found) > 1:
		return schema.Unread{Text: typed, Readings: found}
	}
	for _, key := range []string{schema.OtherKey, schema.EditKey} {
		if own, ok := after(key, typed); ok {
			return schema.Object{{Key: key, Value: own}}
		}
	}
	return typed
}

// list reads several options, and own words at the end. Spaces separate entries
// only where commas give no reading.
func (c *chooser) list(typed string) any {
	if strings.HasPrefix(typed, "[") {
		if list, err := schema.ParseJSON(typed); err == nil && c.named(typed) == nil {
			typed = strings.Trim(schema.FormatJSON(list), "[]")
		}
	}
	const commas = ",;\n"
	attempts := [][2]string{
		{typed, commas},
		{c.withoutPlaces(typed), commas},
		{strings.Join(strings.Fields(strings.NewReplacer(" and ", ", ", " > ", ", ", "，", ",", "、", ",").Replace(typed)), " "), commas + " >"},
	}
	for _, attempt := range attempts {
		ways, rest := split.List(attempt[0], attempt[1], c.labels, c.meanings)
		own, isOwn := after(schema.OtherKey, rest)
		switch {
		case rest != "" && !isOwn:
			continue
		case len(ways) > 1:
			return split.Ambiguous(typed, ways)
		}
		list := []any{}
		for _, label := range ways[0] {
			list = append(list, c.valueOf[label])
		}
		if isOwn {
			list = append(list, schema.Object{{Key: schema.OtherKey, Value: own}})
		}
		return list
	}

	// Some entry is no option: let the validator say which.
	ways, rest := split.List(typed, commas, c.labels, c.meanings)
	list := []any{}
	for _, label := range ways[0] {
		list = append(list, c.valueOf[label])
	}
	return append(list, schema.Unread{Text: rest, Reason: "is not an option or a list of options"})
}

// withoutPlaces takes "1." and so on from the lines of a numbered list, if they
// count up from 1 and each is followed by a name.
func (c *chooser) withoutPlaces(typed string) string {
	lines := plain.Present(strings.SplitN(typed, "\n", 4*schema.MaxOptions)...)
	if len(lines) == 1 {
		lines = strings.SplitN(typed, ",", schema.MaxOptions+1)
	}
	for i, line := range lines {
		number, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		if place := strconv.Itoa(i + 1); number != place+"." && number != place+")" || c.named(name) == nil {
			return typed
		}
		lines[i] = schema.FormatJSON(strings.TrimSpace(name))
	}
	return strings.Join(lines, ",")
}
