//go:build js && wasm

package main

import (
	"encoding/json"
	"syscall/js"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/app"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// mount is a place for one form. Mounts are used again after close, because
// go-app registers callbacks for an engine that it never releases.
type mount struct {
	form *validator.Form // nil when free

	// go-app exports its engine under this name alone. RunWhenOnBrowser would
	// allow one form to an instance, take over routing, and draw a frame late;
	// this draws before Load returns, and needs no timer.
	engine goapp.TestEngine
}

var mounts []*mount

// open takes a form's JSON, and returns its handle. Nothing is drawn yet.
func open(args []js.Value) (any, error) {
	form, err := validator.Compile([]byte(args[0].String()))
	if err != nil {
		return nil, err
	}
	for handle, m := range mounts {
		if m.form == nil && m.engine != nil {
			m.form = form
			return handle, nil
		}
	}
	mounts = append(mounts, &mount{form: form, engine: goapp.NewTestEngine()})
	return len(mounts) - 1, nil
}

// render takes a handle and a draft's JSON, draws the form, and returns the
// postback, or "" while the draft is not valid.
func render(args []js.Value) (any, error) {
	draft, err := readDraft(args[1].String())
	if err != nil {
		return nil, err
	}
	m := mounts[args[0].Int()]
	view, postback := app.View(m.form, draft)
	return postback, m.engine.Load(view)
}

// readDraft does without encoding/json, whose reflection is slow here, and slower
// still the first time.
func readDraft(text string) (app.Draft, error) {
	var draft app.Draft
	value, err := schema.ParseJSON(text)
	given, _ := value.(schema.Object)
	draft.Answers, _ = given.Get("answers").(schema.Object)
	draft.Note, _ = given.Get("note").(string)
	checked, _ := given.Get("checked").([]any)
	for _, index := range checked {
		at, _ := index.(json.Number).Int64()
		draft.Checked = append(draft.Checked, int(at))
	}
	return draft, err
}

// closeForm takes a handle, and lets go of the form and its tree.
func closeForm(args []js.Value) (any, error) {
	m := mounts[args[0].Int()]
	engine := m.engine
	*m = mount{} // An engine that fails to empty is not used again.
	if err := engine.Load(&blank{}); err != nil {
		return nil, err
	}
	m.engine = engine
	return true, nil
}

type blank struct{ goapp.Compo }

func (*blank) Render() goapp.UI { return goapp.Text("") }
