package output

import (
	"strconv"
	"strings"

	"github.com/askform/askform/app"
	"github.com/askform/askform/internal/controls"
	"github.com/askform/askform/schema"
)

// HTML cannot carry a NUL at all; the validator reads U+FFFD as one.
var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", "\x00", "\ufffd")

// escape writes controls as references, so that markup is safe to print. The C1
// controls have none, since a parser reads &#155; as "›": see [printable].
func escape(text string) string {
	return controls.Replace(escaper.Replace(text), func(r rune) string {
		if isC1(r) {
			return string(r)
		}
		return "&#" + strconv.Itoa(int(r)) + ";"
	})
}

func isC1(r rune) bool { return 0x80 <= r && r <= 0x9f }

// printable returns a template's markup as it is, unless it holds a C1 control. Then
// it returns a statement in its place, which fills in the template that selector finds.
func printable(markup, selector string) (content, statement string) {
	if !strings.ContainsFunc(markup, isC1) {
		return markup, ""
	}
	// Only "</" and "<!" can end a script early.
	literal := strings.NewReplacer("</", `<\/`, "<!", `\u003c!`).Replace(schema.FormatJSON(markup))
	return "", `document.querySelector("` + selector + `").innerHTML=` + literal + ";"
}

// markup writes tags as compact HTML.
func markup(tags []app.Tag) string {
	var out strings.Builder
	for i, tag := range tags {
		if tag.Text == "" && i+1 < len(tags) && endIsImplied(tag.Name, tags[i+1].Name) {
			continue
		}
		out.WriteString("<" + tag.Name)
		for _, a := range tag.Attributes {
			out.WriteString(" " + Attribute(a[0], a[1]))
		}
		out.WriteString(">")
		if (tag.Name == "pre" || tag.Name == "textarea") && strings.HasPrefix(tag.Text, "\n") {
			out.WriteString("\n") // The parser drops one here.
		}
		out.WriteString(escape(tag.Text))
	}
	return out.String()
}

// endIsImplied reports whether a parser ends an element at the next tag anyway.
func endIsImplied(name, next string) bool {
	return name == "/li" || name == "/details" && next == "/div" || name == "/p" && (next == "p" || next == "/div" || next == "/fieldset")
}

// Attribute writes name=value with no more quoting than is needed.
func Attribute(name, value string) string {
	value = escape(value)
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
