// Package render picks a form's payload by the name of its surface, widgets
// included. The command line and the servers share it.
package render

import (
	"fmt"
	"strings"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
	"github.com/askform/askform/web"
)

// Names returns the surfaces that [To] takes, with the usual one first.
func Names() []string {
	return []string{"widget", "page", "askuser", "elicit", "acp", "text", "schema"}
}

const (
	jsonType = "application/json"
	htmlType = "text/html; charset=utf-8"
	textType = "text/plain; charset=utf-8"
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
		return schema.FormatJSON(form.Whole().AnswerSchema()), jsonType, nil
	case "widget", "page":
		if len(form.Definition().Questions) == 0 {
			return "", "", surface.ErrNothingOpen
		}
		write := web.Widget
		if to == "page" {
			write = web.Page
		}
		payload, err = write(form, web.Options{
			Message: options.Message, Assets: options.Assets, InstanceID: options.InstanceID,
		})
		return payload, htmlType, err
	case surface.AskUser, surface.Elicit, surface.ACP, surface.Text:
		payload, err = surface.Render(form, to, surface.Options{
			Message: options.Message, Protocol: options.Protocol, SessionID: options.SessionID,
		})
		if to == surface.Text {
			return payload, textType, err
		}
		return payload, jsonType, err
	}
	return "", "", fmt.Errorf("cannot render to %q: use %s", name, strings.Join(Names(), ", "))
}
