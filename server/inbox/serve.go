package inbox

import (
	"context"
	"errors"
	"net"
	"time"

	"github.com/askform/askform/server/inbox/internal/page"
	"github.com/askform/askform/server/inbox/internal/store"
)

const (
	// claimLapse is how long one process has to start the server before another tries.
	claimLapse    = 3 * time.Second
	startPatience = 30 * time.Second
)

// Serve serves the page until ctx ends, or the page moves. If idle is not zero, it
// also ends after that long with no tab and no open request. It fails if another
// process is serving the page.
func (in *Inbox) Serve(ctx context.Context, idle time.Duration) error {
	st, err := in.open()
	if err != nil {
		return err
	}
	listener, err := listen(ctx, st, in.options.Addr)
	if err != nil {
		return err
	}
	if place, err := st.Page(); err == nil && in.options.Announce != nil {
		in.options.Announce(place.URL())
	}
	return serve(ctx, st, listener, idle)
}

func serve(ctx context.Context, st *store.Store, listener net.Listener, idle time.Duration) error {
	_ = st.EndClaim() // Failing that, it lapses.
	return page.Serve(ctx, st, listener, idle)
}

// URL sees that the page is served, and returns its address. That holds the token:
// keep it from models.
func (in *Inbox) URL(ctx context.Context) (string, error) {
	st, err := in.open()
	if err != nil {
		return "", err
	}
	held, place, err := in.hold(ctx, st, "", in.options.Addr, page.Stay)
	if err != nil {
		return "", err
	}
	return place.URL(), held.Close()
}

// attend has the page served, announced and opened for a request. Until ctx ends it
// starts the server again whenever that dies, and reports on failed if it cannot.
func (in *Inbox) attend(ctx context.Context, st *store.Store, id string) (failed <-chan error, err error) {
	held, place, err := in.hold(ctx, st, id, in.options.Addr, in.intent())
	if err != nil {
		return nil, err
	}
	announce := func() {
		if in.options.Announce != nil {
			in.options.Announce(place.URL())
		}
	}
	announce()
	if in.intent() == page.Browse {
		in.browse(ctx, held, place)
	}
	errs := make(chan error, 1)
	go func() {
		for {
			held.Wait()
			before := place
			var err error
			if held, place, err = in.hold(ctx, st, id, "", page.Stay); err != nil {
				errs <- err
				return
			}
			if place.Token != before.Token {
				announce()
			}
		}
	}()
	return errs, nil
}

// hold connects to the page's server, at the address wanted if there is one, and
// starts it first if need be.
func (in *Inbox) hold(ctx context.Context, st *store.Store, id, wanted string, intent page.Intent) (*page.Held, store.Page, error) {
	for start := time.Now(); ; time.Sleep(25 * time.Millisecond) {
		place, err := st.Page()
		if err = errors.Join(err, ctx.Err(), st.Check()); err != nil {
			return nil, place, err
		}
		if place.Address != "" && (wanted == "" || wanted == place.Address) {
			if held, err := page.Hold(ctx, place, id, intent); err == nil {
				return held, place, nil
			}
		}
		if time.Since(start) > startPatience {
			return nil, place, errors.New("the inbox's page does not start; `askform inbox serve` shows why")
		}
		claimed, err := st.ClaimStart(claimLapse)
		if claimed {
			if err = in.start(ctx, st, wanted); err != nil {
				_ = st.EndClaim()
			}
		}
		if err != nil && !errors.Is(err, errServed) {
			return nil, place, err
		}
	}
}

// start settles the address here, where a person can be told what is wrong with it.
func (in *Inbox) start(ctx context.Context, st *store.Store, wanted string) error {
	listener, err := listen(ctx, st, wanted)
	if err != nil {
		return err
	}
	if in.options.Start == nil {
		in.serving.Go(func() { _ = serve(in.life, st, listener, 0) }) // Its askers see it end, and find the cause.
		return nil
	}
	home, err := in.home()
	if err = errors.Join(err, listener.Close()); err != nil {
		return err
	}
	return in.options.Start(home)
}
