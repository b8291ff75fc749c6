package text

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeMany] = shape{
		readAsSeen: chosen,
		choose:     (*chooser).several,
		takesList:  true,
		list:       boxes.options,
		advice: func(w *writer, _ *schema.Question, c *chooser, key string) []string {
			return []string{w.Say("text.how.many", "example", key+c.example(min(2, len(c.options))))}
		},
	}
}

// everyOption takes "both", "all of them" and the like, and the "but" before any exceptions.
var everyOption = lazily(`(?i)^(all|both|everything)(?: of (?:them|these|those|the above)| (?:the )?options)?` +
	`(?:[.!。]?$|,? (but(?: not)?|except(?: for)?|excluding|apart from|other than|without):?\s+)`)

// several reads picks, or every option less some. A label in those words is that option.
func (c *chooser) several(_ *schema.Question, typed string) any {
	said := c.everyInEnglish(typed)
	parts := everyOption().FindStringSubmatch(said)
	if parts == nil || c.isList(typed) {
		return c.picks(typed)
	}
	word := strings.ToLower(parts[1])
	if word == wordBoth && len(c.options) != 2 {
		return c.picks(typed)
	}
	except := map[any]bool{}
	if parts[2] != "" {
		read := c.picks(said[len(parts[0]):])
		if unread, ok := read.(schema.Unread); ok {
			return schema.Unread{Text: typed, Readings: unread.Readings}
		}
		list, ok := onlyOptions(read)
		if !ok || len(list) == 0 {
			return schema.Unread{Text: typed, Reason: "leaves out something that is not an option"}
		}
		for _, value := range list {
			except[value] = true
		}
	} else if rivals := c.mentioning(word); rivals != nil {
		return schema.Unread{Text: typed, Readings: append(slices.Clip(rivals), c.Say("text.reading.all"))}
	}
	list := []any{}
	for _, o := range c.options {
		if !except[o.Value] {
			list = append(list, o.Value)
		}
	}
	return list
}

// everyInEnglish puts the opening of "alle außer 2" as everyOption takes it. Anything else stays.
func (c *chooser) everyInEnglish(typed string) string {
	for _, key := range []string{"reply.both", "reply.all"} {
		rest, found := cutWord(c.Language, key, typed)
		if !found || c.IsEnglish() {
			continue
		}
		if rest == "" {
			return words.English.Word(key)
		}
		if rest, excepts := cutWord(c.Language, "reply.except", rest); excepts {
			return words.English.Word(key) + " except " + rest
		}
	}
	return typed
}
