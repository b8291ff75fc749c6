// Package render picks a form's payload by the name of its surface, widgets
// included. The command line and the HTTP API share it.
package render

import (
	"fmt"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
	"github.com/askform/askform/web"
)

// Options are those of [web.Options] and [surface.Options]. Each surface ignores
// the others'.
type Options struct {
	Assets, InstanceID  string
	Protocol, SessionID string
}

// To returns the payload for widget, page, askuser, elicit, acp, text or schema,
// and whether it is JSON. If no question is open, the error for most of them is
// [surface.ErrNothingOpen].
func To(form *validator.Form, name string, options Options) (payload string, isJSON bool, err error) {
	switch to := surface.Name(name); to {
	case "schema":
		return schema.FormatJSON(form.Whole().AnswerSchema()), true, nil
	case "widget", "page":
		if len(form.Definition().Questions) == 0 {
			return "", false, surface.ErrNothingOpen
		}
		write := web.Fragment
		if to == "page" {
			write = web.Page
		}
		payload, err = write(form, web.Options{Assets: options.Assets, InstanceID: options.InstanceID})
		return payload, false, err
	case surface.AskUser, surface.Elicit, surface.ACP, surface.Text:
		payload, err = surface.Render(form, to, surface.Options{Protocol: options.Protocol, SessionID: options.SessionID})
		return payload, to != surface.Text, err
	}
	return "", false, fmt.Errorf("cannot render to %q: use widget, page, askuser, elicit, acp, text or schema", name)
}
