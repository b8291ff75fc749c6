package widget

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/media"
)

func init() {
	looks["file"] = file
}

// file is drawn as it stands where bytes cannot travel. Where they can, the script shows the
// drop zone in place of the notice.
func file(v *questionView) app.UI {
	q, choose := v.Question, v.Say("file.choose")
	// A browser's dialog hides a file whose type it does not know, unless its extension is named.
	extensions, _ := media.Extensions(q.Accept)
	accept := strings.Join(slices.Concat(q.Accept, extensions), ",")
	chooser := input("file").Attr("hidden", true).Attr("accept", literal(accept))
	if q.MaxItems > 1 {
		choose = v.Say("file.choose.several")
		chooser.Attr("multiple", true)
	}
	dropZone := element("div", "af-row", "af-drop", "af-while-open").Attr("hidden", true).
		Body(button(choose), v.aside(v.Say("file.drop")), chooser)
	return v.group(
		v.panel("p", text(v.Say("file.in_chat"))).Class("af-elsewhere"),
		dropZone,
		v.problem(),
	).Class("af-files")
}
