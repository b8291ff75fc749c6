package web

import (
	"strings"

	"github.com/askform/askform/app"
)

// HTML cannot carry a NUL at all; the validator reads U+FFFD as one.
var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", "\r", "&#13;", "\x00", "\ufffd")

// markup writes tags as compact HTML.
func markup(tags []app.Tag) string {
	var out strings.Builder
	for i, tag := range tags {
		if tag.Text == "" && i+1 < len(tags) && endIsImplied(tag.Name, tags[i+1].Name) {
			continue
		}
		out.WriteString("<" + tag.Name)
		for _, a := range tag.Attributes {
			out.WriteString(" " + attribute(a[0], a[1]))
		}
		out.WriteString(">")
		if (tag.Name == "pre" || tag.Name == "textarea") && strings.HasPrefix(tag.Text, "\n") {
			out.WriteString("\n") // The parser drops one here.
		}
		out.WriteString(escaper.Replace(tag.Text))
	}
	return out.String()
}

// endIsImplied reports whether a parser ends an element at the next tag anyway.
func endIsImplied(name, next string) bool {
	return name == "/li" || name == "/details" && next == "/div" || name == "/p" && (next == "p" || next == "/div" || next == "/fieldset")
}

// attribute writes name=value with no more quoting than is needed.
func attribute(name, value string) string {
	value = escaper.Replace(value)
	switch {
	case value == "":
		return name
	case !strings.ContainsAny(value, " \t\n\f\"'=>`"):
		return name + "=" + value
	case !strings.Contains(value, `"`):
		return name + `="` + value + `"`
	}
	return name + "='" + strings.ReplaceAll(value, "'", "&#39;") + "'"
}
