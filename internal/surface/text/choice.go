package text

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/surface/split"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// chooser finds the options that typed words name. It speaks of an option by
// its label, which is unique, and is what the person saw.
type chooser struct {
	*words.Language
	sight   Sight
	options []schema.Option
	labels  []string
	valueOf map[string]string
	// numeric is true if a label could be read as the numbers of other options.
	numeric bool
	// hasPlaces is true if the options were shown with their places.
	hasPlaces bool
	// clashes is true if a label is, or opens with, the place of another option. Then a place takes a #.
	clashes bool
	// opening has the labels that open with a number, by that number.
	opening map[string][]string
	// spelling has the labels that hold digits, by how they are written in ASCII ones.
	spelling map[string][]string
	// mentions is built on first use, by mentioning.
	mentions map[string][]string

	byLabel, byValue, byNumber *match.Matcher
}

func (s Sight) chooser(q *schema.Question) *chooser {
	c := &chooser{
		Language: words.In(q.Lang), options: q.StartingOrder(),
		sight: s, hasPlaces: s.showsPlaces(q.Options),
		valueOf: map[string]string{}, spelling: map[string][]string{}, opening: map[string][]string{},
	}
	var shown, values, numbers []string
	for i, o := range c.options {
		c.labels, c.valueOf[o.Label] = append(c.labels, o.Label), o.Value
		shown = append(shown, plain.Tagged(plain.Line(o.Label), plain.Tags(c.Language, o)))
		values, numbers = append(values, o.Value), append(numbers, strconv.Itoa(i+1))
		if strings.ContainsFunc(o.Label, unicode.IsDigit) {
			ascii := asciiDigits(strings.TrimSpace(o.Label))
			c.spelling[ascii] = append(c.spelling[ascii], o.Label)
			if parts := openingNumber().FindStringSubmatch(ascii); parts != nil {
				c.opening[parts[1]] = append(c.opening[parts[1]], o.Label)
			}
		}
	}
	c.byLabel = match.New(c.labels, shown)
	c.byValue = match.New(values, nil)
	c.byNumber = match.New(numbers, nil)
	c.clashes = slices.ContainsFunc(numbers, func(number string) bool { return len(c.literal(number)) > 1 })
	c.numeric = c.clashes || slices.ContainsFunc(c.labels, c.isListOfNumbers)
	return c
}

// openingNumber is the 2 of "2 replicas" and "2-way", but not of "2.5 kg" or "2,000".
var openingNumber = lazily(`^(\d+)(?:$|[^\d.,:]|[.,:]\D)`)

func (c *chooser) isListOfNumbers(label string) bool {
	entries := strings.FieldsFunc(label, func(r rune) bool { return r == ',' || r == ';' })
	isNoNumber := func(entry string) bool { return c.numbered(strings.TrimSpace(entry)) < 0 }
	return len(entries) > 1 && !slices.ContainsFunc(entries, isNoNumber)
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

// meanings returns the labels of the options that an entry can stand for.
func (c *chooser) meanings(entry string) []string {
	if found := c.literal(entry); found != nil {
		return found
	}
	return c.placed(entry)
}

// literal is meanings, for an entry that is a name or a number.
func (c *chooser) literal(entry string) []string {
	found := c.named(entry)
	if at := c.numbered(entry); at >= 0 {
		number := asciiDigits(strings.TrimRight(entry, closers))
		if found == nil && entry[0] != '#' {
			found = c.opening[number]
		}
		if found == nil && entry[0] != '#' && c.clashes {
			return nil
		}
		return distinct(append(slices.Clip(found), c.labels[at]))
	}
	if found != nil {
		return found
	}
	if at, _ := c.byValue.Find(entry); at >= 0 && !c.isUnseenNumber(entry) {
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
	bare := strings.TrimRight(entry, ".!。！")
	found = c.named(bare)
	if found == nil && len(bare) <= longestPlace {
		return c.spelling[asciiDigits(bare)]
	}
	return found
}

// isUnseenNumber is true for a number that is neither a label nor a place that was shown so.
func (c *chooser) isUnseenNumber(entry string) bool {
	return (!c.hasPlaces || c.clashes) && entry != "" && strings.TrimFunc(entry, unicode.IsDigit) == ""
}

func unquote(entry string) (string, bool) {
	if inner, ok := split.Unquote(entry); ok {
		return inner, true
	}
	for _, quotes := range [][2]string{{`"`, `"`}, {"“", "”"}, {"`", "`"}, {"„", "“"}, {"«", "»"}, {"「", "」"}} {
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
	case c.isUnseenNumber(typed) && c.byValue.Has(typed): // The validator would take it.
		return schema.Unread{Text: typed, Reason: "is no option's label"}
	}
	if own, ok := c.After("reply.other", typed); ok {
		return schema.Object{{Key: schema.OtherKey, Value: own}}
	}
	if own, ok := c.After("reply.edit", typed); ok {
		return schema.Object{{Key: schema.EditKey, Value: own}}
	}
	return typed
}
