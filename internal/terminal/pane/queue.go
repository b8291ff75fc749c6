package pane

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/internal/inbox/request"
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/internal/words"
)

const (
	// askerStart is the time that an asker has between storing a question and waiting for it.
	askerStart = time.Second
	// An approval's time limit is worth a mention once it is this near.
	soon = 10 * time.Minute
)

// queue is the open requests.
type queue struct {
	inboxTerminal
	waiting []store.Summary
	askers  store.Askers
	// latest is the place of the last request that the person has been told of.
	latest int64
	// latestUse is the same for the calls that grants have allowed.
	latestUse int64
	// trouble is why askers cannot tell that the person is here, if they cannot.
	trouble atomic.Pointer[string]
}

// refresh returns the requests that have arrived since the last call, and those that have gone.
func (q *queue) refresh() (arrived, gone []store.Summary, err error) {
	waiting, askers, err := q.store.Waiting()
	err = cmp.Or(q.store.Check(), err)
	if err != nil {
		return nil, nil, err
	}
	for _, r := range q.waiting {
		if indexOf(waiting, r.ID) < 0 {
			gone = append(gone, r)
		}
	}
	for _, r := range waiting {
		if r.Place > q.latest {
			arrived, q.latest = append(arrived, r), r.Place
		}
	}
	q.waiting, q.askers = waiting, askers
	return arrived, gone, nil
}

// newUses gives a record of each call that a grant has allowed since it was last called.
func (q *queue) newUses(width int) (records []paint.Text) {
	uses, _ := q.store.UsesAfter(q.latestUse) // The next look tries again.
	for _, r := range uses {
		records = append(records, heading(q.lang, r, width)...)
		q.latestUse = r.Place
	}
	return records
}

func indexOf(requests []store.Summary, id string) int {
	return slices.IndexFunc(requests, func(r store.Summary) bool { return r.ID == id })
}

// row tells a request from the others, with what is urgent first.
func (q *queue) row(r store.Summary) paint.Text {
	return q.topic(r) + q.origin(r)
}

// rowWithin cuts a row to a width. Who asked stays in sight, however long the title or the command is.
func (q *queue) rowWithin(r store.Summary, width int) paint.Text {
	agent := paint.Plain(" · " + cmp.Or(r.Agent, q.lang.Say("inbox.unnamed")) + "…")
	return (q.topic(r).Cut(width-min(agent.Width(), width/2)) + q.origin(r)).Cut(width)
}

func (q *queue) topic(r store.Summary) paint.Text {
	row := paint.Plain(request.TitleFor(q.lang, r))
	if left := time.Until(time.UnixMilli(r.ExpiresAt)); r.ExpiresAt != 0 && left < soon {
		row += paint.Bad.Badge(q.lang.Say("terminal.left", "time", span(q.lang, left)))
	}
	age := time.Since(time.UnixMilli(r.AskedAt))
	if !q.askers.Await(r.ID) && age > askerStart {
		row += paint.Warn.Badge(q.lang.Say("inbox.unawaited"))
	}
	if r.IsApproval {
		row += " " + paint.Code.Of(request.Gist(r.Subject))
	}
	return row
}

func (q *queue) origin(r store.Summary) paint.Text {
	age := time.Since(time.UnixMilli(r.AskedAt))
	about := []string{cmp.Or(r.Agent, q.lang.Say("inbox.unnamed"))}
	if r.Project != "" && !strings.HasSuffix(r.Agent, r.Project) {
		about = append(about, r.Project)
	}
	return paint.Faint.Of(" · " + strings.Join(append(about, span(q.lang, age)), " · "))
}

// span gives a length of time in its largest unit.
func span(lang *words.Language, d time.Duration) string {
	switch {
	case d < time.Minute:
		return lang.Say("terminal.seconds", "n", count(max(d, 0), time.Second))
	case d < time.Hour:
		return lang.Say("terminal.minutes", "n", count(d, time.Minute))
	}
	return lang.Say("terminal.hours", "n", count(d, time.Hour))
}

func count(d, unit time.Duration) string {
	return strconv.Itoa(int(d / unit))
}

// attend stays connected to the page's server as a tab does, which is how askers learn that
// the person is watching. It returns the function that ends it.
func (q *queue) attend(ctx context.Context, in *inbox.Inbox) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var attendant sync.WaitGroup
	attendant.Go(func() {
		for ctx.Err() == nil {
			if err := q.connect(ctx, in); err != nil && ctx.Err() == nil {
				q.trouble.Store(new(q.lang.Say("terminal.unreachable", "reason", err.Error())))
			}
			select {
			case <-ctx.Done():
			case <-time.After(lookEvery):
			}
		}
	})
	return func() {
		cancel()
		attendant.Wait()
	}
}

// connect returns once the connection has ended. It fails only if the page cannot be served.
func (q *queue) connect(ctx context.Context, in *inbox.Inbox) error {
	url, err := in.URL(ctx)
	if err != nil {
		return err
	}
	socket, _, err := websocket.Dial(ctx, strings.Replace(url, "/?", "/events?", 1), nil)
	if err != nil {
		return nil // The error's text would show the token, and the next try starts a server.
	}
	defer socket.CloseNow() //nolint:errcheck // It has ended already.
	q.trouble.Store(nil)
	socket.SetReadLimit(-1)
	for err == nil {
		_, _, err = socket.Read(ctx) // The list comes from the store.
	}
	return nil
}
