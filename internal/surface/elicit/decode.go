package elicit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/schema"
)

// IsResult reports whether an object could be an elicitation's result, bare or
// in a JSON-RPC response.
func IsResult(object schema.Object) bool {
	return object.Has("action") || object.Has("content") || object.Has("jsonrpc")
}

// Decode reads a result of either protocol and of any dialect. open is the form
// as it was asked, and inRounds is as in [Dialect].
func Decode(whole, open *schema.Form, result schema.Object, inRounds bool) schema.Reply {
	if result.Has("jsonrpc") { // An error in place of a result is nobody's answer.
		result, _ = result.Get("result").(schema.Object)
		if result == nil {
			return schema.Reply{}
		}
	}
	content, isObject := result.Get("content").(schema.Object)
	if raw, ok := result.Get("content").(string); ok {
		value, _ := schema.ParseJSON(raw)
		content, isObject = value.(schema.Object)
	}
	unread := func(value any, reason string) schema.Reply {
		answer := schema.Unread{Text: schema.FormatJSON(value), Reason: reason}
		return schema.Reply{Action: schema.Accept, Answers: schema.Object{{Value: answer}}}
	}
	isAnswer := func(m schema.Member) bool { return isChosen(m.Value) || m.Value == false && !isTickBox(whole, m.Key) }
	name, _ := result.Get("action").(string)
	action := schema.Action(strings.ToLower(strings.TrimSpace(name)))
	switch {
	case repeats(result, "action") || repeats(result, "content"):
		return unread(result, "repeats a key")
	case action == schema.Decline, action == schema.Cancel:
		return schema.Reply{Action: action}
	case action != schema.Accept:
		return unread(result, `needs an "action" of accept, decline or cancel`)
	case !isObject && result.Get("content") != nil:
		return unread(result.Get("content"), `is not an object, as "content" must be`)
	case isObject && plain.MayAllBeLeft(whole, open, open.Questions):
	case !slices.ContainsFunc(content, isAnswer):
		return schema.Reply{}
	}
	return readContent(whole, open, content, inRounds)
}

func repeats(object schema.Object, key string) bool {
	first := slices.IndexFunc(object, func(m schema.Member) bool { return m.Key == key })
	return first >= 0 && object[first+1:].Has(key)
}

func isChosen(value any) bool {
	switch value := value.(type) {
	case string:
		return strings.TrimSpace(value) != ""
	case []any:
		return len(value) > 0
	}
	return value != nil && value != false
}

func isTickBox(whole *schema.Form, key string) bool {
	q, suffix := owner(whole, key)
	return q != nil && q.PicksSeveral() && suffix != ""
}

// owner returns the question that a property belongs to, or nil, and what
// follows the question's name.
func owner(whole *schema.Form, key string) (*schema.Question, string) {
	digits, _, _ := strings.Cut(strings.TrimPrefix(key, "q"), "_")
	number, err := strconv.Atoi(digits)
	if err != nil || number < 1 || number > len(whole.Questions) {
		return nil, ""
	}
	q := whole.Questions[number-1]
	suffix, ok := strings.CutPrefix(key, name(whole, q))
	if !ok || suffix != "" && !isPart(q, suffix) {
		return nil, ""
	}
	return q, suffix
}

func isPart(q *schema.Question, suffix string) bool {
	if suffix == customSuffix {
		return q.AllowOther || shapes[q.Shape].hasComments
	}
	if q.AllowEdit {
		suffix = strings.TrimSuffix(suffix, wordingSuffix)
	}
	count, n := shapes[q.Shape].parts, partNumber(suffix)
	return count != nil && n >= 1 && n <= count(q)
}

func partNumber(suffix string) int {
	digits, ok := strings.CutPrefix(suffix, "_")
	if n, err := strconv.Atoi(digits); ok && err == nil {
		return n
	}
	return 0
}

// readContent passes on a key that it does not know, which may be a question's id.
func readContent(whole, open *schema.Form, content schema.Object, inRounds bool) schema.Reply {
	r := reader{whole: whole, reply: schema.Reply{Action: schema.Accept}}
	bySuffix := make([]schema.Object, len(whole.Questions))
	named := map[string]bool{}
	for _, m := range content {
		if q, suffix := owner(whole, m.Key); q != nil {
			bySuffix[q.Number-1] = append(bySuffix[q.Number-1], schema.Member{Key: suffix, Value: fromConstants(q, m.Value)})
			continue
		}
		r.give(m.Key, m.Value)
		id, _, _ := strings.Cut(m.Key, ".")
		named[strings.ToLower(id)], named[strings.ToLower(m.Key)] = true, true
	}
	asked := map[int]*schema.Question{}
	for _, q := range open.Questions {
		if inRounds && plain.Waits(q) {
			r.reply.Unasked = append(r.reply.Unasked, q.ID)
		} else {
			asked[q.Number] = q
		}
	}
	for i, q := range whole.Questions {
		before := len(r.reply.Answers)
		r.question(q, bySuffix[i])
		if q := asked[q.Number]; q != nil && len(r.reply.Answers) == before && !named[strings.ToLower(q.ID)] {
			r.give(q.ID, plain.Skipped(q))
		}
	}
	return r.reply
}

type reader struct {
	whole *schema.Form
	reply schema.Reply
}

func (r *reader) give(key string, answer any) {
	r.reply.Answers = append(r.reply.Answers, schema.Member{Key: key, Value: answer})
}

func (r *reader) note(about string, value any) {
	typed, _ := value.(string)
	r.reply.Note = plain.Note(r.reply.Note, r.whole, about, typed)
}

func (r *reader) question(q *schema.Question, properties schema.Object) {
	values := make(map[string]any, len(properties))
	byTitle := valuesByTitle(q)
	for _, m := range properties {
		if _, again := values[m.Key]; again {
			r.give(q.ID, schema.Unread{Text: name(r.whole, q) + m.Key, Reason: "is given more than once"})
			return
		}
		values[m.Key] = m.Value
		if !strings.HasSuffix(m.Key, customSuffix) && !strings.HasSuffix(m.Key, wordingSuffix) {
			values[m.Key] = byTitle.apply(m.Value)
		}
	}
	if answer := shapes[q.Shape].read(r, q, values); answer != nil {
		r.give(q.ID, answer)
	}
}
