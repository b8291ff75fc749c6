package hook

import (
	"context"
	"os"
	"slices"
	"strconv"

	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/validator"
)

// approve asks for leave to run a call, unless a grant gives it.
func (h Handler) approve(ctx context.Context, in *inbox.Inbox, q inbox.Question, e event) (*decision, error) {
	shown := survey(e)
	a := inbox.Approval{
		Agent: q.Agent, Chat: q.Chat, Key: q.Key, HasPrompt: q.HasPrompt,
		Tool: e.Tool, Folder: e.Folder, Remember: inbox.Always,
	}
	if h.Host.HidesFolder { // A grant would then cover the same command anywhere.
		a.Folder, a.AnyFolder, a.Remember = "", true, inbox.Once
	}
	a.Subject, a.Detail = describe(e.Tool, e.Input, shown.lines...)
	if c, _ := cutChange(e.Tool, e.Input); c != nil {
		lang := words.OfLocale(os.Getenv)
		diff, err := diffOf(lang, e.Tool, shown.file, *c, e.Input)
		if err != nil {
			return nil, err
		}
		a.Preview, a.Detail = diff, c.alone(lang.Say("inbox.change.call"))
	}

	d, err := in.Approve(ctx, a)
	switch {
	case d.Status == validator.Declined:
		return denial("The user denied this call.", d.Note), nil
	case !d.Approved:
		return nil, err
	case !slices.Equal(survey(e).lines, shown.lines):
		return denial("The file has changed since the user was shown this call, so their approval does not cover it. "+
			"Look at the file, and call again.", d.Note), nil
	case d.Note != "":
		said := "The user allowed this call of " + e.Tool + ". Their note: " + d.Note
		return &decision{Behavior: allow, Context: said}, nil
	}
	return &decision{Behavior: allow}, nil
}

// ground is what a call's outcome turns on, beside its inputs.
type ground struct {
	// file is read only for a change.
	file file
	// lines go in the subject, and so are part of a grant.
	lines []string
}

func survey(e event) (g ground) {
	path := e.path()
	if path == "" {
		return g
	}
	if target := realPath(path); target != path {
		g.lines = append(g.lines, "(link to "+strconv.Quote(target)+")")
	}
	if c, _ := cutChange(e.Tool, e.Input); c != nil {
		g.file = readFile(path)
		g.lines = append(g.lines, g.file.line)
	}
	return g
}
