package inbox

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/netip"
	"strconv"
	"time"

	"github.com/askform/askform/internal/inbox/page"
	"github.com/askform/askform/internal/inbox/store"
)

// loopback returns an address as a browser would write it, or "" for any.
func loopback(addr string) (string, error) {
	if addr == "" {
		return "", nil
	}
	host, port, err := net.SplitHostPort(addr)
	if host == "localhost" {
		host = "127.0.0.1"
	}
	_, portErr := strconv.ParseUint(port, 10, 16)
	parsed, parseErr := netip.ParseAddrPort(net.JoinHostPort(host, port))
	switch {
	case err != nil || portErr != nil:
		return "", fmt.Errorf("address %q: give a host and a port up to 65535, such as 127.0.0.1:8765", addr)
	case parseErr != nil || !parsed.Addr().IsLoopback():
		return "", fmt.Errorf("address %q: the inbox listens on loopback only, such as 127.0.0.1:8765", addr)
	case parsed.Port() == 0:
		return "", nil
	}
	return netip.AddrPortFrom(parsed.Addr().Unmap(), parsed.Port()).String(), nil
}

var errServed = errors.New("the page is already being served")

// listen binds the address that is wanted, or else the page's own. If another
// program has taken that, the page moves.
func listen(ctx context.Context, st *store.Store, wanted string) (net.Listener, error) {
	for tries := 0; ; tries++ {
		place, err := st.Page()
		if err != nil {
			return nil, err
		}
		addr := wanted
		if addr == "" && (place.Address == "" || tries >= 3) {
			// Below the ports that systems hand out, so that it stays free, and above
			// those that browsers refuse.
			addr = "127.0.0.1:" + strconv.Itoa(11000+rand.N(20000))
		} else if addr == "" {
			addr = place.Address
		}

		listener, err := net.Listen("tcp", addr)
		if err == nil {
			moved := true
			if addr != place.Address {
				moved, err = st.MovePage(place.Address, addr)
			}
			if moved {
				return listener, nil
			}
			err = errors.Join(err, listener.Close())
			if err != nil {
				return nil, err
			}
			tries = -1 // Another process has just chosen an address.
			continue
		}
		if addr == place.Address {
			held, err := page.Hold(ctx, place, page.Stay)
			if err == nil {
				return nil, errors.Join(errServed, held.Close())
			}
			time.Sleep(100 * time.Millisecond) // Its server may be just starting or stopping.
		}
		if ctx.Err() != nil || wanted != "" && tries >= 3 || tries >= 50 {
			return nil, fmt.Errorf("the inbox's page cannot listen: %w", err)
		}
	}
}
