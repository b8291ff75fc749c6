package playground

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// dialog is a sketch of a host's own dialog. Like a host, it knows only the payload.
type dialog struct {
	payload  string
	message  string
	fields   []field
	declines bool // the protocol has a way to decline
	// reply gives the host's own reply to what the controls held.
	reply func(entries) any
}

// field is one question of a dialog. Its controls are named by its index.
type field struct {
	tag, title, description string
	choices                 []choice
	many                    bool
	boxLabel                string   // of a box after the choices; a field with no choices is a box
	initial                 []string // text, or the values of choices
}

type choice struct{ value, label, description string }

// readers turn each protocol's payload into a dialog.
var readers = map[surface.Name]func(schema.Object) *dialog{surface.AskUser: askUserDialog, surface.Elicit: elicitDialog}

func newDialog(form *validator.Form, to surface.Name) (*dialog, error) {
	text, err := surface.Render(form, to, surface.Options{})
	if err != nil {
		return nil, err
	}
	payload, err := schema.ParseJSON(text)
	if err != nil {
		return nil, err
	}
	d := readers[to](object(payload))
	d.payload = indented(text)
	return d, nil
}

func object(value any) schema.Object {
	o, _ := value.(schema.Object)
	return o
}

func list(value any) []any {
	l, _ := value.([]any)
	return l
}

func text(value any) string {
	s, _ := value.(string)
	return s
}

// entries are the values of a dialog's controls, each a list, by name.
type entries struct{ schema.Object }

func readEntries(json string) entries {
	value, _ := schema.ParseJSON(json)
	return entries{object(value)}
}

func (e entries) first(name string) string {
	if values := list(e.Get(name)); len(values) > 0 {
		return text(values[0])
	}
	return ""
}

// of returns the values picked, and the words typed, in the field at an index.
func (e entries) of(index int, f field) (picked []any, typed string) {
	picked = []any{}
	for i, c := range f.choices {
		if slices.Contains(list(e.Get("pick"+strconv.Itoa(index))), any(strconv.Itoa(i))) {
			picked = append(picked, c.value)
		}
	}
	return picked, e.first("text" + strconv.Itoa(index))
}

// view is nil for a tab that has not been opened.
func (d *dialog) view(serial int) app.UI {
	if d == nil {
		return nil
	}
	return &dialogView{dialog: d, serial: serial}
}

// dialogView exports no field, so go-app draws it once, and leaves its controls alone.
type dialogView struct {
	app.Compo
	dialog *dialog
	serial int
}

// CompoID makes go-app start afresh for another form. It diffs by position, and
// would else leave a tick on whatever option had taken that place.
func (v *dialogView) CompoID() string {
	return strconv.Itoa(v.serial)
}

func (v *dialogView) Render() app.UI {
	d := v.dialog
	parts := []app.UI{words("p", "", d.message)}
	for i, f := range d.fields {
		parts = append(parts, f.view(strconv.Itoa(i)))
	}
	buttons := []app.UI{element("button", "primary", app.Text("Submit"))}
	if d.declines {
		buttons = append(buttons, element("button", "", app.Text("Decline")).Attr("name", "action").Attr("value", "decline"))
	}
	buttons = append(buttons, element("button", "", app.Text("Clear")).Attr("type", "reset"))
	return element("div", "",
		element("form", "dialog", append(parts, element("div", "buttons", buttons...))...).Attr("autocomplete", "off"),
		element("details", "", words("summary", "", "The payload"), block(d.payload)),
	)
}

func (f field) view(index string) app.UI {
	parts := []app.UI{
		element("legend", "", words("span", "badge", f.tag), app.Text(f.title)),
		words("small", "", f.description),
	}
	kind := "radio"
	if f.many {
		kind = "checkbox"
	}
	for i, c := range f.choices {
		control := app.ElemSelfClosing("input").Attr("type", kind).Attr("name", "pick"+index).Attr("value", i)
		control.Attr("checked", slices.Contains(f.initial, c.value))
		parts = append(parts, element("label", "choice", control, element("span", "",
			app.Text(c.label), words("small", "", c.description),
		)))
	}
	if f.boxLabel != "" || len(f.choices) == 0 {
		parts = append(parts, f.box("text"+index))
	}
	return element("fieldset", "", parts...).Attr("dir", "auto")
}

func (f field) box(name string) app.UI {
	initial := ""
	if len(f.choices) == 0 && len(f.initial) > 0 {
		initial = f.initial[0]
	}
	// An input would drop the line breaks of a default.
	control := element("textarea", "", app.Text(initial)).Attr("name", name).Attr("rows", 1)
	if f.boxLabel == "" {
		return control.Attr("aria-label", url.PathEscape(f.title)) // The script's document decodes it.
	}
	return element("label", "box", words("small", "", f.boxLabel), control)
}
