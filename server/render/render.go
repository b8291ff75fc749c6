// Package render picks a form's payload by the name of its surface, widgets
// included. The command line and the servers share it.
package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
	"github.com/askform/askform/web"
)

// Names are the surfaces that [To] takes, with the usual one first.
var Names = []string{"widget", "page", "askuser", "elicit", "acp", "text", "schema"}

// The media types of payloads.
const (
	JSON = "application/json"
	HTML = "text/html; charset=utf-8"
	Text = "text/plain; charset=utf-8"
)

// Options are those of [web.Options] and [surface.Options]. Each surface ignores
// the others'.
type Options struct {
	Message             string
	Assets, InstanceID  string
	Protocol, SessionID string
}

// To returns the payload for one of [Names], and its media type. If no question
// is open, the error for most of them is [surface.ErrNothingOpen].
func To(form *validator.Form, name string, options Options) (payload, mediaType string, err error) {
	switch to := surface.Name(name); to {
	case "schema":
		return schema.FormatJSON(form.Whole().AnswerSchema()), JSON, nil
	case "widget", "page":
		if len(form.Definition().Questions) == 0 {
			return "", "", surface.ErrNothingOpen
		}
		write := web.Fragment
		if to == "page" {
			write = web.Page
		}
		payload, err = write(WithMessage(form, options.Message), web.Options{Assets: options.Assets, InstanceID: options.InstanceID})
		return payload, HTML, err
	case surface.AskUser, surface.Elicit, surface.ACP, surface.Text:
		payload, err = surface.Render(form, to, surface.Options{Message: options.Message, Protocol: options.Protocol, SessionID: options.SessionID})
		if to == surface.Text {
			return payload, Text, err
		}
		return payload, JSON, err
	}
	return "", "", fmt.Errorf("cannot render to %q: use %s", name, strings.Join(Names, ", "))
}

// WithMessage returns a form for a widget to show: what is open, under the same
// id, with the message above its description. Judge replies with the original.
func WithMessage(form *validator.Form, message string) *validator.Form {
	if strings.TrimSpace(message) == "" {
		return form
	}
	open := form.After().Definition() // Its source has tidy keys, and names the id.
	source := slices.Clone(open.Source)
	source.Set("description", strings.TrimSpace(message+"\n\n"+open.Description))
	shown, err := validator.Compile([]byte(schema.FormatJSON(source)))
	if err != nil {
		return form // Only a message that takes the form over the size limit.
	}
	return shown
}
