package inbox

import (
	"context"
	"errors"
	"net"
	"time"

	"github.com/askform/askform/internal/inbox/page"
	"github.com/askform/askform/internal/inbox/store"
)

const (
	// claimLapse is how long one process has to start the server before another tries.
	claimLapse    = 3 * time.Second
	startPatience = 30 * time.Second
	longestTry    = 5 * time.Second
)

// Serve serves the page until ctx ends, or the page moves. If idle is not zero, it
// also ends after that long with no tab, no open request and no secret kept. It fails if another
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
	place, err := st.Page()
	if err == nil && in.options.Announce != nil {
		in.options.Announce(place.URL())
	}
	return in.serve(ctx, st, listener, idle)
}

func (in *Inbox) serve(ctx context.Context, st *store.Store, listener net.Listener, idle time.Duration) error {
	_ = st.EndClaim() // Failing that, it lapses.
	return page.Serve(ctx, st, listener, page.Options{Idle: idle, Notify: in.options.Notify})
}

// URL sees that the page is served, and returns its address. That holds the token:
// keep it from models.
func (in *Inbox) URL(ctx context.Context) (string, error) {
	_, place, err := in.served(ctx)
	if err != nil {
		return "", err
	}
	return place.URL(), nil
}

// Link is [Inbox.URL] for a browser's command line, which others on the machine can
// read: the address works once, within five minutes, and does not hold the token.
func (in *Inbox) Link(ctx context.Context) (string, error) {
	st, place, err := in.served(ctx)
	if err != nil {
		return "", err
	}
	return st.NewLink(place, time.Now())
}

func (in *Inbox) served(ctx context.Context) (*store.Store, store.Page, error) {
	st, err := in.open()
	if err != nil {
		return nil, store.Page{}, err
	}
	held, place, err := in.hold(ctx, st, in.options.Addr, page.Stay, nil)
	if err != nil {
		return nil, place, err
	}
	return st, place, held.Close()
}

// attend has the page served, announced and opened, and then calls settled. It calls
// that sooner if the server is silent for as long as patience. Until ctx ends it starts
// the server again whenever that dies, and it returns why it cannot go on.
func (in *Inbox) attend(ctx context.Context, st *store.Store, id string, patience time.Duration, settled func()) error {
	if in.options.Elsewhere != nil && in.intent() == page.Look {
		settled()
		return in.options.Elsewhere(ctx, id)
	}
	alarm := func() *time.Timer { return time.AfterFunc(patience, settled) }
	held, place, err := in.hold(ctx, st, in.options.Addr, in.intent(), alarm)
	if err != nil {
		return err
	}
	announce := func() {
		if in.options.Announce != nil {
			in.options.Announce(place.URL())
		}
	}
	announce()
	if in.intent() == page.Browse {
		inSight, err := in.browse(ctx, st, held, place)
		if err != nil {
			return errors.Join(err, held.Close())
		}
		if !inSight && in.options.Elsewhere != nil {
			settled()
			return errors.Join(held.Close(), in.options.Elsewhere(ctx, id))
		}
	}
	settled()
	for {
		held.Wait()
		before := place
		held, place, err = in.hold(ctx, st, "", page.Stay, nil)
		if err != nil {
			return err
		}
		if place.Token != before.Token {
			announce()
		}
	}
}

// hold connects to the page's server, at the address wanted if there is one, and
// starts it first if need be. An alarm, if given, runs during each try to connect.
func (in *Inbox) hold(
	ctx context.Context, st *store.Store, wanted string, intent page.Intent, alarm func() *time.Timer,
) (*page.Held, store.Page, error) {
	connect := func(place store.Page) (*page.Held, error) {
		if alarm != nil {
			defer alarm().Stop()
		}
		return page.Hold(ctx, place, intent)
	}
	for waited := time.Duration(0); ; {
		start := time.Now()
		place, err := st.Page()
		err = errors.Join(err, ctx.Err(), st.Check())
		if err != nil {
			return nil, place, err
		}
		if place.Address != "" && (wanted == "" || wanted == place.Address) {
			held, err := connect(place)
			if err == nil {
				return held, place, nil
			}
		}
		if waited > startPatience {
			return nil, place, errors.New("the inbox's page does not start; `askform inbox serve` shows why")
		}
		claimed, err := st.ClaimStart(claimLapse)
		if claimed {
			err = in.start(ctx, st, wanted)
			if err != nil {
				_ = st.EndClaim()
			}
		}
		if err != nil && !errors.Is(err, errServed) {
			return nil, place, err
		}
		select {
		case <-ctx.Done():
		case <-time.After(pace(st, 25*time.Millisecond+waited/10)):
		}
		waited += min(time.Since(start), longestTry) // Any more, and this process was not running.
	}
}

// start settles the address here, where a person can be told what is wrong with it.
func (in *Inbox) start(ctx context.Context, st *store.Store, wanted string) error {
	listener, err := listen(ctx, st, wanted)
	if err != nil {
		return err
	}
	if in.options.Start == nil {
		in.serving.Go(func() { _ = in.serve(in.life, st, listener, 0) }) // Its askers see it end, and find the cause.
		return nil
	}
	home, err := in.Home()
	err = errors.Join(err, listener.Close())
	if err != nil {
		return err
	}
	return in.options.Start(home)
}
