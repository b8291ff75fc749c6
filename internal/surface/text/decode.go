package text

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// Decode is [Sight.Decode] for the [Numbered] text.
func Decode(whole *schema.Form, questions []*schema.Question, typed string) schema.Reply {
	return Numbered.Decode(whole, questions, typed)
}

// Decode reads a typed reply to the given questions of a form. A line may also
// correct any other question.
func (s Sight) Decode(whole *schema.Form, questions []*schema.Question, typed string) schema.Reply {
	typed = withNewlines(typed)
	body, _ := unfence(typed)
	if strings.TrimSpace(body) == "" {
		return schema.Reply{}
	}
	r := s.reader(whole, questions, body)
	lines, excess := r.readLines(body)
	// In a fence, the only text that a form asks for may have lines of any look.
	verbatim := isFenced(typed) && r.complete && TakesAnyText(questions)
	typed = strings.TrimSpace(typed)
	switch {
	case excess == "" && r.declines(lines):
	case r.lone != nil && len(r.lone.Options) == 0 && (verbatim || !r.namesLone(lines)):
		r.give(r.lone.ID, r.sight.Answer(r.lone, typed))
	case r.lone != nil && len(r.lone.Options) > 0 && r.isOneAnswer(typed):
		r.give(r.lone.ID, r.sight.Answer(r.lone, typed))
	case excess != "":
		reason := "has more than " + strconv.Itoa(maxLines) + " lines that are not indented"
		r.give("", schema.Unread{Text: typed, Reason: reason})
	default:
		r.take(lines)
	}
	return r.reply
}

func withNewlines(typed string) string {
	return strings.ReplaceAll(strings.ReplaceAll(typed, "\r\n", "\n"), "\r", "\n")
}

func (s Sight) reader(whole *schema.Form, questions []*schema.Question, body string) *reader {
	r := &reader{
		sight:    s,
		lang:     words.In(whole.Lang),
		asked:    answerable(questions),
		complete: len(questions) == len(whole.Questions),
		keys:     newKeys(whole, questions),
		choosers: map[*schema.Question]*chooser{},
		reply:    schema.Reply{Action: schema.Accept, Answers: schema.Object{}},
	}
	if len(r.asked) == 1 && (r.asked[0].Fields == nil || opensAsJSON(body)) {
		r.lone = r.asked[0]
	}
	r.numbersAreKeys = r.readsNumbersAsKeys(body)
	return r
}

func opensAsJSON(typed string) bool {
	return strings.HasPrefix(strings.TrimSpace(typed), "{")
}

// TakesAnyText reports whether a reply to the questions is simply the answer.
func TakesAnyText(questions []*schema.Question) bool {
	asked := answerable(questions)
	return len(asked) == 1 && shapes[asked[0].Shape].takesProse
}

// TakesAnyValue reports whether a reply to the questions may simply be the answer's JSON.
func TakesAnyValue(questions []*schema.Question) bool {
	asked := answerable(questions)
	return len(asked) == 1 && shapes[asked[0].Shape].takesJSON
}

func answerable(questions []*schema.Question) []*schema.Question {
	return slices.DeleteFunc(slices.Clone(questions), func(q *schema.Question) bool { return !q.TakesAnswer() })
}

type reader struct {
	sight    Sight
	lang     *words.Language
	asked    []*schema.Question
	lone     *schema.Question // set if only one was asked
	complete bool             // the whole form was
	keys     *keys
	choosers map[*schema.Question]*chooser
	reply    schema.Reply

	numbersAreKeys bool // "2. yes" may answer question 2
	unclosed       bool // a fence never ends, so no later one is looked for
}

func (r *reader) chooser(q *schema.Question) *chooser {
	if r.choosers[q] == nil {
		r.choosers[q] = r.sight.chooser(q)
	}
	return r.choosers[q]
}

func (r *reader) give(key string, answer any) {
	r.reply.Answers = append(r.reply.Answers, schema.Member{Key: key, Value: answer})
}

// declines takes "decline", and keeps whatever follows it as the note.
func (r *reader) declines(lines []line) bool {
	first := lines[0]
	reason, explained := r.lang.After("reply.decline", first.text)
	if first.keyed || !explained && keyword(r.lang, first.text) != wordDecline {
		return false
	}
	goesOn := explained || len(lines) > 1 && !lines[1].note
	if r.lone != nil && shapes[r.lone.Shape].takesProse && goesOn {
		return false
	}
	if r.lone != nil && !plain.AsksByItem(r.lone) {
		// An option of that name is what the person saw, and means much the same.
		if r.chooser(r.lone).meanings(first.text) != nil {
			return false
		}
	}
	notes := plain.Present(reason)
	for _, l := range lines[1:] {
		if l.note {
			l.text = l.value
		}
		notes = append(notes, l.text)
	}
	r.reply = schema.Reply{Action: schema.Decline, Note: strings.Join(notes, "\n")}
	return true
}

// namesLone reports whether a reply to a lone text or number is in lines after
// all, as "3: hello" is. "1:30" is a time, and a numbered list is a list.
func (r *reader) namesLone(lines []line) bool {
	if shapes[r.lone.Shape].oneWord {
		return slices.ContainsFunc(lines, func(l line) bool { return l.note || l.keyed && r.setsOff(l) })
	}
	opensWithKey := lines[0].q == r.lone || lines[0].q != nil && !r.complete
	return opensWithKey && r.setsOff(lines[0]) && !slices.ContainsFunc(lines[1:], func(l line) bool {
		return l.q == r.lone || !l.keyed && place(l.key, schema.MaxOptions) >= 0 || isNumbered(l.text)
	})
}

func (r *reader) setsOff(l line) bool {
	return place(l.key, schema.MaxQuestions) < 0 || l.value == "" || !strings.HasPrefix(l.text, l.key+":"+l.value[:1])
}

// isOneAnswer keeps a label such as "1: Redis" or "Note: none" from being taken
// for a line with a key.
func (r *reader) isOneAnswer(typed string) bool {
	inner, _ := unfence(typed)
	return r.chooser(r.lone).named(typed) != nil || r.chooser(r.lone).named(inner) != nil
}

// take turns lines into answers. A line that cannot be read may qualify the one
// before it ("but not on Friday"), so that one does not stand either.
func (r *reader) take(lines []line) {
	var keyed []line
	var stray, notes []string
	agreed := ""
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		end := i + 1
		for end < len(lines) && r.trails(l, lines[end]) {
			end++
		}
		var tail string
		if end > i+1 {
			texts := make([]string, 0, end-i)
			for _, next := range lines[i+1 : end] {
				texts = append(texts, next.text)
			}
			tail, i = "\n"+strings.Join(texts, "\n"), end-1
		}
		if reason := r.cutReason(&l); reason != "" {
			notes = append(notes, reason)
		}
		switch {
		case l.note:
			notes = append(notes, l.value+tail)
		case l.keyed:
			l.tail, l.value = tail != "", strings.TrimSpace(l.value+tail)
			keyed = append(keyed, l)
		case r.agrees(l) && agreed == "":
			agreed = l.text
		case r.lone == nil && l.key != "":
			r.give(l.key, schema.Unread{Text: l.text})
		default:
			stray = append(stray, l.value)
		}
	}
	r.reply.Note = strings.Join(notes, "\n")

	unread := len(r.reply.Answers) > 0
	switch text := strings.Join(stray, "\n"); {
	case text == "":
	case r.lone != nil && len(keyed) == 0 && agreed == "":
		r.give(r.lone.ID, r.unkeyed(text))
	default:
		unread = true
		const reason = "answers no question: each line must begin with a question's number and a colon"
		r.give("", schema.Unread{Text: text, Reason: reason})
	}
	r.giveKeyed(joinReviews(keyed))
	switch {
	case agreed != "" && !unread:
		r.fill(taken)
	case len(keyed) > 0:
		r.fill(func(*schema.Question) any { return nil })
	case len(r.reply.Answers) == 0: // A note alone must not set off the defaults.
		r.reply.Action, r.reply.Answers = "", nil
	}
}

// agrees reports whether a line is the "y" that takes every proposal.
func (r *reader) agrees(l line) bool {
	return !l.keyed && takesProposal(keyword(r.lang, l.value)) && (r.lone == nil || plain.AsksByItem(r.lone))
}

// isStray reports whether a line has nothing to say what it answers.
func (r *reader) isStray(l line) bool {
	return !l.keyed && !l.note && !r.agrees(l)
}

// trails reports whether next may be the rest of the answer or the note that l begins.
func (r *reader) trails(l, next line) bool {
	return (l.keyed || l.note) && r.isStray(next) && (l.note || next.key == "" && r.attaches(l, next))
}

// attaches leaves out a line that is plainly meant for a question that the form
// does not have.
func (r *reader) attaches(l, next line) bool {
	return l.q != nil && (r.lone != nil || next.runsOn || !isNumbered(next.text))
}
