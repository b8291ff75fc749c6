package askuser

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface/internal/text"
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

func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// The hosts' own wordings. Each is exact enough that nobody would type it as an answer.
var (
	opening   = lazily(`^\s*(?:Your questions have been answered|The user answered|User has answered your questions):\s*"`)
	closing   = lazily(`\.(?: (?:You can now continue with|Read the answers carefully)[^"\n]*)?$`)
	dismissal = lazily(`^\s*(?:The u|U)ser (?:doesn't want to proceed with this tool use|(?:declined|dismissed) (?:to answer|(?:the |this |these )?questions?))\b`)
	failure   = lazily(`^\s*(?:<tool_use_error>|InputValidationError:|\[Request interrupted by user|No response after \d+s)`)
)

// IsHostSentence knows the prose in which a host tells the model how the tool's
// dialog ended. Nobody typed it, whatever surface the reply is said to come from.
func IsHostSentence(reply string) bool {
	return opening().MatchString(reply) || dismissal().MatchString(reply) || failure().MatchString(reply)
}

// HasPairs reports whether a reply from the tool is such a sentence in other words, or
// with its opening left off.
func HasPairs(reply string) bool {
	return strings.Contains(reply, equals) && !text.BeginsWithNumber(reply)
}

// DecodeSentence reads a host's sentence. open is the form as it was asked. Whatever
// is not in the batch that it reports has yet to be shown, and takes no default.
func (d *Decoder) DecodeSentence(open *schema.Form, sentence string) schema.Reply {
	everything := ids(open, func(*schema.Question) bool { return true })
	switch {
	case dismissal().MatchString(sentence):
		_, said, _ := strings.Cut(sentence, "the user said:")
		return schema.Reply{Action: schema.Cancel, Note: strings.TrimSpace(said), Unasked: everything}
	case failure().MatchString(sentence):
		return schema.Reply{Unasked: everything}
	}
	if d.batches == nil { // Later, newly visible questions would be counted among them.
		d.batches = Render(d.whole, open, nil, schema.Content{}).Get("batches").([]any)
	}
	output, unread := d.outputOf(closing().ReplaceAllString(opening().ReplaceAllString(strings.TrimSpace(sentence), `"`), ""))
	reply := d.Decode(open, output)
	if reply.Unasked = everything; unread != "" { // Those that the reply names are not held.
		const reason = `cannot be split into questions and answers: send them as {"answers": {"question's first line": "answer"}}`
		reply.Action, reply.Answers = schema.Accept, append(reply.Answers, schema.Member{Value: schema.Unread{Text: unread, Reason: reason}})
	}
	return reply
}

// outputOf rebuilds the tool's output, for as long as each pair has one reading. It
// also returns what is left from there on, less a question that it could read.
func (d *Decoder) outputOf(pairs string) (output schema.Object, unread string) {
	var answers, annotations schema.Object
	for strings.HasPrefix(pairs, `"`) && len(answers) < schema.MaxOptions {
		question, rest := d.cutQuestion(pairs[1:])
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
	output = schema.Object{{Key: "answers", Value: answers}, {Key: "annotations", Value: annotations}}
	if pairs == "" {
		output.Set("questions", d.shownWith(answers))
	}
	return output, pairs
}

// cutQuestion splits a pair after its question. One that holds the mark itself is
// known by how its text goes on.
func (d *Decoder) cutQuestion(pair string) (question, rest string) {
	question, rest, _ = strings.Cut(pair, equals)
	for _, batch := range d.batches {
		for _, asked := range questionsIn(batch) {
			_, end, holdsMark := strings.Cut(textOf(asked.(schema.Object), "question"), equals)
			if after, found := strings.CutPrefix(rest, end+equals); holdsMark && found {
				return question + equals + end, after
			}
		}
	}
	return question, rest
}

// cutAtQuestion splits text before the next pair that one of the form's headings begins.
func (d *Decoder) cutAtQuestion(text string) (before, after string) {
	const separator = `, "`
	// The next pair has the mark in it, and begins before that.
	for at := range strings.Index(text, equals) {
		pair, found := strings.CutPrefix(text[at:], separator)
		if found && strings.Contains(text[:at], `"`) && slices.ContainsFunc(d.pages, func(p page) bool { return strings.HasPrefix(pair, p.heading) }) {
			return text[:at], `"` + pair
		}
	}
	return text, ""
}

// shownWith returns the questions of each batch that has one of the answers. The
// sentence leaves out those that the person skipped.
func (d *Decoder) shownWith(answers schema.Object) (shown []any) {
	answered := map[*page]bool{}
	for _, m := range answers {
		p, _, _ := d.find(m.Key)
		answered[p] = p != nil
	}
	for _, batch := range d.batches {
		if slices.ContainsFunc(questionsIn(batch), func(question any) bool {
			p, _, _ := d.find(textOf(question.(schema.Object), "question"))
			return answered[p]
		}) {
			shown = append(shown, questionsIn(batch)...)
		}
	}
	return shown
}

func questionsIn(batch any) []any {
	return batch.(schema.Object).Get("questions").([]any)
}
