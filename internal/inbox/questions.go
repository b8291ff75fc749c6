package inbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/inbox/request"
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/inbox/uploads"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// Question is a form to put before the person. Only Form is required.
type Question struct {
	// Form is the form's JSON.
	Form []byte
	// ID names the question, so that asking it again resumes it. Without one, every
	// ask is a new question.
	ID string
	// Agent says who is asking. By default it is the form's own agent.
	Agent string
	// Message is shown above the questions.
	Message string
	// Answers are earlier replies, as for [surface.After]. Only the rest is asked.
	Answers []byte
	// Chat is the conversation that asks, and Key tells the question from others of
	// that chat. Both are for [Inbox.CancelChat].
	Chat, Key string
	// HasPrompt says that a host's own prompt asks it too, or will if it is withdrawn.
	HasPrompt bool
	// Folder is where a path that the person types starts from. By default it is the working one.
	Folder string
	// Series names what is reviewed. A review with no "previous" follows the last one of its series.
	Series string
}

// ErrNotFound is for an id that names nothing, or a request that has been pruned.
var ErrNotFound = store.ErrNotFound

func isID(id string) bool {
	return utf8.RuneCountInString(id) <= 200 && !strings.ContainsFunc(id, func(r rune) bool {
		return !unicode.IsGraphic(r) || r == utf8.RuneError
	})
}

// Ask stores a question, and returns its id for [Inbox.Wait]. If the id is taken
// by the same form it changes nothing, and if by another it fails. For a bad form
// the error is a [*validator.Error].
func (in *Inbox) Ask(q Question) (id string, err error) {
	r, form, err := q.request()
	if err != nil {
		return "", err
	}
	st, err := in.open()
	if err != nil {
		return "", err
	}
	r.Previous, err = request.FindPrevious(st, r, form)
	if err != nil {
		return "", err
	}
	stored, err := st.Add(r)
	if err != nil {
		return "", err
	}
	if stored.IsApproval || !sameJSON(stored.Form, r.Form) || stored.Earlier != r.Earlier {
		return "", fmt.Errorf("the id %q already belongs to another form (%q): use a new id", r.ID, stored.Title)
	}
	if stored.Message != r.Message {
		const refusal = "the id %q was asked with another message (%.60q): repeat that, or use a new id"
		return "", fmt.Errorf(refusal, r.ID, stored.Message)
	}
	return r.ID, nil
}

// request also gives the form as it stands after any earlier replies.
func (q Question) request() (r store.Request, form *validator.Form, err error) {
	r.ID = cmp.Or(q.ID, store.NewID("q"))
	if !isID(r.ID) {
		return r, nil, fmt.Errorf("id %.60q: use up to 200 printable characters", r.ID)
	}
	form, err = validator.Compile(q.Form)
	if err != nil {
		return r, nil, err
	}
	r.Form, _ = schema.DecodeText(q.Form) // Compile has read it.
	r.Title, r.Agent, r.Message = form.Whole().Title, content.Legible(cmp.Or(q.Agent, form.Whole().Agent)), q.Message
	r.Chat, r.Key, r.Series, r.Project = q.Chat, q.Key, q.Series, projectOf("")
	r.HasPrompt = q.HasPrompt
	r.Folder, _ = filepath.Abs(q.Folder) // Without one, no path is completed.
	r.Subject = cmp.Or(strings.TrimSpace(q.Message), form.Whole().Questions[0].Text)
	if q.Answers == nil {
		return r, form, nil
	}
	form, err = surface.After(form, q.Answers, surface.Auto)
	if err != nil {
		return r, nil, err
	}
	if len(form.Definition().Questions) == 0 {
		return r, nil, surface.ErrNothingOpen
	}
	r.Earlier, err = schema.DecodeText(q.Answers)
	return r, form, err
}

// EndSeries has the next review of a series start afresh.
func (in *Inbox) EndSeries(series string) error {
	st, err := in.open()
	if err != nil {
		return err
	}
	return st.EndSeries(series)
}

// sameJSON ignores layout and the order of keys.
func sameJSON(a, b string) bool {
	hash := func(text string) string {
		value, _ := schema.ParseJSON(text)
		return schema.HashID(schema.Object{{Value: value}})
	}
	return a == b || hash(a) == hash(b)
}

// questionPatience is the longer, because a question stays open after its wait, and
// somebody should see it.
const questionPatience, approvalPatience = 3 * time.Second, time.Second

// Wait keeps the page served until the question is finished, and returns its result,
// as often as it is asked. When ctx ends first, the status is [validator.Pending],
// and the question stays open.
func (in *Inbox) Wait(ctx context.Context, id string) (validator.Result, error) {
	st, err := in.openFor(id)
	if err != nil {
		return validator.Result{}, err
	}
	leave, err := st.Await(id)
	if err != nil {
		return validator.Result{}, err
	}
	defer leave()
	result, err := in.wait(ctx, st, id, questionPatience)
	in.tendSecrets(ctx, st)
	return result, err
}

// tendSecrets leaves the page's server running if a secret is kept, since that removes it on
// time. A question that is answered in a terminal may have started none.
func (in *Inbox) tendSecrets(ctx context.Context, st *store.Store) {
	kept, _ := uploads.PruneSecrets(st.Home(), time.Now())
	if kept && in.options.Start != nil {
		_, _, _ = in.served(ctx) // Failing that, the next use of the inbox removes it.
	}
}

// CancelQuestion is [Inbox.Cancel] for the question's asker: it returns the result,
// which is the answer if that came first.
func (in *Inbox) CancelQuestion(id string) (validator.Result, error) {
	return in.EndQuestion(id, store.Withdrawn)
}

// EndQuestion is [Inbox.CancelQuestion] with a cause.
func (in *Inbox) EndQuestion(id string, cause store.Cause) (validator.Result, error) {
	st, err := in.openFor(id)
	if err == nil {
		_, err = st.Cancel(id, cause)
	}
	if err != nil {
		return validator.Result{}, err
	}
	return resultOf(st, id)
}

// openFor fails unless the id is a question's. An approval is for its own asker alone.
func (in *Inbox) openFor(id string) (*store.Store, error) {
	st, err := in.open()
	if err != nil {
		return nil, err
	}
	r, err := st.Summary(id)
	if errors.Is(err, ErrNotFound) || r.IsApproval {
		return nil, fmt.Errorf("question %.60q: %w", id, ErrNotFound)
	}
	return st, err
}
