package pane

import (
	"errors"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/terminal/face"
	"github.com/askform/askform/internal/terminal/paint"
)

// rowsPerListed is how many rows of the terminal buy one of the queue, above an open request.
const rowsPerListed = 10

// watcher is the scene of the inbox: the queue, and below it the request that is open.
type watcher struct {
	*queue
	width, height int
	// open is nil while the keys are the queue's, where chosen is the id of the row with the pointer.
	open   *requestScene
	chosen string
	// held keeps the next request from opening by itself.
	held bool
	// unreadable has the requests whose forms this release cannot open.
	unreadable map[string]bool

	// pressed says that a key has been pressed in the open request, and typing that the last key was text.
	pressed, typing bool
	// guarded says that Enter and Space may still be meant for what came before the open request.
	guarded bool
}

func (w *watcher) resize(width, height int) {
	w.width, w.height = width, height
	if w.open != nil {
		w.open.resize(width, height-len(w.header()))
	}
}

func (w *watcher) show(id string) tea.Cmd {
	s, err := w.inboxTerminal.open(id)
	if err != nil {
		if w.unreadable == nil {
			w.unreadable = map[string]bool{}
		}
		w.unreadable[id] = true
		return printed(paint.Bad.Of(w.lang.Say("inbox.cannot_show", "reason", err.Error())).Wrap(w.width))
	}
	w.open = &requestScene{openRequest: s, keys: []string{s.lang.Say("terminal.key.queue")}}
	w.chosen, w.held = id, false
	w.pressed = false
	w.resize(w.width, w.height)
	return nil
}

func printed(lines []paint.Text) tea.Cmd {
	return tea.Println(paint.Join(append(lines, "")))
}

// close puts the open request's record into the scrollback. One that has ended under
// the person's hands leaves them in the queue, where the rest of their sentence picks nothing.
func (w *watcher) close() (tea.Cmd, error) {
	s := w.open
	if err := s.reload(); err != nil {
		return nil, err
	}
	w.open, w.held = nil, s.FinishedBy != w.name && w.pressed
	w.guarded = true
	if at := indexOf(w.waiting, s.ID); at >= 0 {
		w.waiting = append(w.waiting[:at:at], w.waiting[at+1:]...)
	}
	return tea.Sequence(printed(s.record(w.width)), w.showNext()), nil
}

func (w *watcher) showNext() tea.Cmd {
	for _, r := range w.waiting {
		if w.open == nil && !w.held && !w.unreadable[r.ID] {
			return w.show(r.ID)
		}
	}
	return nil
}

func (w *watcher) look() (tea.Cmd, error) {
	var cmds []tea.Cmd
	if w.open != nil {
		if _, err := w.open.look(); err != nil {
			record, err := w.close()
			if err != nil {
				return nil, err
			}
			cmds = append(cmds, record)
		}
	}
	arrived, gone, err := w.refresh()
	if len(arrived) > 0 {
		cmds = append(cmds, tea.Raw("\a"))
	}
	for _, r := range gone { // An approval must not expire unseen.
		ended, err := w.store.Summary(r.ID)
		isOpen := w.open != nil && w.open.ID == r.ID
		if err == nil && ended.Cause == store.Expired && !isOpen {
			cmds = append(cmds, printed(heading(w.lang, ended, w.width)))
		}
	}
	if w.open == nil { // They would move a form under the person's eyes.
		if uses := w.newUses(w.width); uses != nil {
			cmds = append(cmds, printed(uses))
		}
	}
	w.held = w.held && (len(w.waiting) > 0 || w.typing)
	cmds = append(cmds, w.showNext())
	w.resize(w.width, w.height)
	return tea.Sequence(cmds...), err
}

func (w *watcher) take(msg tea.Msg) (tea.Cmd, error) {
	key := keyName(msg)
	press, _ := msg.(tea.KeyPressMsg)
	w.typing = press.Text != ""
	if w.open == nil {
		w.guarded = true
		return w.takeInQueue(key), nil
	}
	if w.guarded && (key == "enter" || key == "space" && !w.open.face.IsWriting()) {
		w.open.face.Tell(w.lang.Say("inbox.stray_key"))
		return nil, nil
	}
	w.pressed, w.guarded = true, false
	err := w.open.offer(msg)
	switch {
	case errors.Is(err, errDone):
		return w.close()
	case errors.Is(err, errNotTaken) && key == "esc":
		if err := w.open.save(); err != nil {
			w.open.face.Tell(w.lang.Say("terminal.not_saved", "reason", err.Error()))
		} else {
			w.open, w.held = nil, true
		}
	}
	return nil, nil
}

func (w *watcher) takeInQueue(key string) tea.Cmd {
	if len(w.waiting) == 0 {
		return nil
	}
	at, last := max(0, indexOf(w.waiting, w.chosen)), len(w.waiting)-1
	switch key {
	case "enter", "esc":
		return w.show(w.waiting[at].ID)
	case "up", "shift+tab":
		at--
	case "down", "tab":
		at++
	case "home":
		at = 0
	case "end":
		at = last
	}
	w.chosen = w.waiting[max(0, min(at, last))].ID
	return nil
}

// header is the count, and as much of the queue around the chosen row as there is room for.
func (w *watcher) header() []paint.Text {
	waiting := w.lang.Say("terminal.waiting", "n", strconv.Itoa(len(w.waiting)))
	title := paint.Bold.Of(w.lang.Say("inbox.title")) + paint.Accent.Badge(waiting)
	lines := []paint.Text{title.Cut(w.width)}
	if trouble := w.trouble.Load(); trouble != nil {
		lines = append(lines, paint.Bad.Of(*trouble).Cut(w.width))
	}
	room, pointer := w.height-len(lines)-2, paint.Chosen.Of("> ")
	if w.open != nil {
		room, pointer = w.height/rowsPerListed, paint.Accent.Of("• ")
	}
	at := max(0, indexOf(w.waiting, w.chosen))
	first := max(0, min(at-room/2, len(w.waiting)-room))
	for i := first; i < min(first+room, len(w.waiting)); i++ {
		margin := paint.Text("  ")
		if i == at {
			margin = pointer
		}
		lines = append(lines, margin+w.rowWithin(w.waiting[i], w.width-margin.Width()))
	}
	if w.open != nil {
		lines = append(lines, paint.Faint.Of(strings.Repeat("─", w.width)))
	}
	return lines
}

func (w *watcher) view() ([]paint.Text, *tea.Position) {
	lines := w.header()
	if w.open != nil {
		w.open.resize(w.width, w.height-len(lines))
		form, cursor := w.open.view()
		if cursor != nil {
			cursor.Y += len(lines)
		}
		return append(lines, form...), cursor
	}
	keys := []string{w.lang.Say("terminal.key.move"), w.lang.Say("terminal.key.open"), w.lang.Say("terminal.key.quit")}
	if len(w.waiting) == 0 {
		lines, keys = append(lines, paint.Plain(w.lang.Say("inbox.empty")).Wrap(w.width)...), keys[2:]
	}
	return append(lines, face.KeyLines(keys, w.width, 2)...), nil
}

func (w *watcher) leave() error {
	if w.open == nil {
		return nil
	}
	return w.open.save()
}
