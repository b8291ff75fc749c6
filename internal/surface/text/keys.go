package text

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/schema"
)

// target is what the key of a line names.
type target struct {
	q      *schema.Question
	part   string   // the rest of a flat key; "" for the whole question
	rivals []string // if set, the key has several meanings, and q is nil
}

// keys finds questions and their items by id, wording or number.
type keys struct {
	questions []*schema.Question // all of the form's; the open ones as they were asked
	whole     *schema.Form
	names     *match.Matcher
	items     map[int]*match.Matcher
}

func newKeys(whole *schema.Form, asked []*schema.Question) *keys {
	k := &keys{questions: slices.Clone(whole.Questions), whole: whole, items: map[int]*match.Matcher{}}
	for _, q := range asked {
		k.questions[q.Number-1] = q
	}
	var ids, texts []string
	for _, q := range whole.Questions {
		ids, texts = append(ids, q.ID), append(texts, q.Text)
	}
	k.names = match.New(ids, texts)
	return k
}

// place reads a number from 1 to most, written 3, #3 or Q3, as an index; else -1.
func place(key string, most int) int {
	if len(key) > longestPlace {
		return -1
	}
	key = asciiDigits(strings.TrimLeft(key, "#qQ"))
	if key == "" || key[0] < '0' || key[0] > '9' {
		return -1
	}
	n, err := strconv.Atoi(key)
	if err != nil || n < 1 || n > most {
		return -1
	}
	return n - 1
}

// question finds a whole question. A number that is another's id could be either.
func (k *keys) question(key string) (target, bool) {
	named, rivals := k.names.Find(key)
	numbered := place(key, len(k.questions))
	switch {
	case named >= 0 && numbered >= 0 && named != numbered && key == strconv.Itoa(numbered+1):
		return target{rivals: []string{k.questions[named].ID, k.questions[numbered].ID}}, true
	case named >= 0:
		return target{q: k.questions[named]}, true
	case numbered >= 0:
		return target{q: k.questions[numbered]}, true
	}
	return target{rivals: rivals}, rivals != nil
}

// find also takes the flat key of a part of a question.
func (k *keys) find(key string) (target, bool) {
	const longest = 1000
	if len(key) > longest {
		return target{}, false
	}
	if t, ok := k.question(key); ok {
		return t, true
	}
	// An id may hold a dot, so the first few are tried in turn.
	for at, tries := 0, 16; at < len(key)-1 && tries > 0; at++ {
		if key[at] != '.' {
			continue
		}
		tries--
		t, ok := k.question(key[:at])
		if ok && t.q == nil {
			return t, true
		}
		if ok && shapes[t.q.Shape].part != nil {
			// 4.1 is as the text numbers it, and audit.1 as a flat key does.
			t.part = shapes[t.q.Shape].part(k, t.q, key[at+1:], place(key[:at], len(k.questions)) >= 0)
			if t.part != "" {
				return t, true
			}
		}
	}
	return target{}, false
}
