package pane

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/terminal/paint"
)

// Lines that follow each other within pasteGap were pasted, and are one reply.
const pasteGap = 30 * time.Millisecond

// lineMode talks to a terminal that cannot redraw, or to a screen reader: it prints, and reads whole lines.
type lineMode struct {
	inboxTerminal
	typed <-chan string
	// meanwhile is called every lookEvery while a reply is awaited. An error ends the wait.
	meanwhile func() error
}

func newLineMode(t inboxTerminal) *lineMode {
	typed := make(chan string)
	go func() {
		defer close(typed)
		reader := bufio.NewReader(t.In)
		for {
			line, err := reader.ReadString('\n')
			if err != nil {
				return
			}
			typed <- strings.TrimRight(line, "\r\n")
		}
	}()
	return &lineMode{inboxTerminal: t, typed: typed, meanwhile: func() error { return nil }}
}

func (l *lineMode) say(texts ...string) {
	for _, text := range texts {
		if text != "" {
			l.print([]paint.Text{paint.Plain(text)})
		}
	}
}

// read gives a line, or all the lines of a paste. Ctrl-D is errInterrupted, and the end of ctx errDone.
func (l *lineMode) read(ctx context.Context) (string, error) {
	_, _ = io.WriteString(l.Out, "> ") // Reading fails too.
	var reply []string
	for wait := lookEvery; ; {
		select {
		case <-ctx.Done():
			return "", errDone
		case line, ok := <-l.typed:
			if !ok {
				return "", errInterrupted
			}
			reply, wait = append(reply, line), pasteGap
		case <-time.After(wait):
			if reply != nil {
				return strings.Join(reply, "\n"), nil
			}
			if err := l.meanwhile(); err != nil {
				return "", err
			}
		}
	}
}

// watch asks each request in turn. Where several wait, the person says which is next.
func (l *lineMode) watch(ctx context.Context, q *queue) error {
	announce := func() error {
		arrived, _, err := q.refresh()
		for _, r := range arrived {
			_, _ = io.WriteString(l.Out, "\a\n")
			l.print([]paint.Text{q.row(r)})
		}
		return err
	}
	l.say(l.lang.Say("inbox.title"))
	for {
		l.meanwhile = announce
		next, err := l.choose(ctx, q)
		if err == nil {
			err = l.askInQueue(ctx, next.ID)
		}
		if ctx.Err() != nil {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func (l *lineMode) askInQueue(ctx context.Context, id string) error {
	o, err := l.open(id)
	if err != nil {
		l.say(l.lang.Say("inbox.cannot_show", "reason", err.Error()))
		_, err = l.read(ctx)
		return err
	}
	err = errors.Join(l.ask(ctx, o), o.reload())
	l.print(o.record(l.Width()))
	return err
}

func (l *lineMode) choose(ctx context.Context, q *queue) (store.Summary, error) {
	for told := false; ; told = true {
		if err := l.meanwhile(); err != nil {
			return store.Summary{}, err
		}
		if len(q.waiting) > 0 {
			break
		} else if !told {
			l.say(l.lang.Say("inbox.empty"))
		}
		if uses := q.newUses(l.Width()); uses != nil {
			l.print(uses)
		}
		select {
		case <-ctx.Done():
			return store.Summary{}, errDone
		case _, ok := <-l.typed: // It answers nothing.
			if !ok {
				return store.Summary{}, errInterrupted
			}
		case <-time.After(lookEvery):
		}
	}
	listed := q.waiting
	for len(listed) > 1 {
		for i, r := range listed {
			l.print([]paint.Text{paint.Plain(strconv.Itoa(i+1)+". ") + q.row(r)})
		}
		l.say(l.lang.Say("terminal.lines.pick"))
		reply, err := l.read(ctx)
		if err != nil {
			return store.Summary{}, err
		}
		if n, err := strconv.Atoi(strings.TrimSpace(reply)); err == nil && n >= 1 && n <= len(listed) {
			return listed[n-1], nil
		}
	}
	return listed[0], nil
}
