package text

import (
	"strings"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/schema"
)

// With one question open, the "2." that begins a line may be its key or one of its options.

// readsNumbersAsKeys is false where "2." would be an option, or part of the answer. A
// question that is asked again shows its number, so that is its key, unless the reply is
// a numbered list of options.
func (r *reader) readsNumbersAsKeys(typed string) bool {
	switch {
	case r.lone == nil || plain.AsksByItem(r.lone):
		return true
	case r.complete || !shapes[r.lone.Shape].takesList:
		return !r.complete
	}
	numbered := ""
	for text := range strings.Lines(typed) {
		text = withoutBullet(text)
		if !isNumbered(text) {
			continue
		}
		if numbered != "" {
			return false
		}
		numbered = text
	}
	c := r.chooser(r.lone)
	_, value, _ := cutNumber(numbered)
	return !c.isList(numbered) && (!isNumbered(value) || c.isList(value))
}

// setOff is a number before a dash with a space beside it, a dot that ends its line, or
// the comma that Chinese also puts after a list's numbers.
var setOff = lazily(`^(\p{Nd}+)(?:( [-–—] ?|[-–—] )|[.)]\n|、)`)

// unkeyed reads the answer to a lone question from lines without a key. In a list such
// as "1. 3" or "2 - 4", the first number may be a question's after all.
func (r *reader) unkeyed(text string) any {
	answer := r.sight.Answer(r.lone, text)
	if _, ok := onlyOptions(answer); !ok {
		return answer
	}
	parts := setOff().FindStringSubmatch(text)
	if parts != nil && !r.complete && place(parts[1], schema.MaxQuestions) == r.lone.Number-1 {
		key, value := parts[1], text[len(parts[0]):]
		if parts[2] != "" {
			return keyOrPick(text, key, "-", value)
		}
		if !strings.Contains(value, "、") {
			return keyOrPick(text, key, ", ", value)
		}
	}
	if r.chooser(r.lone).isList(text) {
		return answer
	}
	for line := range strings.Lines(text) {
		key, value, ok := cutNumber(strings.TrimSpace(line))
		if t, _ := r.keys.question(key); ok && t.q != nil && (!r.complete || !allMarked(value)) {
			return keyOrPick(text, key, ", ", value)
		}
	}
	return answer
}

// keyOrPick offers both readings, each as it can be typed beyond doubt.
func keyOrPick(text, key, joint, value string) schema.Unread {
	return schema.Unread{Text: text, Readings: []string{"“" + key + ": " + value + "”", "“" + key + joint + value + "”"}}
}

// allMarked is true for the rest of "1. 2. 3.", where every number has its dot.
func allMarked(value string) bool {
	for entry := range strings.FieldsSeq(value) {
		if strings.TrimRight(entry, closers) == entry {
			return false
		}
	}
	return true
}
