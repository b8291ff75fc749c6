package pane

import (
	"context"
	"errors"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/askform/askform/internal/terminal/face"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/validator"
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
	// take is given each key and paste, and look is called every lookEvery. Either may end the scene with an error, such as errDone.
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

func (d desk) run(ctx context.Context, shown scene) error {
	s := &screen{scene: shown}
	program := tea.NewProgram(s, tea.WithInput(d.In), tea.WithOutput(d.Out), tea.WithoutSignalHandler())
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
		if s.resize(max(leastWidth, msg.Width-spareColumns), msg.Height-spareRows); !s.sized {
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
	if view.Content = paint.Join(lines); cursor != nil {
		view.Cursor = tea.NewCursor(cursor.X, cursor.Y)
	}
	return view
}

// single is the scene of one request.
type single struct {
	*sitting
	face *face.Face
	keys []string
}

func (s *single) resize(width, height int) {
	if s.face != nil {
		s.face.Resize(width, height)
		return
	}
	keys := s.keys
	if keys == nil {
		keys = []string{s.lang.Say("terminal.key.cancel")}
	}
	s.face = face.New(s.form, s.held, face.Options{Message: s.Message, Lead: s.lead, Approval: s.IsApproval, Keys: keys, Machine: s.machine()}, width, height)
}

var errNotTaken = errors.New("the key means nothing in the form")

func (s *single) take(msg tea.Msg) (tea.Cmd, error) {
	if err := s.offer(msg); !errors.Is(err, errNotTaken) {
		return nil, err
	}
	return nil, nil
}

func (s *single) offer(msg tea.Msg) error {
	taken := s.face.Update(msg)
	if changed := s.face.TakeChange(); s.face.IsSent() {
		if refusal := s.deliver(s.face.Draft()); refusal != "" {
			s.face.Reopen(refusal)
			return nil
		}
		return errDone
	} else if changed {
		s.hold(s.face.Draft())
	}
	if !taken {
		return errNotTaken
	}
	return nil
}

func (s *single) look() (tea.Cmd, error) {
	switch newer, err := s.sync(); {
	case err != nil:
		s.face.Tell(s.lang.Say("terminal.not_saved", "reason", err.Error()))
	case s.Status != validator.Pending:
		return nil, errDone
	case newer:
		s.face.Show(s.held)
	}
	return nil, nil
}

func (s *single) view() ([]paint.Text, *tea.Position) {
	return s.face.View()
}

func (s *single) leave() error {
	return s.save()
}
