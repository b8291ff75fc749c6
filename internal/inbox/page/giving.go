package page

import (
	"io"
	"net/http"

	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/internal/inbox/request"
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/inbox/uploads"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// The routes by which a file, a secret or a path gets into an answer.

// offered is the body of a call about one question.
type offered struct {
	ID, Question string
	Text         string
	File         schema.Object
}

// aboutQuestion is a route for the question that the body names, of a request that is still open.
func (s *server) aboutQuestion(handle func(store.Request, *schema.Question, offered) (any, error)) http.Handler {
	return route(func(lang *words.Language, body offered) (any, error) {
		r, q, err := s.question(lang, body.ID, body.Question)
		if err != nil {
			return nil, err
		}
		return handle(r, q, body)
	})
}

func notAsked(lang *words.Language) error {
	return refusal{http.StatusNotFound, lang.Say("refusal.not_asked")}
}

func (s *server) question(lang *words.Language, id, question string) (store.Request, *schema.Question, error) {
	r, err := s.request(lang, id)
	if err != nil {
		return r, nil, err
	}
	if r.Status != validator.Pending {
		return r, nil, refusal{http.StatusConflict, alreadyOver(lang, r.Status)}
	}
	form, err := request.Form(r)
	if err != nil {
		return r, nil, err
	}
	for _, q := range form.Definition().Questions {
		if q.ID == question {
			return r, q, nil
		}
	}
	return r, nil, notAsked(lang)
}

// upload takes a file as the body, and everything else from the address.
func (s *server) upload(_ http.ResponseWriter, call *http.Request) (any, error) {
	// A browser hears no answer until it has sent all that it has.
	defer io.Copy(io.Discard, call.Body) //nolint:errcheck // Then nobody is listening.
	query := call.URL.Query()
	r, q, err := s.question(readerOf(call), query.Get("id"), query.Get("question"))
	if err != nil {
		return nil, err
	}
	if !q.TakesFiles() {
		return nil, notAsked(words.In(q.Lang))
	}
	return uploads.For(s.store.Home(), r.ID).Receive(q, query.Get("name"), call.Body)
}

func (s *server) discard(r store.Request, _ *schema.Question, body offered) (any, error) {
	return struct{}{}, uploads.For(s.store.Home(), r.ID).Discard(body.File)
}

func (s *server) keepSecret(r store.Request, q *schema.Question, body offered) (any, error) {
	if !q.IsSecret() {
		return nil, notAsked(words.In(q.Lang))
	}
	path, err := uploads.For(s.store.Home(), r.ID).KeepSecret(q, body.Text)
	return map[string]string{"path": path}, err
}

func (s *server) complete(r store.Request, q *schema.Question, body offered) (any, error) {
	if q.PathKind == "" {
		return nil, notAsked(words.In(q.Lang))
	}
	return append([]string{}, files.Complete(r.Folder, body.Text, q.PathKind == "directory")...), nil
}
