package hook

import (
	"context"
	"errors"
	"time"

	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/internal/inbox/store"
)

// patience is the longest that a busy store may hold up the person's message or tool.
const patience = 3 * time.Second

var errBusy = errors.New("nothing was withdrawn: the inbox's store is busy")

// withdraw cancels the requests of the event's chat whose keys begin with prefix.
func (h Handler) withdraw(e event, prefix string, cause store.Cause) error {
	ctx, stop := context.WithTimeoutCause(context.Background(), patience, errBusy)
	defer stop()
	_, err := within(ctx, func() (int, error) {
		in, err := inbox.New(h.Inbox)
		if err != nil {
			return 0, err
		}
		defer in.Close() //nolint:errcheck // Every write is already on the disk.
		if e.Name == messageEvent {
			open, err := in.List() // With none, the message need not wait to be told from a scheduled one.
			if len(open) == 0 || e.isNotice() || e.isScheduled() {
				return 0, err
			}
		}
		return in.CancelChat(e.Chat, prefix, cause)
	})
	return err
}
