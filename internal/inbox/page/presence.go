package page

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// tabReturn is the time that a tab needs to reconnect, or to reload.
	tabReturn = 3 * time.Second
	// browserStart is the time that a browser is given before another is opened.
	browserStart = 15 * time.Second
)

// presence knows which tabs are connected.
type presence struct {
	mu       sync.Mutex
	tabs     []*tab
	tabLeft  time.Time
	browsing time.Time // when an asker was told to open the page
}

type tab struct {
	// away is set while the person would not learn of an arrival from this tab.
	away atomic.Bool
}

func (p *presence) addTab() *tab {
	p.mu.Lock()
	defer p.mu.Unlock()
	t := &tab{}
	p.tabs, p.browsing = append(p.tabs, t), time.Time{}
	return t
}

func (p *presence) removeTab(t *tab) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.tabs, p.tabLeft = slices.DeleteFunc(p.tabs, func(other *tab) bool { return other == t }), time.Now()
}

func (p *presence) hasTab() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.tabs) > 0
}

// watching reports whether a tab tells the person of arrivals, or may in a moment.
func (p *presence) watching() (now, soon bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.ContainsFunc(p.tabs, func(t *tab) bool { return !t.away.Load() }),
		time.Since(p.tabLeft) < tabReturn || time.Since(p.browsing) < browserStart
}

func (p *presence) noBrowser() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.browsing = time.Time{}
}

// sight first gives a tab that has just left the time to return.
func (p *presence) sight(ctx context.Context, intent Intent) Sight {
	p.mu.Lock()
	returned := p.tabLeft.Add(tabReturn)
	p.mu.Unlock()
	for time.Now().Before(returned) && !p.hasTab() && ctx.Err() == nil {
		time.Sleep(50 * time.Millisecond)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case len(p.tabs) > 0, intent == Browse && time.Since(p.browsing) < browserStart:
		return InSight
	case intent == Look, ctx.Err() != nil:
		return OutOfSight
	}
	p.browsing = time.Now()
	return OpenIt
}
