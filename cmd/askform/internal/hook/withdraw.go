package hook

import (
	"context"
	"errors"
	"time"

	"github.com/askform/askform/server/inbox"
)

// patience is the longest that a busy store may hold up the person's message or tool.
const patience = 3 * time.Second

// withdraw cancels the requests of the event's chat whose keys begin as prefix says.
func (c Claude) withdraw(data []byte, prefix func(event) string) error {
	e, err := parseEvent(data)
	if err != nil || e.isNotice() {
		return err
	}
	ctx, stop := context.WithTimeoutCause(context.Background(), patience, errors.New("nothing was withdrawn: the inbox's store is busy"))
	defer stop()
	_, err = within(ctx, func() (int, error) {
		in, err := inbox.New(c.Inbox)
		if err != nil {
			return 0, err
		}
		defer in.Close() //nolint:errcheck // Every write is already on the disk.
		return in.CancelChat(e.Chat, prefix(e))
	})
	return err
}
