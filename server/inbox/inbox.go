// Package inbox asks a person in their browser, and waits. All the agents of one user share one
// page and one store, so a question outlives the process that asked it.
package inbox

import (
	"context"
	"time"

	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/validator"
)

// Options adjust an inbox. With the zero value, this process serves the page
// whenever no other does, and no browser is opened.
type Options struct {
	// Home is the store's folder. By default it is $ASKFORM_HOME, or else "askform"
	// in the user's state folder.
	Home string
	// Addr moves the page to a loopback host and port. Without a port, or with 0, the
	// page stays where it has been, and the first time takes a free port.
	Addr string
	// Start, if set, is called to start a process that runs [Inbox.Serve] for a home,
	// so that the page outlives this one.
	Start func(home string) error
	// Announce, if set, is given the page's address when a wait begins, and again if
	// the page moves. The address holds the token: keep it from models.
	Announce func(url string)
	// Open, if set, is called to open the page when a wait finds no tab open, and reports whether a
	// browser started. Its address works once, within five minutes, so it may stand on a command line.
	Open func(url string) bool
	// Elsewhere, if set, puts a request before the person in some other way, until ctx
	// ends. A wait calls it when Open has started no browser, and without Open calls it
	// in place of serving the page. An error ends the wait.
	Elsewhere func(ctx context.Context, id string) error
	// Notify, if set, is called while this process serves the page, to tell the person
	// of requests that arrive while no tab is watching. Its texts are free of markup.
	Notify func(title, body string)
}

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
	// Answers are earlier replies, or their result. Only the rest is asked.
	Answers []byte
	// Folder is where a path that the person types starts from. By default it is the working one.
	Folder string
}

// ErrNotFound is for an id that names nothing, or a question that has been pruned.
var ErrNotFound = inbox.ErrNotFound

// Inbox is safe for use by many goroutines at once. It touches no file until it is first used.
type Inbox inbox.Inbox

// New returns an inbox, which the caller must close. It fails only on bad options.
func New(options Options) (*Inbox, error) {
	in, err := inbox.New(inbox.Options{
		Home:      options.Home,
		Addr:      options.Addr,
		Start:     options.Start,
		Announce:  options.Announce,
		Open:      options.Open,
		Elsewhere: options.Elsewhere,
		Notify:    options.Notify,
	})
	return (*Inbox)(in), err
}

// whole is the same inbox, with the methods that only askform's own packages need.
func (in *Inbox) whole() *inbox.Inbox {
	return (*inbox.Inbox)(in)
}

// Ask stores a question, and returns its id for [Inbox.Wait]. If the id is taken
// by the same form it changes nothing, and if by another it fails. For a bad form
// the error is a [*validator.Error].
func (in *Inbox) Ask(q Question) (id string, err error) {
	return in.whole().Ask(inbox.Question{
		Form: q.Form, ID: q.ID, Agent: q.Agent, Message: q.Message, Answers: q.Answers, Folder: q.Folder,
	})
}

// Wait keeps the page served until the question is finished, and returns its result,
// as often as it is asked. When ctx ends first, the status is [validator.Pending],
// and the question stays open.
func (in *Inbox) Wait(ctx context.Context, id string) (validator.Result, error) {
	return in.whole().Wait(ctx, id)
}

// Cancel withdraws a question. It fails if the answer came first, and [Inbox.Wait] then returns that.
// What the person has typed stays on the page, and is no answer.
func (in *Inbox) Cancel(id string) error {
	_, err := in.whole().Cancel(id)
	return err
}

// Serve serves the page until ctx ends, or the page moves. If idle is not zero, it also ends after
// that long with no tab, no open request and no secret kept. It fails if another process is serving
// the page. Only a program that sets [Options].Start needs it.
func (in *Inbox) Serve(ctx context.Context, idle time.Duration) error {
	return in.whole().Serve(ctx, idle)
}

// Close ends this process's use of the inbox. Open questions stay open.
func (in *Inbox) Close() error {
	return in.whole().Close()
}
