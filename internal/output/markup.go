package output

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/askform/askform/internal/printable"
	"github.com/askform/askform/internal/widget"
	"github.com/askform/askform/schema"
)

// HTML cannot carry a NUL at all; the validator reads U+FFFD as one.
var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", "\x00", "\ufffd")

// escape writes text in printable ASCII, which reads the same in a page of any charset or none.
// The C1 controls have no reference, since a parser reads &#155; as "›": see [template].
func escape(text string) string {
	var out strings.Builder
	for _, r := range escaper.Replace(text) {
		if r < utf8.RuneSelf && !printable.Is(r) || isC1(r) {
			out.WriteRune(r)
		} else {
			out.WriteString("&#" + strconv.Itoa(int(r)) + ";")
		}
	}
	return out.String()
}

func isC1(r rune) bool { return 0x80 <= r && r <= 0x9f }

// template puts markup into a template. Markup with a C1 control goes as JSON into its
// data-markup instead, and then the script has to fill the template from that.
func template(markup string) (html string, isFilled bool) {
	if !strings.ContainsFunc(markup, isC1) {
		return "<template>" + markup + "</template>", true
	}
	return "<template " + Attribute("data-markup", schema.FormatJSON(markup)) + "></template>", false
}

// markup writes tags as compact HTML.
func markup(tags []widget.Tag) string {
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
	return name == "/li" || name == "/details" && next == "/div" ||
		name == "/p" && (next == "p" || next == "/div" || next == "/fieldset")
}

// Attribute writes name=value with no more quoting than is needed.
func Attribute(name, value string) string {
	return name + quoted(escape(value))
}

// quoted writes what follows an attribute's name, for a value whose "&" and "<" are escaped.
func quoted(value string) string {
	switch {
	case value == "":
		return ""
	case !strings.ContainsAny(value, " \t\n\f\"'=>`"):
		return "=" + value
	case !strings.Contains(value, `"`):
		return `="` + value + `"`
	}
	return "='" + strings.ReplaceAll(value, "'", "&#39;") + "'"
}
