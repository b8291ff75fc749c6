package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/schema"
)

// line is a line of a reply, with the indented lines that continue it.
type line struct {
	target
	keyed bool // it begins with the key of a question or an item
	note  bool // it begins "note:"
	// runsOn marks what looks like a key, but may be part of the text above.
	runsOn bool
	// tail marks a value that ends in lines without a key or an indent.
	tail  bool
	key   string // as typed, if it has one, known or not
	value string
	text  string // all of it
}

// maxLines bounds what is kept of a reply's lines, other than those that continue one.
const maxLines = 50_000

// readLines drops blank lines, except within a value. It also returns what is past maxLines.
func (r *reader) readLines(typed string) (lines []line, excess string) {
	var more strings.Builder // what continues the last line
	comment := false         // that line has begun a review's comment, whose indents are its own
	finish := func() {
		tail := more.String()
		if !comment {
			tail = dedent(tail)
		}
		tail = strings.TrimRight(tail, " \t\n")
		if tail != "" {
			last := &lines[len(lines)-1]
			last.value, last.text = strings.TrimSpace(last.value+"\n"+tail), last.text+"\n"+tail
		}
		more.Reset()
	}
	var answer line // the last with a key
	depth := 0
	for typed != "" {
		text, rest, _ := strings.Cut(typed, "\n")
		blank := strings.TrimSpace(text) == ""
		inComment := !blank && comment && r.continuesComment(answer, text)
		switch {
		case len(lines) > 0 && (blank || inComment || indent(text) > depth && r.continues(lines[len(lines)-1], text)):
			more.WriteString(text)
			more.WriteByte('\n')
		case len(lines) == maxLines:
			finish()
			return lines, typed
		case !blank:
			finish()
			l := r.readLine(text)
			if runsOn(answer, l) {
				l = line{runsOn: true, value: l.text, text: l.text}
			} else if l.keyed || l.note {
				answer = l
				block := r.blockAfter(l, rest)
				more.WriteString(block)
				rest = rest[len(block):]
			}
			lines, depth, comment = append(lines, l), indent(text), r.beginsComment(answer, l)
		}
		typed = rest
	}
	finish()
	return lines, ""
}

// blockAfter returns the lines of a fenced answer, which need no indent. Its fence
// opens right after the key, on that line or the next.
func (r *reader) blockAfter(l line, rest string) string {
	opening, inside := l.value, rest
	if opening == "" {
		opening, inside, _ = strings.Cut(strings.TrimLeft(rest, "\n"), "\n")
	}
	fence := opensBlock(opening)
	if fence == "" || r.unclosed {
		return ""
	}
	after, closed := afterBlock(inside, fence)
	r.unclosed = !closed
	if r.unclosed {
		return ""
	}
	return rest[:len(rest)-len(after)]
}

// runsOn knows a list or a time under a written answer by its other style:
// "1. back up" or "1:30 am" below "2: Steps".
func runsOn(answer, l line) bool {
	underProse := answer.q != nil && shapes[answer.q.Shape].takesProse
	if !l.keyed || !underProse || !strings.HasPrefix(answer.text, answer.key+": ") {
		return false
	}
	return l.part == "" && isNumbered(l.text) || clockTime().MatchString(l.text)
}

// BeginsWithNumber reports whether a reply opens as "2: " does.
func BeginsWithNumber(typed string) bool {
	typed, _ = unfence(typed)
	key, _, found := strings.Cut(strings.TrimSpace(typed), ":")
	number, _, _ := strings.Cut(key, ".")
	return found && place(number, schema.MaxQuestions) >= 0
}

// continues takes a stray space before a key for what it is. Two or more are an
// indent, under which anything is part of a written answer.
func (r *reader) continues(last line, text string) bool {
	if !last.keyed && !last.note {
		return false
	}
	written := last.note || last.value == "" || last.q != nil && mayBeWords(last.q, last.value)
	return written && indent(text) > 1 && (last.value != "" || r.readLine(text).part == "") || !r.readLine(text).keyed
}

// mayBeWords reports whether the start of an answer to q may be the person's own words.
func mayBeWords(q *schema.Question, value string) bool {
	return shapes[q.Shape].takesProse || q.AllowOther || q.AllowEdit && strings.Contains(value, ":")
}

func indent(text string) int {
	blanks := text[:len(text)-len(strings.TrimLeft(text, " \t"))]
	return len(blanks) + strings.Count(blanks, "\t")
}

func dedent(text string) string {
	least := len(text)
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" {
			least = min(least, len(line)-len(strings.TrimLeft(line, " \t")))
		}
	}
	var dedented strings.Builder
	for line := range strings.Lines(text) {
		dedented.WriteString(line[min(least, len(strings.TrimSuffix(line, "\n"))):])
	}
	return dedented.String()
}

var (
	// "2. yes", "2) yes", "2。yes" and "4.1 fix", up to where the answer begins.
	listNumber = lazily(`^([#Qq]?\p{Nd}+)(?:[.)。．）]\s+()|）()|[。．]()\P{Nd})|^(\p{Nd}+\.\p{Nd}+)[.)]?\s+()`)
	clockTime  = lazily(`^\d\d?:[0-5]\d\b`)
)

// cutNumber splits a line that begins as one of a numbered list does.
func cutNumber(text string) (number, rest string, ok bool) {
	if first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, "#Qq")); !unicode.IsDigit(first) {
		return "", "", false
	}
	// Of the groups that took part, the first is the number and the second marks the rest.
	at := slices.DeleteFunc(listNumber().FindStringSubmatchIndex(text), func(at int) bool { return at < 0 })
	if at == nil || at[4] == len(text) {
		return "", "", false
	}
	return text[:at[3]], strings.TrimSpace(text[at[4]:]), true
}

func isNumbered(text string) bool {
	_, _, ok := cutNumber(text)
	return ok
}

func (r *reader) readLine(text string) line {
	l := line{text: strings.TrimSpace(text)}
	text = withoutBullet(text)
	l.value = text
	text, _ = unfence(text) // The instructions show a line between backticks.

	// An id may hold a separator, so the first few are tried in turn.
	const tries = 8
	for from, n := 0, 0; n < tries; n++ {
		skip := strings.IndexAny(text[from:], separators)
		if skip < 0 {
			break
		}
		at := from + skip
		from = at + 1
		if text[at] != ':' && text[at] != '=' {
			from = at + len("：")
		}
		key, value := strings.Trim(text[:at], " \t*`"), strings.TrimSpace(text[from:])
		if strings.HasPrefix(text, "**") {
			value = strings.TrimSpace(strings.TrimPrefix(value, "**"))
		}
		if t, ok := r.find(key, value); ok {
			return line{target: t, keyed: true, key: key, value: value, text: l.text}
		}
		if n == 0 && !strings.Contains(key, " ") {
			l.key = key
		}
	}
	if note, ok := r.lang.After("reply.note", text); ok {
		return line{note: true, value: note, text: l.text}
	}
	if key, value, ok := cutNumber(text); ok && r.numbersAreKeys {
		if t, ok := r.find(key, value); ok && (r.lone == nil || t.q == r.lone) {
			return line{target: t, keyed: true, key: key, value: value, text: l.text}
		}
	}
	return l
}

// find lets the items of a lone question go by their own keys and numbers.
func (r *reader) find(key, value string) (target, bool) {
	t, found := r.keys.find(key)
	q := r.lone
	if q == nil || !plain.AsksByItem(q) || t.part != "" {
		return t, found
	}
	numbered := place(key, schema.MaxOptions) >= 0
	if numbered && len(r.keys.questions) > 1 || found && !numbered {
		return t, found
	}
	// "1: fix" is the first item, and "1: fix, ignore" the whole question.
	if found && r.rulesOnAll(q, value) {
		return t, true
	}
	if item, ok := r.keys.item(q, key, true); ok {
		return target{q: q, part: item}, true
	}
	return t, found
}

func (r *reader) rulesOnAll(q *schema.Question, value string) bool {
	c := r.chooser(q)
	if _, ok := c.forAll(q, value); ok {
		return true
	}
	_, ok := c.answer(q, value).(schema.Object)
	return ok
}
