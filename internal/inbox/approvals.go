package inbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/askform/askform/internal/inbox/request"
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Scope is how widely an approval holds.
type Scope string

// The scopes, from the narrowest.
const (
	Once   Scope = request.Once
	Chat   Scope = request.Chat
	Always Scope = request.Always
)

// Approval is a call that needs the person's leave. Only Tool is required.
type Approval struct {
	// Tool, Subject and Chat are what a grant covers. Each is compared exactly, and
	// an empty Subject is no wildcard.
	Tool, Subject, Chat string
	// Detail is what will run. It is shown in full, and is no part of a grant.
	Detail string
	// Preview, if set, is shown in place of Detail while the request is open, and is kept nowhere once it
	// has finished. It is for text that is not the caller's own, such as the lines around a change to a file.
	Preview string
	// Remember is the widest scope on offer. By default it is [Once].
	Remember Scope
	// Agent says who is asking.
	Agent string
	// Folder is the absolute path of where the call runs, by default the working folder. Its
	// links are followed, and the folder that they lead to is shown, and is part of a grant.
	Folder string
	// AnyFolder asks with no folder, and the person is told so. A grant that is made in this
	// way covers only calls that set it too.
	AnyFolder bool
	// Key tells the request from others of its chat, for [Inbox.CancelChat].
	Key string
	// HasPrompt is as in [Question].
	HasPrompt bool
}

// Decision is the outcome of an approval. The zero value allows nothing.
type Decision struct {
	// Approved is "success" in JSON, so that no reader of results takes a denial for one.
	Approved bool `json:"success"`
	// Status is Answered if approved, Declined if denied, Cancelled or Unanswered.
	Status validator.Status `json:"status"`
	Scope  Scope            `json:"scope,omitzero"`
	// Grant is the id of the grant that allowed the call, if nobody was asked.
	Grant string `json:"grant,omitzero"`
	// Note is what the person wrote, such as the reason for a denial.
	Note string `json:"note,omitzero"`
}

// Approve allows a call that a grant covers, and records that in the history. Otherwise it asks and
// waits. When ctx ends first the request is withdrawn, since nothing is left to run the call.
func (in *Inbox) Approve(ctx context.Context, a Approval) (Decision, error) {
	folder, err := a.realFolder()
	if err != nil {
		return Decision{}, err
	}
	a.Folder = folder
	if err := a.check(); err != nil {
		return Decision{}, err
	}
	st, err := in.open()
	if err != nil {
		return Decision{}, err
	}
	call := request.Approval{Tool: a.Tool, Subject: a.Subject, Folder: a.Folder, Chat: a.Chat, Detail: a.Detail}
	r := request.NewApproval(call, string(cmp.Or(a.Remember, Once)))
	r.Agent, r.Key, r.Project = request.Visible(a.Agent, false), a.Key, projectOf(a.Folder)
	r.HasPrompt = a.HasPrompt

	grant, err := st.Grant(a.Tool, a.Subject, a.Folder, a.Chat)
	if err == nil {
		r.Scope = string(scopeOf(grant.Chat))
		err = st.Use(grant.ID, r)
	}
	if errors.Is(err, ErrNotFound) {
		return in.askLeave(ctx, st, r, a.Preview)
	} else if err != nil {
		return Decision{}, err
	}
	return Decision{Approved: true, Status: validator.Answered, Scope: Scope(r.Scope), Grant: grant.ID}, nil
}

// askLeave puts a call that no grant covers before the person.
func (in *Inbox) askLeave(ctx context.Context, st *store.Store, r store.Request, preview string) (Decision, error) {
	if deadline, ok := ctx.Deadline(); ok {
		r.ExpiresAt = deadline.UnixMilli()
	}
	leave, err := st.Await(r.ID)
	if err != nil {
		return Decision{}, err
	}
	defer st.DropPreviews() // Last, for a request that could not be added or withdrawn.
	defer leave()
	if preview != "" {
		if err := st.KeepPreview(r.ID, preview); err != nil {
			return Decision{}, err
		}
	}
	if _, err := st.Add(r); err != nil {
		return Decision{}, err
	}
	result, err := in.wait(ctx, st, r.ID, approvalPatience)
	if err != nil || result.Status == validator.Pending {
		withdrawn, cancelErr := st.Cancel(r.ID, CauseOf(ctx))
		err = cmp.Or(err, cancelErr)
		if err != nil {
			return Decision{}, err
		}
		if withdrawn {
			return Decision{Status: validator.Unanswered}, nil
		}
		result, err = resultOf(st, r.ID)
		if err != nil { // It was finished at the last moment.
			return Decision{}, err
		}
	}
	d := Decision{Status: result.Status, Scope: Scope(request.Scope(result)), Note: request.Note(result)}
	d.Approved = d.Scope != ""
	if !d.Approved && d.Status == validator.Answered {
		d.Status = validator.Declined
	}
	return d, nil
}

func (a Approval) check() error {
	texts := strings.Join([]string{a.Tool, a.Subject, a.Folder, a.Chat, a.Detail}, " ")
	switch {
	case strings.TrimSpace(a.Tool) == "":
		return errors.New("an approval needs a tool's name")
	case a.Remember != "" && a.Remember != Once && a.Remember != Chat && a.Remember != Always:
		return fmt.Errorf("cannot remember %.40q: use once, chat or always", a.Remember)
	case a.Remember == Chat && a.Chat == "":
		return errors.New("to remember an approval for a chat, give the chat's id")
	case !utf8.ValidString(texts) || !utf8.ValidString(a.Preview):
		return errors.New("an approval must be UTF-8 text, so that it can be shown exactly")
	case max(len(texts), len(a.Preview)) > schema.MaxBytes || len(a.Tool) > 1000:
		return errors.New("an approval may hold 4 MiB, and its tool's name 1,000 bytes")
	}
	return nil
}

func scopeOf(chat string) Scope {
	if chat == "" {
		return Always
	}
	return Chat
}
