package face

import (
	"slices"

	tea "charm.land/bubbletea/v2"
)

// Update takes a key or a paste. It reports false for a key that means nothing here.
func (f *Face) Update(msg tea.Msg) (taken bool) {
	if f.IsSent() {
		return true
	}
	f.notice = ""
	if f.takeForSearch(msg) {
		return true
	}
	switch msg := msg.(type) {
	case tea.PasteMsg:
		f.paste(msg.Content)
		taken = true
	case tea.KeyPressMsg:
		taken = f.press(msg)
	}
	f.layout()
	return taken
}

func (f *Face) press(key tea.KeyPressMsg) bool {
	before, s := f.run, f.focused()
	if key.Text == "" || f.IsWriting() {
		f.run = run{}
	}
	switch name := key.String(); {
	case name == "tab" && s.tab != nil && s.tab():
	case name == "tab":
		f.tab(1)
	case name == "shift+tab":
		f.tab(-1)
	case name == sourceKey && len(f.documents) > 0:
		f.toggleSource()
	case name == "pgdown":
		f.turn(max(1, f.rows()-1))
	case name == "pgup":
		f.turn(-max(1, f.rows()-1))
	case name == "ctrl+s", name == "ctrl+enter":
		f.submit()
	case name == "backspace" && before.typed != "" && !f.IsWriting():
		f.restore(before.before)
	case name == "enter" && (before.missed || before.refused): // What shows as picked is not what was typed.
		f.run = before
		f.moveText("")
		f.run = run{}
	case (name == "enter" || name == "space" && !f.IsWriting() && !f.run.hasShortcuts() && !f.run.refused) && !f.inView(s):
		f.approach(s)
	case s.key != nil && s.key(key):
	case s.field != nil && f.editField(s, key):
	case name == "enter":
		f.enter(s, key)
	case key.Text != "":
		f.character(s, key)
	default:
		return f.navigate(name)
	}
	return true
}

// approach stands in for a key that would act on what is out of view.
func (f *Face) approach(s *stop) {
	if s.top > f.offset {
		f.scrollBy(min(max(1, f.rows()-1), s.bottom-f.offset-f.rows()))
	} else {
		f.reveal()
	}
}

func (f *Face) enter(s *stop, key tea.KeyPressMsg) {
	switch {
	case key.IsRepeat: // A key held down would pick, then submit.
	case s.enter != nil:
		s.enter()
	default:
		f.proceed()
	}
}

func (f *Face) navigate(key string) bool {
	switch key {
	case "down", "right":
		f.move(1)
	case "up", "left":
		f.move(-1)
	case "home":
		f.turn(-len(f.page.lines))
	case "end":
		f.turn(len(f.page.lines))
	default:
		return false
	}
	return true
}

// tab goes to the next group, or the one before, and round from the last to the first.
func (f *Face) tab(by int) {
	var groups []group
	for _, s := range f.page.stops {
		groups = append(groups, s.group)
	}
	groups = slices.Compact(groups)
	next := groups[(slices.Index(groups, f.focus.group)+by+len(groups))%len(groups)]
	newQuestion := next.question != f.focus.question
	f.focusOn(f.page.landing(next).place)
	if newQuestion && by > 0 {
		f.revealQuestion()
	}
}

func (f *Face) focusOn(at place) {
	if at.group != f.focus.group {
		f.held = nil
	}
	if at != f.focus {
		f.leave()
		f.steered = false
	}
	f.focus = at
	f.layout()
	f.reveal()
}

// leave ends any editing, as the focus moves.
func (f *Face) leave() {
	if s := f.focused(); s != nil && s.field != nil && s.field.left != nil {
		s.field.left()
	}
	f.editor = nil
}
