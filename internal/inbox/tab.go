package inbox

import (
	"context"
	"errors"
	"time"

	"github.com/askform/askform/internal/inbox/page"
	"github.com/askform/askform/internal/inbox/store"
)

// Show has the page served, and opened unless a tab is open. It reports whether the
// person would see a request: a tab is there, or a browser has started.
func (in *Inbox) Show(ctx context.Context) (bool, error) {
	st, err := in.open()
	if err != nil {
		return false, err
	}
	held, place, err := in.hold(ctx, st, in.options.Addr, in.intent(), nil)
	if err != nil {
		return false, err
	}
	inSight, err := in.browse(ctx, st, held, place)
	return inSight, errors.Join(err, held.Close())
}

// HasTab reports whether the page is open in a browser now. It starts no server, and a page that
// cannot be reached has no tab.
func (in *Inbox) HasTab(ctx context.Context) bool {
	st, err := in.open()
	if err != nil {
		return false
	}
	place, err := st.Page()
	if err != nil || place.Address == "" {
		return false
	}
	ctx, stop := context.WithTimeout(ctx, longestTry)
	defer stop()
	held, err := page.Hold(ctx, place, page.Look)
	if err != nil {
		return false
	}
	defer held.Close() //nolint:errcheck // It is only read.
	return held.Sight() == page.InSight
}

// SetNotifications turns [Options].Notify on or off, for every process of this store.
func (in *Inbox) SetNotifications(on bool) error {
	st, err := in.open()
	if err != nil {
		return err
	}
	return st.SetNotifies(on)
}

// intent is what an asker with these options tells the page's server.
func (in *Inbox) intent() page.Intent {
	if in.options.Open == nil {
		return page.Look
	}
	return page.Browse
}

// browse opens the page if the server says so, and reports whether it is in sight.
func (in *Inbox) browse(ctx context.Context, st *store.Store, held *page.Held, place store.Page) (bool, error) {
	sight := held.Sight()
	if sight != page.OpenIt {
		return sight == page.InSight, nil
	}
	link, err := st.NewLink(place, time.Now())
	if err != nil {
		return false, err
	}
	started := in.options.Open(link)
	if started {
		return true, nil
	}
	// Otherwise the next asker would count on this browser.
	told, err := page.Hold(ctx, place, page.NoBrowser)
	if err == nil {
		_ = told.Close()
	}
	return false, nil
}
