package face

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"github.com/askform/askform/internal/cells"
	"github.com/askform/askform/internal/digits"
	"github.com/askform/askform/internal/session"
)

// No key that is meant as text may pick or send, and no clock decides which it is. Outside a field, a
// number or y is a shortcut, and any other character shows that the person is writing. Then what the
// characters before it picked is taken back, and all of the text goes into the note.

// run is the characters typed outside a field, with no other key between them.
type run struct {
	typed  string
	before map[string]session.Entry
	// number is what the run ends in, and beforeNumber the entries before that.
	number       string
	beforeNumber map[string]session.Entry
	// missed says that the run's last number or y has picked nothing.
	missed bool
	// refused says that the run is a text that was not kept. The rest of it must pick nothing either.
	refused bool
}

// hasShortcuts reports whether the run has more than spaces.
func (r run) hasShortcuts() bool {
	return strings.TrimSpace(r.typed) != ""
}

// character takes a character that is typed outside a field.
func (f *Face) character(s *stop, key tea.KeyPressMsg) {
	if f.run.typed == "" {
		f.run.before = f.draft.Entries
	}
	text := key.Text
	hasOptions := f.page.first(func(other *stop) bool { return other.group == s.group && other.pick != nil }) != nil
	switch {
	case f.run.refused, text == " " && f.run.missed:
		f.write(text)
	case text == " ":
		separates := f.run.hasShortcuts() && s.numbered == nil // A place has only one digit.
		f.run.typed, f.run.number = f.run.typed+text, ""
		if !separates && s.space != nil {
			s.space()
		}
	case s.numbered != nil && digitOf(text) != "":
		f.run.typed += text
		number, _ := strconv.Atoi(digitOf(text))
		f.run.missed = f.run.missed || !s.numbered(number)
	case hasOptions && !f.opensBox(s, text) && (digitOf(text) != "" || strings.EqualFold(text, "y")):
		f.run.typed += text
		if !key.IsRepeat {
			f.shortcut(s.group, text)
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

// shortcut picks by a digit, or by y.
func (f *Face) shortcut(g group, key string) {
	find := func(wanted func(*stop) bool) *stop {
		return f.page.first(func(s *stop) bool { return s.group == g && s.pick != nil && wanted(s) })
	}
	begins := func(number string) bool {
		return find(func(s *stop) bool { return strings.HasPrefix(s.shortcut, number) }) != nil
	}
	q := f.questions[g.question]
	if g.row < len(q.Fields) {
		q = q.Fields[g.row]
	} else if column, _ := cellAt(q, g.row); column != nil {
		q = column
	}
	_, byLabel := session.Shortcuts(q)
	r, key := &f.run, cmp.Or(digitOf(key), "y")
	// 1 then 2 is option 12 if there is one, or if the options are numbers themselves. Otherwise it is 1, and then 2.
	mayGoOn := r.number != "" && r.number != "y" && key != "y"
	if r.missed || mayGoOn && (byLabel || begins(r.number+key)) {
		r.number += key
		f.restore(r.beforeNumber)
	} else {
		r.number, r.beforeNumber = key, f.draft.Entries
	}
	picked := find(func(s *stop) bool { return s.shortcut == r.number || s.recommended && r.number == "y" })
	r.missed = picked == nil
	if r.missed {
		return
	}
	f.focusOn(picked.place)
	picked.pick()
	// Only Other's number by itself leads straight into its box, and only where no secret may begin with it.
	isAlone := utf8.RuneCountInString(strings.TrimSpace(r.typed)) == len(r.number)
	if !isAlone || f.hasSecret() {
		f.focusOn(picked.place)
	}
}

// restore brings back earlier entries.
func (f *Face) restore(entries map[string]session.Entry) {
	f.draft.Entries, f.changed = entries, true
	f.layout()
}

// opensBox reports whether a text belongs in a box that the stop opens, such as Other's.
func (f *Face) opensBox(s *stop, text string) bool {
	inRun := f.run.hasShortcuts()
	// What might be a secret goes into no box but that of an option which was picked beforehand.
	maybeSecret := f.hasSecret() && (inRun || !s.picked)
	// Where Other is option 3, "13 days" has picked it only in passing.
	inSentence := inRun && (strings.HasSuffix(f.run.typed, " ") || text == "." || text == "," || text == ":")
	return s.write != nil && !maybeSecret && !inSentence
}

// paste is never a shortcut, so it leaves alone what the keys before it have picked.
func (f *Face) paste(text string) {
	s := f.focused()
	maybeSecret := f.hasSecret() && s.field == nil
	if s.pasteTable != nil && !maybeSecret {
		if table := cells.FromSpreadsheet(text); table != nil {
			f.run = run{}
			s.pasteTable(table)
			return
		}
	}
	if s.field != nil && s.field.pasted != nil {
		text = s.field.pasted(text)
	}
	if !f.IsWriting() && !f.opensBox(s, "") {
		if !f.run.missed {
			f.run = run{}
		}
		f.moveText(text)
	} else {
		f.write(text)
	}
	f.run = run{}
}

// write puts text where it belongs: in the field that has the focus, in one that the focused stop opens,
// or where stray text goes.
func (f *Face) write(text string) {
	switch s := f.focused(); {
	case s.paste != nil:
		s.paste(text)
	case s.field != nil:
		f.insert(text)
	case f.opensBox(s, text):
		f.run = run{}
		s.write()
		f.insert(text)
	default:
		f.moveText(text)
	}
}

// moveText takes back what the run has picked, and puts the run and the text into the note.
// In a form with a secret, they never go there.
func (f *Face) moveText(text string) {
	if f.run.typed != "" {
		f.restore(f.run.before)
	}
	text = strings.TrimLeft(f.run.typed, " ") + text
	f.run, f.held = run{}, nil
	if f.hasSecret() {
		f.run.refused = !f.divert(text)
		return
	}
	if strings.TrimRightFunc(f.draft.Note, unicode.IsSpace) == f.draft.Note && f.draft.Note != "" {
		text = "\n" + text
	}
	f.focusOn(f.notePlace())
	f.insert(text)
}
