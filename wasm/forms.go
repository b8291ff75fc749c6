//go:build js && wasm

package main

import (
	"errors"
	"syscall/js"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/digest"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/widget"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// forms holds the open forms, by handle.
var (
	forms      = map[int]*validator.Form{}
	lastHandle int
)

// open takes a form's JSON, and returns its handle.
func open(args []js.Value) (any, error) {
	form, err := validator.Compile([]byte(args[0].String()))
	if err != nil {
		return nil, err
	}
	lastHandle++
	forms[lastHandle] = form
	return lastHandle, nil
}

// closeForm takes a handle, and lets go of the form.
func closeForm(args []js.Value) (any, error) {
	delete(forms, args[0].Int())
	return true, nil
}

// go-app exports its engine under this name alone. RunWhenOnBrowser would allow one
// form to an instance, take over routing, and draw a frame late. One engine draws
// every form, because each has large queues.
var engine goapp.TestEngine

// draw takes a handle, and draws the form as it opens. The elements are then the script's.
func draw(args []js.Value) (any, error) {
	drawing := engine
	engine = nil // An engine that fails is not used again.
	if drawing == nil {
		drawing = goapp.NewTestEngine()
	}
	view := widget.View(forms[args[0].Int()])
	if err := errors.Join(drawing.Load(view), drawing.Load(&blank{})); err != nil {
		return nil, err
	}
	engine = drawing
	return true, nil
}

type blank struct{ goapp.Compo }

func (*blank) Render() goapp.UI { return goapp.Text("") }

// digestOf takes a handle, and returns the digest of the words that draw shows.
func digestOf(args []js.Value) (any, error) {
	return digest.Of(forms[args[0].Int()].Whole().Source), nil
}

// judge takes a handle, a draft's JSON, and for a card that the module has drawn the digest
// to send, or else "". It returns the JSON of the verdict.
func judge(args []js.Value) (any, error) {
	draft, err := session.ReadDraft(args[1].String())
	if err != nil {
		return nil, err
	}
	verdict := session.Judge(forms[args[0].Int()], draft)
	drawn := args[2].String()
	if verdict.Postback != "" && drawn != "" {
		verdict.Reply.Digest, verdict.Reply.Checked = drawn, true
		verdict.Postback = verdict.Reply.Postback()
	}
	standings := make([]any, len(verdict.Standings))
	for i, standing := range verdict.Standings {
		hints := make([]any, len(standing.Hints))
		for j, hint := range standing.Hints {
			hints[j] = hint
		}
		standings[i] = schema.Object{{Key: "hidden", Value: standing.Hidden}, {Key: "hints", Value: hints}}
	}
	return schema.FormatJSON(schema.Object{
		{Key: "standings", Value: standings}, {Key: "postback", Value: verdict.Postback},
	}), nil
}
