package hosts

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/askform/askform/schema"
)

// Fitted lays out afresh the params of one number or text that a dialog would cut. What is too wide
// for the field goes into the message, where there is more room, and a label then stands for the title.
// Any other params, and any that would still be cut, are returned as they are.
func (d *Dialog) Fitted(params, label string) string {
	request := elicitationOf(params)
	if d == nil || d.Rows > 0 || len(request.RequestedSchema.Properties) != 1 || d.Shows(params) {
		return params
	}
	value, _ := schema.ParseJSON(params) // It has been read.
	whole := value.(schema.Object)
	lone := &whole.Get("requestedSchema").(schema.Object).Get("properties").(schema.Object)[0]
	p, field := request.RequestedSchema.Properties[lone.Key], lone.Value.(schema.Object)
	if len(p.labels()) > 0 || p.Type == "boolean" {
		return params
	}

	message := strings.FieldsFunc(request.Message, func(r rune) bool { return r == '\n' })
	if !within(d.Title, p.Title) {
		message = append(message, p.Title)
		field.Set("title", label)
	}
	notes := strings.Split(p.Description, "\n")
	for len(notes) > 0 && !within(d.Description, strings.Join(notes, " · ")) {
		message, notes = append(message, notes[0]), notes[1:]
	}
	field.Set("description", strings.Join(notes, " · "))
	lone.Value = field
	whole.Set("message", ansi.Wordwrap(strings.Join(message, "\n"), d.Columns, ""))

	fitted := schema.FormatJSON(whole)
	if !d.Shows(fitted) {
		return params
	}
	return fitted
}
