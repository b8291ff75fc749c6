package inbox

import (
	"context"
	"encoding/json"
	"sync"
	"sync/atomic"
	"time"

	"github.com/askform/askform/internal/inbox/request"
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// wait reads the outcome from the store, and not from the page's server, which may die
// or hang. However short the wait, the page is started and opened, unless its server
// is silent for as long as patience, or has not started in five times that.
func (in *Inbox) wait(
	ctx context.Context, st *store.Store, id string, patience time.Duration,
) (validator.Result, error) {
	result, err := resultOf(st, id)
	if err != nil || result.Status != validator.Pending {
		return result, err
	}
	attending, stop := context.WithCancel(in.life)
	var attendant sync.WaitGroup
	defer attendant.Wait()
	defer stop()
	var settled atomic.Bool
	failed := make(chan error, 1)
	settle := func() { settled.Store(true) }
	defer time.AfterFunc(5*patience, settle).Stop()
	attendant.Go(func() { failed <- in.attend(attending, st, id, patience, settle) })

	var pause time.Duration
	ended := ctx.Done()
	timeIsUp := func() bool { return ctx.Err() != nil && settled.Load() }
	for looks := 0; err == nil && result.Status == validator.Pending && !timeIsUp(); looks++ {
		if looks%10 == 0 {
			pause = pace(st, 100*time.Millisecond)
		}
		select {
		case err = <-failed:
		case <-ended:
			ended = nil
		case <-time.After(pause):
		}
		// An answer that is in the store counts, whatever has become of the page.
		now, readErr := resultOf(st, id)
		if readErr != nil || now.Status != validator.Pending {
			result, err = now, readErr
		}
	}
	return result, err
}

// pace is the pause between an asker's looks at the store. It grows with the queue,
// or a crowd of askers would leave no processor for the server that they wait for.
func pace(st *store.Store, least time.Duration) time.Duration {
	const perRequest, most = 5 * time.Millisecond, time.Second
	open, _ := st.CountOpen() // The look itself reports a failure.
	return min(max(least, time.Duration(open)*perRequest), most)
}

// resultOf is for the request's asker, and records that it has had the answer.
func resultOf(st *store.Store, id string) (result validator.Result, err error) {
	status, err := st.Status(id)
	switch {
	case err != nil:
		return result, err
	case status == validator.Pending:
		return validator.Result{Status: validator.Pending, RequestID: id}, nil
	}
	r, err := st.Request(id)
	if err != nil {
		return result, err
	}
	if r.Status == validator.Cancelled { // The draft is no answer, but earlier replies are kept.
		form, err := request.Form(r)
		if err != nil {
			return result, err
		}
		return form.Judge(schema.Reply{Action: schema.Cancel}), nil
	}
	if !r.Collected {
		_ = st.MarkCollected(id) // The answer matters more than the mark.
	}
	err = json.Unmarshal([]byte(r.Result), &result)
	return result, err
}
