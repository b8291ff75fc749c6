package text

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/surface/split"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

const commas = ",;\n"

// listing reads one list of options.
type listing struct {
	*chooser
	// readRun is nil where a run of places means nothing.
	readRun func(entry string) (labels, rivals []string)
	runs    map[string][]string // the labels of each entry that was read as one
}

// picks reads options that are each chosen once, so that a run such as "1-3" has a meaning.
func (c *chooser) picks(typed string) any {
	return listing{c, c.run, map[string][]string{}}.read(typed)
}

// order takes no "first 2", which may mean that option 2 comes first.
func (c *chooser) order(_ *schema.Question, typed string) any {
	return listing{c, c.span, map[string][]string{}}.read(typed)
}

// list reads options that may come again, as rulings do.
func (c *chooser) list(typed string) any {
	return listing{chooser: c}.read(typed)
}

// isList reports whether commas alone make options of all of typed.
func (c *chooser) isList(typed string) bool {
	_, rest := split.List(c.withoutPlaces(typed), commas, c.labels, c.meanings)
	return rest == ""
}

// read takes own words at the end. "and" separates entries only where commas give no
// reading, and spaces only where neither does.
func (l listing) read(typed string) any {
	if strings.HasPrefix(typed, "[") {
		if list, err := schema.ParseJSON(typed); err == nil && l.named(typed) == nil {
			typed = strings.Trim(schema.FormatJSON(list), "[]")
		}
	}
	if list := l.attempt(typed, typed, commas, l.entry); list != nil {
		return list
	}
	if list := l.attempt(typed, l.withoutPlaces(typed), commas, l.entry); list != nil {
		return list
	}
	joints := []string{" and ", ", ", " & ", ", ", " > ", ", ", "，", ",", "、", ",", "،", ","}
	for _, and := range l.Spellings("reply.and") {
		if !strings.ContainsFunc(and, words.IsUnspaced) {
			and = " " + and + " "
		}
		joints = append(joints, and, ", ")
	}
	joined := strings.NewReplacer(joints...).Replace(typed)
	if list := l.attempt(typed, joined, commas, l.entry); list != nil {
		return list
	}
	if list := l.attempt(typed, singleSpaced(joined), commas+" >", l.word); list != nil {
		return list
	}

	// Some entry is no option: let the validator say which.
	ways, rest := split.List(typed, commas, l.labels, l.entry)
	return append(l.values(ways[0]), schema.Unread{Text: rest, Reason: "is not an option or a list of options"})
}

// singleSpaced keeps no list of the words, of which there may be millions.
func singleSpaced(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	for word := range strings.FieldsSeq(text) {
		out.WriteString(word)
		out.WriteByte(' ')
	}
	return strings.TrimSuffix(out.String(), " ")
}

// attempt reads text, which is typed with its separators made plain. It is nil if that fails.
func (l listing) attempt(typed, text, separators string, read func(string) []string) any {
	ways, rest := split.List(text, separators, l.labels, read)
	own, isOwn := l.After("reply.other", rest)
	switch {
	case rest != "" && !isOwn:
		return nil
	case len(ways) > 1:
		return split.Ambiguous(typed, [][]string{l.expand(ways[0]), l.expand(ways[1])})
	case isOwn:
		return append(l.values(ways[0]), schema.Object{{Key: schema.OtherKey, Value: own}})
	}
	return l.values(ways[0])
}

func (l listing) entry(entry string) []string {
	if found := l.meanings(entry); found != nil {
		return found
	}
	return l.asRun(entry)
}

// word is entry where spaces separate. There "last 2" must not be two places.
func (l listing) word(entry string) []string {
	if found := l.literal(entry); found != nil {
		return found
	}
	return l.asRun(entry)
}

// asRun gives a run the entry itself as its meaning, which no label is.
func (l listing) asRun(entry string) []string {
	if l.readRun == nil {
		return nil
	}
	labels, rivals := l.readRun(entry)
	if labels == nil {
		return nil
	}
	l.runs[entry] = labels
	return append([]string{entry}, rivals...)
}

// expand stops once the list is longer than any that can be valid.
func (l listing) expand(meanings []string) (labels []string) {
	for _, meaning := range meanings {
		if run, ok := l.runs[meaning]; !ok {
			labels = append(labels, meaning)
		} else if len(labels) <= schema.MaxOptions {
			labels = append(labels, run...)
		}
	}
	return labels
}

func (l listing) values(meanings []string) []any {
	list := []any{}
	for _, label := range l.expand(meanings) {
		list = append(list, l.valueOf[label])
	}
	return list
}

// onlyOptions returns an answer that is a list of options, and nothing else.
func onlyOptions(answer any) ([]any, bool) {
	list, ok := answer.([]any)
	return list, ok && !slices.ContainsFunc(list, func(entry any) bool { _, isOption := entry.(string); return !isOption })
}

// withoutPlaces takes "1." and so on from the lines of a numbered list, if they
// count up from 1 and each is followed by a name.
func (c *chooser) withoutPlaces(typed string) string {
	lines := plain.Present(strings.SplitN(typed, "\n", 4*schema.MaxOptions)...)
	if len(lines) == 1 {
		lines = strings.SplitN(typed, ",", schema.MaxOptions+1)
	}
	for i, line := range lines {
		number, name, ok := cutNumber(strings.TrimSpace(line))
		if !ok || asciiDigits(number) != strconv.Itoa(i+1) || c.named(name) == nil {
			return typed
		}
		lines[i] = schema.FormatJSON(name)
	}
	return strings.Join(lines, ",")
}
