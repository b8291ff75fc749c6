package askuser

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface/internal/plain"
)

// All that a model gets from the tool is a sentence:
//
//	OPENING "question"="answer", "question"="answer". CLOSING
//
// Nothing in it is escaped, so it is read against the form's own questions.
const (
	equals      = `"="`
	notesMarker = `" user notes: `
)

var (
	openings   = []string{"Your questions have been answered:", "The user answered:", "User has answered your questions:"}
	dismissals = []string{"User declined", "User dismissed", "The user doesn't want", "The user dismissed", "The user declined"}
	closing    = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\.(?: (?:You can now continue with|Read the answers carefully)[^"\n]*)?$`)
	})
)

func afterAny(text string, prefixes []string) (rest string, found bool) {
	for _, prefix := range prefixes {
		if rest, found = strings.CutPrefix(strings.TrimSpace(text), prefix); found {
			return strings.TrimSpace(rest), true
		}
	}
	return strings.TrimSpace(text), false
}

// ReportsAnswers knows a sentence that only a host would write, whatever surface
// the reply is said to come from.
func ReportsAnswers(text string) bool {
	pairs, found := afterAny(text, openings)
	return found && strings.HasPrefix(pairs, `"`)
}

// IsHostSentence knows the prose in which a host tells the model how the tool's
// dialog ended. Nobody typed it.
func IsHostSentence(text string) bool {
	_, found := afterAny(text, slices.Concat(openings, dismissals))
	return found || strings.Contains(text, equals)
}

// DecodeSentence reads such a sentence. open is the form as it was asked.
func (d *Decoder) DecodeSentence(open *schema.Form, sentence string) schema.Reply {
	if _, dismissed := afterAny(sentence, dismissals); dismissed {
		_, said, _ := strings.Cut(sentence, "the user said:")
		return schema.Reply{Action: schema.Cancel, Note: strings.TrimSpace(said), Unasked: inBatches(d.whole, open)}
	}
	pairs, _ := afterAny(sentence, openings)
	output, unread := d.outputOf(closing().ReplaceAllString(pairs, ""), askedTexts(d.whole, open))
	reply := d.Decode(open, output)
	if unread != "" {
		const reason = `cannot be split into questions and answers: send them as {"answers": {"question's first line": "answer"}}`
		reply.Action, reply.Unasked = schema.Accept, inBatches(d.whole, open)
		reply.Answers = append(reply.Answers, schema.Member{Value: schema.Unread{Text: unread, Reason: reason}})
	}
	return reply
}

// outputOf rebuilds the tool's output, for as long as each pair has one reading. It
// also returns what is left from there on, less a question that it could read.
func (d *Decoder) outputOf(pairs string, asked []string) (output schema.Object, unread string) {
	var answers, annotations schema.Object
	for strings.HasPrefix(pairs, `"`) && len(answers) < schema.MaxOptions {
		question, rest, _ := strings.Cut(pairs[1:], equals)
		// A question that holds the mark itself is known by its text.
		if at := slices.IndexFunc(asked, func(text string) bool { return strings.HasPrefix(pairs[1:], text+equals) }); at >= 0 {
			question, rest = asked[at], pairs[len(`"`+asked[at]+equals):]
		}
		pair, later := d.cutAtQuestion(rest)
		answer, notes, closed := strings.Cut(pair, notesMarker)
		if !closed {
			answer, closed = strings.CutSuffix(pair, `"`)
		}
		if !closed || strings.Contains(pair, equals) {
			pairs = cmp.Or(rest, pairs)
			break
		}
		answers, pairs = append(answers, schema.Member{Key: question, Value: answer}), later
		if notes != "" {
			annotations.Set(question, schema.Object{{Key: "notes", Value: notes}})
		}
	}
	return schema.Object{{Key: "answers", Value: answers}, {Key: "annotations", Value: annotations}}, pairs
}

// cutAtQuestion splits text before the next pair that one of the form's headings begins.
func (d *Decoder) cutAtQuestion(text string) (before, after string) {
	const separator = `, "`
	// The next pair has the mark in it, and begins before that.
	mark := strings.Index(text, equals)
	for at := 0; at < mark; at++ {
		if !strings.HasPrefix(text[at:], separator) {
			continue
		}
		pair := text[at+len(separator):]
		if strings.Contains(text[:at], `"`) && slices.ContainsFunc(d.pages, func(p page) bool { return strings.HasPrefix(pair, p.heading) }) {
			return text[:at], `"` + pair
		}
	}
	return text, ""
}

// askedTexts are the questions of the batches, as they are without a message.
func askedTexts(whole, open *schema.Form) []string {
	var texts []string
	for _, batch := range Render(whole, open, plain.Introduction(whole, open)).Get("batches").([]any) {
		for _, question := range batch.(schema.Object).Get("questions").([]any) {
			texts = append(texts, textOf(question.(schema.Object), "question"))
		}
	}
	return texts
}
