package face

import (
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"github.com/askform/askform/internal/digits"
	"github.com/askform/askform/internal/session"
)

// No key that is meant as text may pick or send. Outside a field, a number or y is a
// shortcut, and any other character shows that the person is writing. Then what the
// first keys picked is taken back, and all of the text goes into the note.

const (
	// Keys that follow each other within runPause belong together.
	runPause = time.Second
	// A key that follows Other's number within wordGap may be part of the same word.
	wordGap = 400 * time.Millisecond
)

// run is the characters typed outside a field since the last pause.
type run struct {
	typed  string
	at     time.Time
	before map[string]session.Entry
	// number is what the run ends in, and beforeNumber the entries before that.
	number       string
	beforeNumber map[string]session.Entry
	// missed says that the run's last number or y has picked nothing.
	missed bool
}

func (f *Face) character(s *stop, key tea.KeyPressMsg, now time.Time) {
	if f.run.typed == "" {
		f.run.before = f.draft.Entries
	}
	f.run.at = now
	hasShortcuts := f.page.first(func(other *stop) bool { return other.group == s.group && other.pick != nil }) != nil
	switch text := key.Text; {
	case text == " " && f.run.typed != "": // Within a run it only separates.
		f.run.typed, f.run.number = f.run.typed+text, ""
	case text == " ":
		if s.space != nil {
			s.space()
		}
	case s.numbered != nil && digitOf(text) != "":
		f.run.typed += text
		number, _ := strconv.Atoi(digitOf(text))
		s.numbered(number)
	case s.write == nil && hasShortcuts && (digitOf(text) != "" || strings.EqualFold(text, "y")):
		if f.run.typed += text; !key.IsRepeat {
			f.shortcut(s.group, digitOf(text))
		}
	default:
		f.write(text)
	}
}

// digitOf gives a digit of any script in ASCII, and "" for any other text.
func digitOf(text string) string {
	if r, size := utf8.DecodeRuneInString(text); size == len(text) && digits.Value(r) >= 0 {
		return strconv.Itoa(digits.Value(r))
	}
	return ""
}

// shortcut picks by a digit, or by y for "".
func (f *Face) shortcut(g group, digit string) {
	find := func(wanted func(*stop) bool) *stop {
		return f.page.first(func(s *stop) bool { return s.group == g && s.pick != nil && wanted(s) })
	}
	begins := func(number string) bool {
		return find(func(s *stop) bool { return strings.HasPrefix(s.shortcut, number) }) != nil
	}
	// 1 then 2 is option 12 if there is one, or if the options are numbers themselves. Otherwise it is 1, and then 2.
	r := &f.run
	q := f.questions[g.question]
	if g.row < len(q.Fields) {
		q = q.Fields[g.row]
	}
	_, byLabel := session.Shortcuts(q)
	if digit != "" && r.number != "" && (r.missed || byLabel || begins(r.number+digit)) {
		r.number += digit
		f.restore(r.beforeNumber)
	} else {
		r.number, r.beforeNumber = digit, f.draft.Entries
	}
	picked := find(func(s *stop) bool { return digit == "" && s.recommended || digit != "" && s.shortcut == r.number })
	if r.missed = picked == nil; picked != nil {
		f.focusOn(picked.place)
		picked.pick()
	}
}

func (f *Face) restore(entries map[string]session.Entry) {
	f.draft.Entries, f.changed = entries, true
	f.layout()
}

// write puts text where it belongs: in the field that has the focus, in one that the focused stop opens,
// in a secret that is still empty, or in the note.
func (f *Face) write(text string) {
	switch s := f.focused(); {
	case s.paste != nil:
		s.paste(text)
		return
	case s.field != nil:
	case s.write != nil:
		s.write()
	default:
		if f.run.typed != "" {
			f.restore(f.run.before)
		}
		if text = f.run.typed + text; f.writeSecret(text) {
			return
		}
		if strings.TrimRightFunc(f.draft.Note, unicode.IsSpace) == f.draft.Note && f.draft.Note != "" {
			text = "\n" + text
		}
		f.focusOn(f.notePlace())
	}
	f.run = run{}
	f.insert(text)
}

// firstWord gives the number that has just opened a field, if a key goes on from it as
// "30 days" and "3 times" do where Other is option 3.
func (f *Face) firstWord(key string, now time.Time) string {
	if f.run.number != "" && now.Sub(f.run.at) < wordGap && (digitOf(key) != "" || strings.ContainsAny(key, " .,:-")) {
		return f.run.number
	}
	return ""
}
