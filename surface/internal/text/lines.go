package text

import (
	"regexp"
	"strings"
	"sync"

	"github.com/askform/askform/schema"
)

// line is a line of a reply, with the indented lines that continue it.
type line struct {
	target
	keyed bool // it begins with the key of a question or an item
	note  bool // it begins "note:"
	// runsOn marks what looks like a key, but may be part of the text above.
	runsOn bool
	key    string // as typed, if it has one, known or not
	value  string
	text   string // all of it
}

// readLines drops blank lines, except within a value.
func (r *reader) readLines(typed string) []line {
	var lines []line
	var more []string // what continues the last line
	finish := func() {
		if tail := strings.TrimRight(dedent(more), " \t\n"); tail != "" {
			last := &lines[len(lines)-1]
			last.value, last.text = strings.TrimSpace(last.value+"\n"+tail), last.text+"\n"+tail
		}
		more = nil
	}
	var answer line // the last with a key
	depth := 0
	for text := range strings.SplitSeq(typed, "\n") {
		blank := strings.TrimSpace(text) == ""
		if len(lines) > 0 && (blank || indent(text) > depth && r.continues(lines[len(lines)-1], text)) {
			more = append(more, text)
		} else if !blank {
			finish()
			l := r.readLine(text)
			if runsOn(answer, l) {
				l = line{runsOn: true, value: l.text, text: l.text}
			} else if l.keyed || l.note {
				answer = l
			}
			lines, depth = append(lines, l), indent(text)
		}
	}
	finish()
	return lines
}

// runsOn knows a list or a time under a written answer by its other style:
// "1. back up" or "1:30 am" below "2: Steps".
func runsOn(answer, l line) bool {
	if !l.keyed || answer.q == nil || answer.q.Shape != schema.ShapeText || !strings.HasPrefix(answer.text, answer.key+": ") {
		return false
	}
	return l.part == "" && listNumber().MatchString(l.text) || clockTime().MatchString(l.text)
}

// BeginsWithNumber reports whether a reply opens as "2: " does.
func BeginsWithNumber(typed string) bool {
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
	written := last.note || last.value == "" || last.q != nil && (last.q.Shape == schema.ShapeText || last.q.AllowOther || last.q.AllowEdit && strings.Contains(last.value, ":"))
	return written && indent(text) > 1 && (last.value != "" || r.readLine(text).part == "") || !r.readLine(text).keyed
}

func indent(text string) int {
	blanks := text[:len(text)-len(strings.TrimLeft(text, " \t"))]
	return len(blanks) + strings.Count(blanks, "\t")
}

func dedent(lines []string) string {
	least := -1
	for _, text := range lines {
		if n := len(text) - len(strings.TrimLeft(text, " \t")); n < len(text) && (least < 0 || n < least) {
			least = n
		}
	}
	for i, text := range lines {
		lines[i] = text[min(max(least, 0), len(text)):]
	}
	return strings.Join(lines, "\n")
}

var (
	// "2. yes", "2) yes" and "4.1 fix".
	listNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:(\d+)[.)]|(\d+\.\d+)[.)]?)\s+(.*)$`) })
	clockTime  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d\d?:[0-5]\d\b`) })
	// ", 2: " in the middle of a line.
	innerKey = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[,; ]\s*([^\s,;:]+):\s`) })
)

func (r *reader) readLine(text string) line {
	l := line{text: strings.TrimSpace(text)}
	text = withoutBullet(text)
	l.value = text

	// An id may hold a separator, so the first few are tried in turn.
	const tries = 8
	for from, n := 0, 0; n < tries; n++ {
		skip := strings.IndexAny(text[from:], ":=：")
		if skip < 0 {
			break
		}
		at := from + skip
		if from = at + 1; text[at] != ':' && text[at] != '=' {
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
	if note, ok := after("note", text); ok {
		return line{note: true, value: note, text: l.text}
	}
	if parts := listNumber().FindStringSubmatch(text); parts != nil && r.numbersAreKeys() {
		if t, ok := r.find(parts[1]+parts[2], parts[3]); ok && (r.lone == nil || t.q == r.lone) {
			return line{target: t, keyed: true, key: parts[1] + parts[2], value: parts[3], text: l.text}
		}
	}
	return l
}

// numbersAreKeys is false where "2." would be an option, or part of the answer.
func (r *reader) numbersAreKeys() bool {
	if r.lone == nil || r.lone.Shape == schema.ShapeRulings {
		return true
	}
	return !r.complete && !shapes[r.lone.Shape].takesList
}

// find lets the items of a lone question go by their own keys and numbers.
func (r *reader) find(key, value string) (target, bool) {
	t, found := r.keys.find(key)
	q := r.lone
	if q == nil || q.Shape != schema.ShapeRulings || t.part != "" {
		return t, found
	}
	numbered := place(key, schema.MaxOptions) >= 0
	if numbered && len(r.keys.questions) > 1 || found && !numbered {
		return t, found
	}
	// "1: fix" is the first item, and "1: fix, ignore" the whole question.
	if _, whole := Answer(q, value).(schema.Object); found && whole {
		return t, true
	}
	if item, ok := r.keys.item(q, key, true); ok {
		return target{q: q, part: item}, true
	}
	return t, found
}
