package session

import (
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeOne] = shape{
		start: func(q *schema.Question) Entry { return ticked(q.Default) },
		answer: func(q *schema.Question, entry Entry) any {
			if all := picks(q, entry); len(all) > 0 {
				return all[0]
			}
			return q.Cleared()
		},
		hints: firstHint,
		rules: func(q *schema.Question) schema.Object { return pickRules(q, words.In(q.Lang).Say("hint.option")) },
	}
}

// ticked returns the entry that holds canonical picks.
func ticked(picks ...any) Entry {
	entry := Entry{Picked: texts(picks)}
	for _, pick := range picks {
		if own, ok := pick.(schema.Object); ok {
			entry.Text, entry.Own = own[0].Value.(string)
		}
	}
	return entry
}

// picks leaves out words whose option is not ticked.
func picks(q *schema.Question, entry Entry) []any {
	list := asList(entry.Picked)
	if entry.Own {
		list = append(list, schema.Object{{Key: ownKey(q), Value: entry.Text}})
	}
	return list
}

func ownKey(q *schema.Question) string {
	if q.AllowEdit {
		return schema.EditKey
	}
	return schema.OtherKey
}

func pickRules(q *schema.Question, required string) schema.Object {
	rules := requiring(q, required)
	if q.AllowOther || q.AllowEdit {
		rules.Set("own", []any{ownKey(q), words.In(q.Lang).Say("hint.own_words")})
	}
	return rules
}
