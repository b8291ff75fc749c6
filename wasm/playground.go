//go:build js && wasm

package main

import (
	"encoding/json"
	"syscall/js"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/playground"
	"github.com/askform/askform/surface"
)

// The playground's state, and its engine once it has been drawn.
var (
	play       playground.Playground
	playEngine goapp.TestEngine
)

// playRead takes the JSON of what was read for the site's forms.
func playRead(args []js.Value) (any, error) {
	play.Readings = nil
	return true, json.Unmarshal([]byte(args[0].String()), &play.Readings)
}

// playEdit takes the editor's text, and whether that is another document.
func playEdit(args []js.Value) (any, error) {
	if args[1].Bool() {
		play.Open(args[0].String())
	} else {
		play.Edit(args[0].String())
	}
	return drawn(true, nil)
}

// playShow takes a tab, and returns the JSON of the form that is showing, or "".
func playShow(args []js.Value) (any, error) {
	return drawn(play.Show(surface.Name(args[0].String())))
}

// playReply takes a tab, and what was answered on it.
func playReply(args []js.Value) (any, error) {
	return drawn(true, play.Reply(surface.Name(args[0].String()), args[1].String()))
}

// drawn draws the playground, and passes on the outcome of the change to it.
func drawn(value any, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	if playEngine == nil {
		playEngine = goapp.NewTestEngine()
	}
	return value, playEngine.Load(play.View())
}

// playEmbed takes the editor's text, that of inline.json, an assets URL and an instance id. It returns the
// JSON of the embed code.
func playEmbed(args []js.Value) (any, error) {
	return play.Embed(args[0].String(), args[1].String(), args[2].String(), args[3].String())
}

// playPortable takes the editor's text, and returns it with its files in it.
func playPortable(args []js.Value) (any, error) {
	return play.Portable(args[0].String()), nil
}
