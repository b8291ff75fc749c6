package text

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeRulings] = shape{
		readAsSeen: chosen,
		choose:     (*chooser).rulings,
		part: func(k *keys, q *schema.Question, name string, numberFirst bool) string {
			key, _ := k.item(q, name, numberFirst)
			return key
		},
		list:       (*writer).rulings,
		advice:     rulingsAdvice,
		spansLines: true,
	}
}

// rulings reads "all" with one ruling, or a ruling for each item in turn.
func (c *chooser) rulings(q *schema.Question, typed string) any {
	if strings.HasPrefix(typed, "{") {
		return typed // The validator reads JSON.
	}
	var list []any
	if ruling, ok := c.forAll(q, typed); ok {
		list = slices.Repeat([]any{c.pick(ruling)}, len(q.Items))
	} else if len(q.Items) == 1 {
		list = []any{c.pick(typed)}
	} else {
		read := c.list(typed)
		list, _ = read.([]any)
		if list == nil {
			return read
		}
	}
	if len(list) != len(q.Items) {
		return schema.Unread{Text: typed, Reason: "is not one ruling for each item"}
	}
	rulings := make(schema.Object, len(list))
	for i, item := range q.Items {
		rulings[i] = schema.Member{Key: item.Key, Value: list[i]}
	}
	return rulings
}

// forAll returns the ruling of "all fix", or of "both fix" for two items.
func (c *chooser) forAll(q *schema.Question, typed string) (string, bool) {
	first, rest, _ := strings.Cut(typed, " ")
	first = strings.TrimSuffix(first, ":")
	saysBoth := strings.EqualFold(first, wordBoth) || c.Is("reply.both", first)
	isAll := keyword(c.Language, first) == wordAll || len(q.Items) == 2 && saysBoth && !c.isList(typed)
	return strings.TrimSpace(rest), isAll && c.named(typed) == nil
}

// item returns an item's key, or else name as it is, for the validator to refuse.
func (k *keys) item(q *schema.Question, name string, numberFirst bool) (key string, found bool) {
	items := k.whole.Questions[q.Number-1].Items
	if k.items[q.Number] == nil {
		var keys, labels []string
		for _, item := range items {
			keys, labels = append(keys, item.Key), append(labels, item.Label)
		}
		k.items[q.Number] = match.New(keys, labels)
	}
	named, _ := k.items[q.Number].Find(name)
	switch numbered := place(name, len(items)); {
	case numbered >= 0 && (numberFirst || named < 0):
		return items[numbered].Key, true
	case named >= 0:
		return items[named].Key, true
	}
	return name, false
}

// rulings lists the options once, since every item has the same.
func (w *writer) rulings(q *schema.Question) string {
	var lines []string
	for _, part := range plain.Subquestions(q, w.whole) {
		details := plain.ItemDetails(w.Language, part.Item)
		if part.Suggested != nil {
			details = append(details, w.Say("plain.suggested", "answer", plain.Answer(q, part.Suggested)))
		}
		name := "- " + strconv.Itoa(q.Number) + "." + strconv.Itoa(part.Number) + " " + plain.Inert(part.Label)
		entry := strings.Join(plain.Present(name, prose("  ", details...)), hardBreak)
		lines = append(lines, withFenced(entry, plain.Content(w.Language, part.Item.Content)))
	}
	options := radios.options(w, &schema.Question{Shape: schema.ShapeOne, Options: q.Options, Lang: q.Lang})
	return strings.Join(lines, "\n") + "\n\n" + w.Say("text.for_each") + "\n\n" + options
}

func rulingsAdvice(w *writer, q *schema.Question, c *chooser, key string) []string {
	item := strconv.Itoa(q.Number) + "." + strconv.Itoa(plain.Subquestions(q, w.whole)[0].Number)
	one, all := item+": "+c.example(1), key+w.Word("reply.all")+" "+c.example(1)
	sentences := []string{w.Say("text.how.rulings", "example", one, "all", all)}
	if q.AllowEdit {
		sentences = append(sentences, w.Say("text.how.edit", "key", item))
	}
	return sentences
}
