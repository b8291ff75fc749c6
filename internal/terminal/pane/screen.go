package pane

import (
	"context"
	"errors"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/askform/askform/internal/terminal/paint"
)

const (
	// lookEvery is how often the store is given the draft, and asked for news.
	lookEvery = 200 * time.Millisecond
	// The room is a little less than the terminal: a full last column would wrap on some,
	// and a full height would push the first line into the scrollback.
	spareColumns, spareRows = 1, 1
	leastWidth              = 20
)

// scene is what a screen shows.
type scene interface {
	resize(width, height int)
	// take is given each key and paste, and look is called every lookEvery. Either may end the
	// scene with an error, such as errDone.
	take(msg tea.Msg) (tea.Cmd, error)
	look() (tea.Cmd, error)
	view() ([]paint.Text, *tea.Position)
	// leave saves what is unsaved.
	leave() error
}

var errDone = errors.New("done")

// screen runs a scene below the prompt, and clears it away at the end.
type screen struct {
	scene
	size  tea.WindowSizeMsg
	sized bool
	end   error
}

type (
	lookMsg struct{}
	stopMsg struct{}
)

func (t inboxTerminal) run(ctx context.Context, shown scene) error {
	s := &screen{scene: shown}
	program := tea.NewProgram(s, tea.WithInput(t.In), tea.WithOutput(t.Out), tea.WithoutSignalHandler())
	defer context.AfterFunc(ctx, func() { program.Send(stopMsg{}) })()
	_, err := program.Run()
	if ctx.Err() != nil { // A terminal that has hung up cannot be restored, and need not be.
		err = nil
	}
	if !errors.Is(s.end, errDone) {
		err = errors.Join(s.end, err)
	}
	return errors.Join(err, shown.leave())
}

func nextLook() tea.Cmd {
	return tea.Tick(lookEvery, func(time.Time) tea.Msg { return lookMsg{} })
}

func (s *screen) Init() tea.Cmd {
	return nil
}

func (s *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	if s.end != nil {
		return s, nil
	}
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		before := s.size
		s.size = msg
		s.resize(max(leastWidth, msg.Width-spareColumns), msg.Height-spareRows)
		if !s.sized {
			s.sized = true
			return s.Update(lookMsg{})
		}
		if msg != before { // A terminal rewraps what it shows, so the old form cannot be found to be erased.
			cmd = tea.Sequence(tea.Raw(ansi.CursorHomePosition+ansi.EraseEntireScreen), tea.ClearScreen)
		}
	case lookMsg:
		cmd, s.end = s.look()
		cmd = tea.Batch(cmd, nextLook())
	case stopMsg:
		s.end = errDone
	case tea.KeyPressMsg, tea.PasteMsg:
		switch keyName(msg) {
		case "ctrl+c":
			s.end = errInterrupted
		case "ctrl+z":
			cmd = tea.Suspend
		default:
			if s.sized {
				cmd, s.end = s.take(msg)
			}
		}
	}
	if s.end != nil {
		return s, tea.Quit
	}
	return s, cmd
}

// keyName is "" for what is no key.
func keyName(msg tea.Msg) string {
	if key, ok := msg.(tea.KeyPressMsg); ok {
		return key.String()
	}
	return ""
}

func (s *screen) View() (view tea.View) {
	if !s.sized || s.end != nil {
		return view
	}
	lines, cursor := s.view()
	view.Content = paint.Join(lines)
	if cursor != nil {
		view.Cursor = tea.NewCursor(cursor.X, cursor.Y)
	}
	return view
}
