package page

import (
	"context"
	"sync"
	"time"
)

const (
	// tabReturn is the time that a tab needs to reconnect, or to reload.
	tabReturn = 3 * time.Second
	// browserStart is the time that a browser is given before another is opened.
	browserStart = 15 * time.Second
)

// presence knows which tabs and askers are connected.
type presence struct {
	mu       sync.Mutex
	tabs     int
	tabLeft  time.Time
	browsing time.Time // when an asker was told to open the page
	askers   map[string]int
}

func (p *presence) addTab() (remove func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.tabs, p.browsing = p.tabs+1, time.Time{}
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.tabs, p.tabLeft = p.tabs-1, time.Now()
	}
}

func (p *presence) addAsker(id string) (remove func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.askers[id]++
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.askers[id]--; p.askers[id] == 0 {
			delete(p.askers, id)
		}
	}
}

func (p *presence) hasTab() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.tabs > 0
}

func (p *presence) isAwaited(id string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.askers[id] > 0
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
	case p.tabs > 0, intent == Browse && time.Since(p.browsing) < browserStart:
		return InSight
	case intent == Look, ctx.Err() != nil:
		return OutOfSight
	}
	p.browsing = time.Now()
	return OpenIt
}
