package askuser

import (
	"cmp"
	"slices"
	"strings"

	"github.com/askform/askform/internal/surface/text"
	"github.com/askform/askform/schema"
)

// All that a model gets from the tool is a sentence:
//
//	OPENING "question"="answer", "question"=(no option selected) notes: words. CLOSING
//
// Nothing in it is escaped, so it is read against the form's own questions.
const (
	equals    = `"="`
	noPick    = `"=(no option selected)`
	responded = "The user responded:" // to the whole dialog, in place of its questions
)

// The hosts' own wordings. Each is exact enough that nobody would type it as an answer.
var (
	opening = lazily(`^\s*(?:Your questions have been answered|The user answered|` +
		`User has answered your questions):\s*([".]|$)`)
	closing = lazily(`\.(?: (?:You can now continue with|Read the answers carefully).*)?$`)
)

// IsHostSentence knows the prose in which a host tells the model how the tool's
// dialog ended. Nobody typed it.
func IsHostSentence(whole *schema.Form, reply string) bool {
	_, isNotice := readNotice(reply, false)
	opensSo := opening().MatchString(reply) || strings.HasPrefix(strings.TrimSpace(reply), responded)
	return (isNotice || opensSo) && !isLabel(whole, reply)
}

// HasPairs reports whether a reply from the tool is such a sentence in other words, or
// with its opening left off.
func HasPairs(reply string) bool {
	return (strings.Contains(reply, equals) || strings.Contains(reply, noPick)) && !text.BeginsWithNumber(reply)
}

// DecodeSentence reads a host's sentence. open is the form as it was asked. Whatever
// is not in the batch that it reports has yet to be shown, and takes no default.
func (d *Decoder) DecodeSentence(open *schema.Form, sentence string) schema.Reply {
	everything := ids(open, func(*schema.Question) bool { return true })
	if reply, ok := readNotice(sentence, false); ok {
		reply.Unasked = everything
		return reply
	}
	if d.batches == nil { // Later, newly visible questions would be counted among them.
		d.batches = Render(d.whole, open, nil, schema.Content{}).Get("batches").([]any)
		d.afterMarks = afterMarks(d.batches)
	}
	output, unread := d.outputOf(strings.TrimSpace(sentence))
	reply := d.Decode(open, output)
	reply.Unasked = everything // Those that the reply names are not held.
	if unread != "" {
		const reason = `cannot be split into questions and answers: ` +
			`send them as {"answers": {"question's first line": "answer"}}`
		reply.Action = schema.Accept
		reply.Answers = append(reply.Answers, schema.Member{Value: schema.Unread{Text: unread, Reason: reason}})
	}
	return reply
}

// outputOf rebuilds the tool's output, for as long as each pair has one reading. It
// also returns what is left from there on, less a question that it could read.
func (d *Decoder) outputOf(sentence string) (output schema.Object, unread string) {
	if response, ok := strings.CutPrefix(sentence, responded); ok {
		return schema.Object{{Key: "response", Value: strings.TrimSpace(response)}}, ""
	}
	pairs := pairsOf(sentence)
	var answers, annotations schema.Object
	for strings.HasPrefix(pairs, `"`) && len(answers) < schema.MaxOptions {
		question, rest := d.cutQuestion(pairs[1:])
		pair, later := d.cutAtQuestion(rest)
		answer, notes, closed := cutNotes(pair)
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

// pairsOf takes the opening and the closing from a sentence, and gives every pair a
// quoted answer.
func pairsOf(sentence string) string {
	if at := opening().FindStringSubmatchIndex(sentence); at != nil {
		sentence = sentence[at[2]:]
	}
	const longestClosing = 1000
	tail := max(strings.LastIndexAny(sentence, "\"\n"), len(sentence)-longestClosing, 0)
	if at := closing().FindStringIndex(sentence[tail:]); at != nil {
		sentence = sentence[:tail+at[0]]
	}
	return strings.ReplaceAll(sentence, noPick, equals+notesOnly+`"`)
}

// cutNotes splits what follows a pair's mark. closed is false if the answer has no end.
func cutNotes(pair string) (answer, notes string, closed bool) {
	answer = pair
	for _, marker := range []string{`" user notes: `, `" notes: `} {
		if at := strings.Index(answer, marker); at >= 0 {
			answer, notes, closed = pair[:at], pair[at+len(marker):], true
		}
	}
	if !closed {
		answer, closed = strings.CutSuffix(pair, `"`)
	}
	return answer, notes, closed
}

// afterMarks returns how each question that holds the mark itself goes on after it.
func afterMarks(batches []any) (ends []string) {
	for _, batch := range batches {
		for _, asked := range questionsIn(batch) {
			if _, end, holdsMark := strings.Cut(textOf(asked.(schema.Object), "question"), equals); holdsMark {
				ends = append(ends, end+equals)
			}
		}
	}
	return ends
}

// cutQuestion splits a pair after its question. One that holds the mark itself is
// known by how its text goes on.
func (d *Decoder) cutQuestion(pair string) (question, rest string) {
	question, rest, _ = strings.Cut(pair, equals)
	if at := slices.IndexFunc(d.afterMarks, func(end string) bool { return strings.HasPrefix(rest, end) }); at >= 0 {
		end := d.afterMarks[at]
		return question + equals + strings.TrimSuffix(end, equals), rest[len(end):]
	}
	return question, rest
}

// cutAtQuestion splits text before the next pair that one of the form's headings begins.
func (d *Decoder) cutAtQuestion(text string) (before, after string) {
	const separator = `, "`
	// The next pair begins after a closing quote, and before its own mark.
	for at, mark := strings.IndexByte(text, '"')+1, strings.Index(text, equals); at < mark; at++ {
		if pair, found := strings.CutPrefix(text[at:], separator); found && d.headings.begin(pair) {
			return text[:at], text[at+len(", "):]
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
