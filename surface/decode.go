package surface

import (
	"errors"
	"slices"
	"strings"

	"github.com/askform/askform/internal/surface/askuser"
	"github.com/askform/askform/internal/surface/elicit"
	"github.com/askform/askform/internal/surface/fallback"
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/surface/text"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// decoder hands each reply to the surface that it came from. A reply answers
// what was open after those before it.
type decoder struct {
	form     *validator.Form
	from     Name
	inRounds bool       // elicitation's results are those of [Dialog]
	sight    text.Sight // of whoever typed
	askUser  *askuser.Decoder
	// unheard is the text that was rendered beside the tool's batches, while
	// their outputs come in. Those may reveal questions that it did not show.
	unheard []*schema.Question
	// afterSentence is true once a host's sentence has held back all that it left out.
	afterSentence bool
	// listed counts the replies in lists so far, since one may hold another as text.
	listed int
}

func (d *decoder) add(replies ...schema.Reply) {
	d.form = d.form.After(replies...)
}

// tool returns the reader for one of the tool's outputs, which is about to be added.
func (d *decoder) tool() *askuser.Decoder {
	if d.askUser == nil {
		d.askUser = askuser.NewDecoder(d.form.Whole())
	}
	if len(d.unheard) == 0 {
		d.unheard = askuser.InChat(d.form.Whole(), d.form.Definition())
	}
	return d.askUser
}

// addFromTool marks the questions that were waiting for this reply.
func (d *decoder) addFromTool(reply schema.Reply) {
	reply.Unasked = append(reply.Unasked, askuser.Waiting(d.form.Definition())...)
	d.add(reply)
}

func (d *decoder) json(reply []byte) error {
	replies, err := d.form.Read(reply)
	d.add(replies...)
	return err
}

// text takes the whole input, or a string in a list of replies.
func (d *decoder) text(reply string, whole bool) error {
	fromHost := d.from == AskUser || d.from == Elicit
	value, err := schema.ParseJSON(reply)
	if inner, ok := value.(string); ok && d.from != Text && (meantAsJSON(inner) || hasPostback(inner)) {
		return d.text(inner, whole)
	}
	syntax, _ := errors.AsType[*schema.SyntaxError](err)
	overLimit := syntax != nil && syntax.TooLarge
	notice, isNotice := askuser.StrayNotice(d.form.Whole(), reply)
	switch object, isObject := value.(schema.Object); {
	case strings.TrimSpace(reply) == "", err == nil && value == nil && d.from != Text:
		d.add(schema.Reply{})
	case isNotice && (d.from == Text || d.from == Elicit) && !hasPostback(reply):
		d.add(notice)
	case d.isVerbatim(reply, value), d.isLoneValue(reply, value):
		d.typed(reply)
	case isObject:
		return d.object(object)
	case isReplyList(value):
		return d.list(value.([]any))
	case d.isHostSentence(reply):
		d.from, d.afterSentence = AskUser, true
		d.addFromTool(d.tool().DecodeSentence(d.form.Definition(), reply))
	case fromHost && whole && !text.BeginsWithNumber(reply), meantAsJSON(reply) && err != nil,
		overLimit, hasPostback(reply):
		return d.json([]byte(reply))
	default:
		d.typed(reply)
	}
	return nil
}

// isHostSentence reports whether a host is telling how its dialog ended. The person did not type that.
func (d *decoder) isHostSentence(reply string) bool {
	if hasPostback(reply) || d.from != AskUser && d.from != Auto {
		return false
	}
	return d.from == AskUser && askuser.HasPairs(reply) || askuser.IsHostSentence(d.form.Whole(), reply)
}

// isVerbatim reports whether JSON is itself the answer to a lone text question.
// That takes a caller who has said that the reply is typed text.
func (d *decoder) isVerbatim(reply string, value any) bool {
	if d.from != Text || hasPostback(reply) || !text.TakesAnyText(d.form.Definition().Questions) {
		return false
	}
	list, _ := value.([]any)
	if len(list) < 2 {
		return true
	}
	accepted, ok := list[0].(schema.Object)
	return !ok || !areAnswers(d.form.Whole(), accepted)
}

// isLoneValue reports whether JSON is itself the answer to a lone request, as it is
// unless it has the look of a reply: answers by question id, or a list that opens with those.
func (d *decoder) isLoneValue(reply string, value any) bool {
	if d.from != Text && d.from != Auto || hasPostback(reply) || !text.TakesAnyValue(d.form.Definition().Questions) {
		return false
	}
	list, isList := value.([]any)
	if len(list) > 0 {
		value = list[0]
	}
	object, isObject := value.(schema.Object)
	switch {
	case !isObject:
		return isList
	case len(object) == 0:
		return len(list) < 2 && (isList || d.from == Text)
	}
	return !areAnswers(d.form.Whole(), object) && !isAction(object.Get("action"))
}

func isReplyList(value any) bool {
	list, ok := value.([]any)
	return ok && !slices.ContainsFunc(list, func(entry any) bool {
		switch entry.(type) {
		case schema.Object, string, nil:
			return false
		}
		return !slices.ContainsFunc(list, func(entry any) bool { _, ok := entry.(schema.Object); return ok })
	})
}

// meantAsJSON keeps JSON that is cut short from being taken for typed text.
func meantAsJSON(reply string) bool {
	reply = strings.TrimSpace(reply)
	if fence, inner, _ := strings.Cut(reply, "\n"); strings.HasPrefix(fence, "```") {
		if language := strings.ToLower(strings.Trim(fence, "` \r")); language != "" && language != "json" {
			return false
		}
		reply = strings.TrimSpace(inner)
	}
	reply = afterComments(reply)
	if inner, ok := strings.CutPrefix(reply, "["); ok {
		reply = afterComments(inner)
		hasCurlyQuotes := strings.HasPrefix(reply, "“") && strings.HasSuffix(reply, "]")
		return reply == "" || reply[0] == '{' || reply[0] == '"' || hasCurlyQuotes
	}
	return strings.HasPrefix(reply, "{")
}

// afterComments skips what JSON does not have, but people write.
func afterComments(text string) string {
	for {
		text = strings.TrimSpace(text)
		switch {
		case strings.HasPrefix(text, "//"):
			_, text, _ = strings.Cut(text, "\n")
		case strings.HasPrefix(text, "/*"):
			_, text, _ = strings.Cut(text, "*/")
		default:
			return text
		}
	}
}

// hasPostback is true for a damaged one too, however little is left of it.
func hasPostback(message string) bool {
	for _, action := range actions {
		line, _, _ := strings.Cut(schema.Reply{Action: action}.Postback(), "\n")
		if strings.HasPrefix(strings.TrimSpace(message), line) {
			return true
		}
	}
	if !strings.Contains(message, schema.Sentinel[:len("__elicit")]) {
		return false
	}
	envelope, damage := schema.FindPostback(message, func(schema.Object) bool { return true })
	return envelope != nil || damage != nil || strings.Contains(message, `"`+schema.Sentinel[:len("__elicit")])
}

func (d *decoder) list(replies []any) error {
	if len(replies) == 0 || len(replies) > schema.MaxOptions {
		return d.json([]byte(schema.FormatJSON(replies)))
	}
	d.listed += len(replies)
	if err := affordReplies(d.form.Whole(), d.listed); err != nil {
		return err
	}
	for _, reply := range replies {
		if d.form.Abandoned() {
			break
		}
		var err error
		switch reply := reply.(type) {
		case string:
			err = d.text(reply, false)
		case schema.Object:
			err = d.object(reply)
		case []any:
			err = d.json([]byte(schema.FormatJSON([]any{reply})))
		default:
			err = d.text(schema.FormatJSON(reply), false)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) typed(reply string) {
	if fallback.Is(reply) {
		d.add(schema.Reply{})
		return
	}
	whole, asked := d.form.Whole(), d.form.Definition().Questions
	if d.from == AskUser {
		asked = askuser.InChat(whole, d.form.Definition())
		shown := slices.DeleteFunc(slices.Clone(asked), func(q *schema.Question) bool {
			return !slices.ContainsFunc(d.unheard, func(was *schema.Question) bool { return was.ID == q.ID })
		})
		d.unheard = nil
		if slices.ContainsFunc(shown, (*schema.Question).TakesAnswer) {
			asked = shown
		}
	}
	// With nothing open, the reply corrects an earlier one. But ["a", "b"] for a
	// list of picks is more likely one answer than two.
	if len(d.form.Definition().Questions) == 0 && len(whole.Questions) == 1 && !whole.Questions[0].PicksSeveral() {
		asked = whole.Questions
	}
	decoded := d.sight.Decode(whole, asked, reply)
	askuser.RefusePlaceholders(whole, decoded)
	if d.from == AskUser {
		if d.afterSentence {
			d.release(asked, decoded)
		}
		d.addFromTool(decoded)
	} else {
		d.add(decoded)
	}
}

// release marks questions as seen, if a typed reply that could all be read shows that
// they were. Those that it leaves out may then be empty, or take their defaults.
func (d *decoder) release(asked []*schema.Question, reply schema.Reply) {
	if reply.Action != schema.Accept || reply.Answers.Has("") {
		return
	}
	seen := schema.Object{}
	for _, q := range asked {
		seen = append(seen, schema.Member{Key: q.ID})
	}
	d.add(schema.Reply{Action: schema.Accept, Answers: seen})
}

func (d *decoder) object(object schema.Object) error {
	whole := d.form.Whole()
	fromHost := (d.from == AskUser || d.from == Elicit) && !object.Has(schema.Sentinel)
	hasAction := isAction(object.Get("action"))
	switch {
	case fromHost && len(object) == 0: // As answers, it would set off every default.
		d.add(schema.Reply{})
	case fromHost && d.from == Elicit && elicit.IsResult(object) && (hasAction || !areAnswers(whole, object)):
		d.add(elicit.Decode(whole, d.form.Definition(), object, d.inRounds))
	case fromHost && d.from == AskUser && !areAnswers(whole, object) && !hasAction:
		if !askuser.IsOutput(object) {
			object = schema.Object{{Key: "answers", Value: object}}
		}
		d.addFromTool(d.tool().Decode(d.form.Definition(), object))
	case object.Has(schema.Sentinel):
		return d.json([]byte(schema.FormatJSON(object)))
	default:
		replies, err := d.form.Read([]byte(schema.FormatJSON(object)))
		for _, reply := range replies {
			askuser.RefusePlaceholders(whole, reply)
		}
		d.add(replies...)
		return err
	}
	return nil
}

var actions = []schema.Action{schema.Accept, schema.Decline, schema.Cancel}

func isAction(value any) bool {
	name, _ := value.(string)
	return slices.Contains(actions, schema.Action(name))
}

// areAnswers reports whether each key is exactly a question's id, or one of its
// flat keys. An object under "answers" is a host's, unless that question takes one.
func areAnswers(form *schema.Form, object schema.Object) bool {
	return !slices.ContainsFunc(object, func(m schema.Member) bool {
		inner, isObject := m.Value.(schema.Object)
		return !slices.ContainsFunc(form.Questions, func(q *schema.Question) bool {
			if m.Key != q.ID {
				return (plain.HasSubquestions(q) || q.Fields != nil) && strings.HasPrefix(m.Key, q.ID+".")
			}
			return !isObject || plain.TakesObject(q) || inner.Has(schema.OtherKey)
		})
	})
}
