// Package surface asks a form where no widget renders, and reads what comes
// back: Claude Code's AskUserQuestion tool, MCP and ACP elicitation, and plain
// text. It also imports those protocols' own requests as forms.
//
// A surface only translates. Every reply ends in package validator.
package surface

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/askform/askform/internal/sensitive"
	"github.com/askform/askform/internal/surface/askuser"
	"github.com/askform/askform/internal/surface/elicit"
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/surface/text"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Name is a surface to render to, or to read a reply from.
type Name string

// The surfaces. [Render] takes the first five, and [Validate] all of them.
const (
	AskUser Name = "askuser"
	Elicit  Name = "elicit"
	ACP     Name = "acp"
	Text    Name = "text"
	// Dialog is [Elicit] for a caller that asks again until nothing is open. A
	// question with show_if waits for a later round, and a confirm starts on an
	// option that decides nothing. Read its results as Dialog too.
	Dialog Name = "dialog"

	JSON Name = "json" // answers, a postback anywhere in a message, or a list of those
	Auto Name = "auto" // JSON, or else typed text; also the zero Name
)

// Options adjust a payload. The zero value is ready to use.
type Options struct {
	// Message stands above the questions.
	Message string
	// Protocol is the MCP version for [Elicit]: 2025-06-18, 2026-07-28, or by
	// default 2025-11-25.
	Protocol string
	// SessionID is the scope that [ACP] requires. The default is a placeholder.
	SessionID string
}

var protocols = []string{"2025-06-18", "2025-11-25", "2026-07-28"}

// ErrNothingOpen is the error for rendering a form that earlier replies have left
// with no question. [AskUser] gives no batches and no text instead.
var ErrNothingOpen = plain.ErrNothingOpen

// Render returns the payload that asks whatever is open in a form: compact JSON,
// or for [Text] the text itself.
//
//   - AskUser: {"batches": […], "text": "…"}. Each batch is an input for the tool.
//     The text, if not empty, is what the tool cannot hold, to be asked in the chat.
//   - Elicit, Dialog, ACP: the params of elicitation/create.
//
// None of them can carry a secret. For a form that asks for one, the error is a [*validator.Error].
func Render(form *validator.Form, to Name, options Options) (string, error) {
	whole, open := form.Whole(), form.Definition()
	protocol := cmp.Or(options.Protocol, "2025-11-25")
	switch {
	case !slices.Contains([]Name{AskUser, Elicit, ACP, Text, Dialog}, to):
		return "", fmt.Errorf("cannot render to %q: use askuser, elicit, acp or text", to)
	case !slices.Contains(protocols, protocol):
		return "", fmt.Errorf("protocol %q: use %s", protocol, strings.Join(protocols, ", "))
	case to == Elicit, to == Dialog:
		dialect := elicit.Dialect{Early: protocol == protocols[0], InRounds: to == Dialog}
		return elicit.Params(form, options.Message, dialect)
	case to == ACP:
		return elicit.Params(form, options.Message, elicit.Dialect{ACP: true, SessionID: options.SessionID})
	case to == Text && len(open.Questions) == 0:
		return "", ErrNothingOpen
	}
	if err := sensitive.Refuse(form); err != nil {
		return "", err
	}
	introduction, lead := plain.Opening(whole, open, options.Message)
	if to == AskUser {
		return schema.FormatJSON(askuser.Render(whole, open, introduction, lead)), nil
	}
	return text.Render(whole, open.Questions, introduction, lead), nil
}
