package askuser

import (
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
	output, ok := d.outputOf(closing().ReplaceAllString(pairs, ""), askedTexts(d.whole, open))
	if !ok {
		const reason = `cannot be split into questions and answers: send them as {"answers": {"question's first line": "answer"}}`
		return schema.Reply{Action: schema.Accept, Answers: schema.Object{{Value: schema.Unread{Text: sentence, Reason: reason}}}, Unasked: inBatches(d.whole, open)}
	}
	return d.Decode(open, output)
}

// outputOf rebuilds the tool's output. It fails unless each pair has one reading.
func (d *Decoder) outputOf(pairs string, asked []string) (output schema.Object, ok bool) {
	var answers, annotations schema.Object
	for more := true; more; {
		if pairs, ok = strings.CutPrefix(pairs, `"`); !ok || len(answers) == schema.MaxOptions {
			return nil, false
		}
		question, rest, found := strings.Cut(pairs, equals)
		// A question that holds the mark itself is known by its text.
		if at := slices.IndexFunc(asked, func(text string) bool { return strings.HasPrefix(pairs, text+equals) }); at >= 0 {
			question, rest = asked[at], pairs[len(asked[at]+equals):]
		}
		var answer string
		answer, pairs, more = d.cutAtQuestion(rest)
		answer, notes, hasNotes := strings.Cut(answer, notesMarker)
		if hasNotes {
			annotations.Set(question, schema.Object{{Key: "notes", Value: notes}})
		} else {
			answer, ok = strings.CutSuffix(answer, `"`)
		}
		if !found || !ok || strings.Contains(answer+notes, equals) {
			return nil, false
		}
		answers = append(answers, schema.Member{Key: question, Value: answer})
	}
	return schema.Object{{Key: "answers", Value: answers}, {Key: "annotations", Value: annotations}}, true
}

// cutAtQuestion splits text before the next pair that one of the form's headings begins.
func (d *Decoder) cutAtQuestion(text string) (before, after string, found bool) {
	const separator = `, "`
	// The next pair has the mark in it, and begins before that.
	mark := strings.Index(text, equals)
	for at := 0; at < mark; at++ {
		if !strings.HasPrefix(text[at:], separator) {
			continue
		}
		pair := text[at+len(separator):]
		if strings.Contains(text[:at], `"`) && slices.ContainsFunc(d.pages, func(p page) bool { return strings.HasPrefix(pair, p.heading) }) {
			return text[:at], `"` + pair, true
		}
	}
	return text, "", false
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
