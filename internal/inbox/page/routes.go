package page

import (
	"encoding/json"
	"errors"
	"net/http"

	"github.com/askform/askform/internal/inbox/request"
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/inbox/uploads"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
	"github.com/askform/askform/web"
)

// maxBody has room for a reply at the limit, and the draft that repeats it, both escaped.
const maxBody = 8 * schema.MaxBytes

// posted is the body of a call about one request.
type posted struct {
	ID, Tab      string
	Draft, Reply string
}

// readerOf gives the language of the browser, which the page's own words follow.
func readerOf(r *http.Request) *words.Language {
	return words.Preferred(r.Header.Get("Accept-Language"))
}

// refusal is a call that is understood and turned down. Its text is for the person.
type refusal struct {
	status int
	text   string
}

func (r refusal) Error() string { return r.text }

// aboutRequest is a route for the request that the body names.
func (s *server) aboutRequest(handle func(*words.Language, store.Request, posted) (any, error)) http.Handler {
	return route(func(lang *words.Language, body posted) (any, error) {
		stored, err := s.request(lang, body.ID)
		if err != nil {
			return nil, err
		}
		return handle(lang, stored, body)
	})
}

func (s *server) request(lang *words.Language, id string) (store.Request, error) {
	stored, err := s.store.Request(id)
	if errors.Is(err, store.ErrNotFound) {
		err = refusal{http.StatusNotFound, lang.Say("refusal.gone")}
	}
	return stored, err
}

func route[Body any](handle func(*words.Language, Body) (any, error)) http.Handler {
	return responding(func(w http.ResponseWriter, r *http.Request) (any, error) {
		var body Body
		lang := readerOf(r)
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxBody)).Decode(&body); err != nil {
			return nil, refusal{http.StatusUnprocessableEntity, lang.Say("refusal.unreadable", "reason", err.Error())}
		}
		return handle(lang, body)
	})
}

// responding writes what run gives, or its error, as JSON.
func responding(run func(http.ResponseWriter, *http.Request) (any, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		value, err := run(w, r)
		w.Header().Set("Content-Type", "application/json")
		if err != nil {
			status := http.StatusInternalServerError
			if refused, ok := errors.AsType[refusal](err); ok {
				status = refused.status
			} else if _, ok := errors.AsType[uploads.Refused](err); ok {
				status = http.StatusUnprocessableEntity
			}
			w.WriteHeader(status)
			value = map[string]string{"error": err.Error()}
		}
		_, _ = w.Write(toolcall.JSON(value)) // A tab that gets no reply tries again.
	})
}

type view struct {
	HTML     string           `json:"html"`
	Status   validator.Status `json:"status"`
	Draft    string           `json:"draft"`
	Result   string           `json:"result"`
	Approval *request.Call    `json:"approval"`
	// Message and Description are for a record, whose form no longer shows them.
	Message     string `json:"message"`
	Description string `json:"description"`
	// Context has the ids of the reviews whose diffs can show more of their files.
	Context []string `json:"context"`
}

func (s *server) view(lang *words.Language, r store.Request, _ posted) (any, error) {
	form, err := request.FormFor(lang, r)
	if err != nil {
		return nil, err
	}
	v := view{
		Status: r.Status, Draft: r.Draft, Result: r.Result,
		Message: r.Message, Description: form.Whole().Description, Context: request.WithContext(r),
	}
	v.Approval, err = request.CallOf(s.store, lang, r)
	if err != nil {
		return nil, err
	}
	v.HTML, err = web.Element(form, web.Options{Message: r.Message})
	return v, err
}

func (s *server) saveDraft(_ *words.Language, r store.Request, body posted) (any, error) {
	saved, err := s.store.SaveDraft(r.ID, body.Draft)
	return map[string]bool{"saved": saved}, err
}

func (s *server) check(_ *words.Language, r store.Request, body posted) (any, error) {
	verdict, err := request.Judge(s.store, r, body.Reply)
	return map[string]any{"hints": verdict.Hints}, err
}

// answer succeeds only when the store has the answer.
func (s *server) answer(lang *words.Language, r store.Request, body posted) (any, error) {
	verdict, err := request.Judge(s.store, r, body.Reply)
	if err != nil {
		return nil, err
	}
	a := verdict.Answer
	if a == nil && r.Status == validator.Pending {
		return nil, refusal{http.StatusUnprocessableEntity, verdict.Reason(lang)}
	}
	if a != nil {
		a.Draft, a.By = body.Draft, body.Tab
		if stands, err := request.Finish(s.store, r, *a); stands || err != nil {
			return struct{}{}, err
		}
		r.Status, err = s.store.Status(r.ID)
		if err != nil {
			return nil, err
		}
	}
	return nil, refusal{http.StatusConflict, alreadyOver(lang, r.Status)}
}

func alreadyOver(lang *words.Language, status validator.Status) string {
	switch status {
	case validator.Answered:
		return lang.Say("refusal.answered")
	case validator.Declined:
		return lang.Say("refusal.declined")
	default:
		return lang.Say("refusal.cancelled")
	}
}
