package elicit

import (
	"slices"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// A client that shows an option's value beside its title would say each thing twice. It gets the
// titles alone, as values, and they are read back here.

// undecided is an option whose empty value is no answer.
func undecided(lang *words.Language) schema.Option {
	return schema.Option{Label: lang.Say("plain.undecided")}
}

func titleOf(lang *words.Language, o schema.Option) string {
	return plain.Tagged(plain.Line(o.Label), plain.Tags(lang, o))
}

// renaming has a new name for some texts.
type renaming map[string]string

// valuesByTitle covers each title that q's options may be shown under. A text that is itself an
// option's value stays that option's.
func valuesByTitle(q *schema.Question) renaming {
	if len(q.Options) == 0 {
		return nil
	}
	lang := words.In(q.Lang)
	values := renaming{titleOf(lang, undecided(lang)): ""}
	for _, o := range q.Options {
		values[titleOf(lang, o)] = o.Value
		o.Badge = lang.Say("badge.suggested") // As for one item or place.
		values[titleOf(lang, o)] = o.Value
	}
	for _, o := range q.Options {
		delete(values, o.Value)
	}
	return values
}

// apply renames a text, or each of a list. Anything else stays as it is.
func (r renaming) apply(answer any) any {
	switch answer := answer.(type) {
	case []any:
		list := slices.Clone(answer)
		for i, entry := range list {
			list[i] = r.apply(entry)
		}
		return list
	case string:
		if name, ok := r[answer]; ok {
			return name
		}
	}
	return answer
}

// titlesAsValues is nil unless the client wants them, and each will be read back as its own option.
func (w *writer) titlesAsValues(q *schema.Question, options []schema.Option) (titles []any) {
	if !w.ShowsValues {
		return nil
	}
	values := valuesByTitle(q)
	for _, o := range options {
		if values.apply(w.title(o)) != o.Value {
			return nil
		}
		titles = append(titles, w.title(o))
	}
	return titles
}

// startByTitle is a field's default, where its values are titles.
func (w *writer) startByTitle(start any, options []schema.Option) any {
	titles := renaming{}
	for _, o := range options {
		titles[o.Value] = w.title(o)
	}
	return titles.apply(start)
}
