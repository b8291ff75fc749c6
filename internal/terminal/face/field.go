package face

import (
	"strings"

	"charm.land/bubbles/v2/textarea"
	tea "charm.land/bubbletea/v2"

	"github.com/askform/askform/internal/printable"
	"github.com/askform/askform/internal/terminal/paint"
)

// field is a text that can be edited.
type field struct {
	text string
	set  func(string)
	// lines says how it takes a line break.
	lines lineBreaks
	// pasted, if set, gives what to insert for a paste.
	pasted func(string) string
	// left, if set, is called as the focus leaves.
	left func()
}

type lineBreaks int

const (
	oneLine   lineBreaks = iota // a pasted one is a space
	onRequest                   // Enter goes on, and Shift-Enter, Alt-Enter or Ctrl-J breaks the line
	onEnter
)

// editor is the one text area, which serves whichever field has the focus.
type editor struct {
	textarea.Model
	at   place
	text string // the field's, when the area last matched it
}

const (
	editorRows = 8
	// editorLines is where the text area would start to drop lines.
	editorLines = 10_000
	// tabSign stands for a tab in the text area, which would turn it into spaces.
	tabSign = "␉"
)

func newEditor(at place, text string, width int) *editor {
	e := &editor{Model: textarea.New(), at: at, text: text}
	e.Prompt, e.ShowLineNumbers, e.MaxWidth = "", false, 0
	e.DynamicHeight, e.MinHeight, e.MaxHeight, e.MaxContentHeight = true, 1, editorRows, 1<<30
	e.KeyMap.Paste.SetEnabled(false) // It would read the clipboard of this machine, which may not be the person's.
	e.SetStyles(textarea.Styles{})
	e.SetVirtualCursor(false)
	e.SetWidth(width)
	e.Focus()
	e.InsertString(forEditor(text))
	e.Model, _ = e.Update(nil) // It scrolls to its cursor.
	return e
}

func forEditor(text string) string {
	return strings.NewReplacer("\r\n", "\n", "\t", tabSign).Replace(text)
}

// addField draws a stop's field.
func (f *Face) addField(p *page, s *stop, text field) {
	s.field = &text
	width, bar := p.width-4, paint.Faint.Of("│ ")
	var lines []paint.Text
	if s.place == f.focus {
		if f.editor == nil || f.editor.at != s.place || f.editor.text != text.text {
			f.editor = newEditor(s.place, text.text, width)
		} else if f.editor.Width() != width {
			f.editor.SetWidth(width)
			f.editor.Model, _ = f.editor.Update(nil)
		}
		for line := range strings.Lines(printable.Replace(paint.Unstyled(f.editor.View()), func(rune) string { return "" })) {
			lines = append(lines, paint.Plain(strings.TrimRight(line, " \n")))
		}
		s.cursor, bar = f.editor.Cursor().Position, paint.Accent.Of("┃ ")
		s.cursor.X += 4
	} else {
		lines = paint.Plain(text.text).Wrap(width)
	}
	for i, line := range lines {
		lines[i] = bar + line
	}
	if s.keys == nil {
		s.keys = func() []string {
			if text.lines == onEnter {
				return []string{f.Say("terminal.key.tab"), f.Say("terminal.key.send"), f.Say("terminal.key.line")}
			}
			return []string{f.enterKey(), f.Say("terminal.key.tab")}
		}
	}
	p.addStop(s, paint.Hang(f.pointer(s.place), lines)...)
}

// editField gives a key to the field, unless it is one that leaves the field.
func (f *Face) editField(s *stop, key tea.KeyPressMsg) bool {
	e := f.editor
	line := e.LineInfo()
	switch name := key.String(); {
	case name == "shift+enter", name == "alt+enter", name == "ctrl+j", name == "enter" && s.field.lines == onEnter:
		if s.field.lines != oneLine {
			f.insert("\n")
		}
	case name == "enter", name == "esc",
		name == "up" && (e.Line() == 0 && line.RowOffset == 0 || !f.inView(s)),
		name == "down" && (e.Line() == e.LineCount()-1 && line.RowOffset == line.Height-1 || !f.inView(s)):
		return false
	case key.Text != "":
		f.insert(key.Text)
	default:
		f.change(key)
	}
	return true
}

// insert types a text into the field that has the focus.
func (f *Face) insert(text string) {
	text = strings.ReplaceAll(forEditor(text), "\r", "\n")
	if f.focused().field.lines == oneLine {
		text = strings.ReplaceAll(strings.Trim(text, "\n"), "\n", " ")
	}
	if f.editor.LineCount()+strings.Count(text, "\n") > editorLines {
		f.notice = f.Say("terminal.too_long")
		return
	}
	f.change(tea.PasteMsg{Content: text})
}

// change leaves the entry exactly as it is unless the text area changes, since that drops control characters.
func (f *Face) change(msg tea.Msg) {
	e := f.editor
	before := e.Value()
	e.Model, _ = e.Update(msg)
	if e.Value() != before {
		e.text = strings.ReplaceAll(e.Value(), tabSign, "\t")
		f.focused().field.set(e.text)
	}
	f.layout()
	f.reveal()
}
