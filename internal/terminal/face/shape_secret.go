package face

import (
	"slices"
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeSecret] = shape{draw: question.secret}
}

// secret is a field that shows a dot for each character, and is edited only at its end.
func (v question) secret(p *page) {
	typed, at := v.secrets[v.index], v.fieldPlace()
	set := func(text string) {
		v.run, v.secrets[v.index] = run{}, text
		if v.entry(v.group()).Path != "" {
			v.edit(v.group(), func(e *session.Entry) { e.Path = "" })
		}
	}
	s := &stop{place: at, keys: func() []string { return []string{v.enterKey(), v.Say("terminal.key.tab")} }}
	s.paste = func(text string) { set(typed + pastedSecret(text)) }
	s.key = func(key tea.KeyPressMsg) bool {
		_, last := utf8.DecodeLastRuneInString(typed)
		switch {
		case key.Text != "":
			set(typed + key.Text)
		case key.Code == tea.KeyBackspace:
			set(typed[:len(typed)-last])
		case key.String() == "ctrl+u", key.String() == "ctrl+w":
			set("")
		default:
			return false
		}
		return true
	}
	mask, bar := strings.Repeat("•", min(utf8.RuneCountInString(typed), p.width-5)), paint.Faint.Of("│ ")
	if v.entry(v.group()).Path != "" {
		mask = v.Say("secret.hidden")
	}
	if at == v.focus {
		bar = paint.Accent.Of("┃ ")
	}
	line := v.pointer(at) + bar + paint.Plain(mask)
	s.cursor.X = line.Width()
	p.addStop(s, line)
	p.say(paint.Faint.Of(v.Say("secret.kept")))
}

// pastedSecret gives a paste's lines their ends back, which a terminal sends as returns. A break that
// ends a lone line has only come along with it. Several lines, such as a private key, stay whole.
func pastedSecret(text string) string {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	if line := strings.TrimRight(text, "\n"); !strings.Contains(line, "\n") {
		return line
	}
	return text
}

func (f *Face) hasSecret() bool {
	return HasSecret(f.questions)
}

// HasSecret reports whether any of the questions, shown or not, asks for a secret.
func HasSecret(questions []*schema.Question) bool {
	return slices.ContainsFunc(questions, (*schema.Question).IsSecret)
}

// divert takes stray text, which may be a secret, in place of the note, which is shown and stored. It goes into
// an empty secret, or nowhere: added to one that is masked, it would spoil that unseen. It reports which.
func (f *Face) divert(text string) (kept bool) {
	s := f.page.first(func(s *stop) bool {
		return s.paste != nil && f.secrets[s.question] == "" && f.entry(s.group).Path == ""
	})
	if s == nil {
		f.notice = f.Say("script.secret.stray")
		return false
	}
	f.focusOn(s.place)
	f.focused().paste(text)
	return true
}

// judge gives the verdict on the draft, in which a secret that is typed and good counts as saved.
func (f *Face) judge() {
	draft, hints := f.draft.Draft, map[int]string{}
	for i, typed := range f.secrets {
		if strings.TrimSpace(typed) != "" {
			draft.Entries = copyOf(draft.Entries)
			draft.Entries[f.questions[i].ID] = session.Entry{Path: "to be saved"}
			_, hints[i] = session.Alone(f.questions[i], typed)
		}
	}
	f.verdict = session.Judge(f.form, draft)
	for i, hint := range hints {
		if standing := &f.verdict.Standings[i]; !standing.Hidden {
			f.verdict.Postback = ""
			if hint != "" {
				standing.Hints = []string{hint}
			}
		}
	}
}

// saveSecrets saves those that are to be sent, and reports whether all could be.
func (f *Face) saveSecrets() bool {
	for i, typed := range f.secrets {
		if f.verdict.Standings[i].Hidden || strings.TrimSpace(typed) == "" {
			continue
		}
		path, err := f.LocalFiles.KeepSecret(f.questions[i], typed)
		if err != nil {
			f.notice = f.Say("script.secret.not_kept", "reason", err.Error())
			return false
		}
		f.edit(group{question: i}, func(e *session.Entry) { e.Path = path })
		delete(f.secrets, i)
	}
	f.judge()
	return true
}
