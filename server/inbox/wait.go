package inbox

import (
	"context"
	"encoding/json"
	"time"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/server/inbox/internal/request"
	"github.com/askform/askform/server/inbox/internal/store"
	"github.com/askform/askform/validator"
)

// wait reads the outcome from the store, and not from the page's server, which may die.
func (in *Inbox) wait(ctx context.Context, st *store.Store, id string) (validator.Result, error) {
	result, err := resultOf(st, id)
	if err != nil || result.Status != validator.Pending {
		return result, err
	}
	// However short the wait, the page is started and opened: the question stays open.
	attending, stop := context.WithCancel(in.life)
	defer stop()
	failed, err := in.attend(attending, st, id)

	ticker := time.NewTicker(100 * time.Millisecond)
	defer ticker.Stop()
	for err == nil && result.Status == validator.Pending && ctx.Err() == nil {
		select {
		case err = <-failed:
		case <-ctx.Done():
		case <-ticker.C:
		}
		// An answer that is in the store counts, whatever has become of the page.
		if now, readErr := resultOf(st, id); readErr != nil || now.Status != validator.Pending {
			result, err = now, readErr
		}
	}
	return result, err
}

func resultOf(st *store.Store, id string) (result validator.Result, err error) {
	summary, err := st.Summary(id)
	switch {
	case err != nil:
		return result, err
	case summary.Status == validator.Pending:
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
	err = json.Unmarshal([]byte(r.Result), &result)
	return result, err
}
