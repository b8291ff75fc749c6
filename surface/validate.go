package surface

import (
	"errors"
	"fmt"
	"strings"

	"github.com/askform/askform/internal/surface/text"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Validate decodes a reply from a surface, and judges it. The reply may be a
// JSON list of replies to merge in order, each of which is the surface's own,
// answers in JSON such as a result's "accepted", or a string of typed text. It
// fails only if from is not a [Name].
func Validate(form *validator.Form, reply []byte, from Name) (validator.Result, error) {
	return validate(form, reply, from, text.Numbered)
}

func validate(form *validator.Form, reply []byte, from Name, sight text.Sight) (validator.Result, error) {
	after, err := read(form, reply, from, sight)
	if bad, ok := errors.AsType[*validator.Error](err); ok {
		// What was given before the unreadable part is not lost with it.
		if before := after.Judge(schema.Reply{Action: schema.Cancel}); before.Accepted != nil {
			bad.Result.Accepted, bad.Result.Rejected = before.Accepted, before.Rejected
			bad.Result.Note = strings.TrimSpace(before.Note + "\n\n" + bad.Result.Note)
		}
		return bad.Result, nil
	} else if err != nil {
		return validator.Result{}, err
	}
	return after.Judge(), nil
}

// read returns the form after as many of the replies as could be read.
func read(form *validator.Form, reply []byte, from Name, sight text.Sight) (*validator.Form, error) {
	d := decoder{form: form, from: from, inRounds: from == Dialog, sight: sight}
	switch from {
	case "":
		d.from = Auto
	case ACP, Dialog:
		d.from = Elicit
	case Auto, JSON, Text, AskUser, Elicit:
	default:
		return nil, fmt.Errorf("cannot read a reply from %q: use auto, json, text, askuser or elicit", from)
	}
	typed, err := schema.DecodeText(reply)
	if err != nil || from == JSON {
		err = d.json(reply)
	} else {
		err = d.text(typed, true)
	}
	return d.form, err
}
