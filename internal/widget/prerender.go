package widget

import (
	"html"
	"net/url"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/validator"
)

// Tag is one tag of a pre-rendered form, with the text that follows it. Nothing
// in it is escaped.
type Tag struct {
	Name       string      // such as "p" or "/p"
	Attributes [][2]string // names and values, sorted; a boolean's value is ""
	Text       string
}

// PreRender draws a form as it opens, the same on every call. It is for
// writing HTML; in a page, go-app draws the component from [View].
func PreRender(form *validator.Form) []Tag {
	if app.IsClient {
		preRendering = true
		defer func() { preRendering = false }()
	}

	// All text and values are percent-encoded, so in go-app's output a "<" can
	// only open a tag, and white space between tags is only indentation.
	var tags []Tag
	for piece := range strings.SplitSeq(strings.TrimPrefix(app.HTMLString(View(form)), "<"), "<") {
		tag, text, _ := strings.Cut(piece, ">")
		name, attributes, _ := strings.Cut(tag, " ")
		text = html.UnescapeString(strings.Join(strings.Fields(text), ""))
		tags = append(tags, Tag{Name: name, Attributes: readAttributes(attributes), Text: decode(text)})
	}
	return tags
}

func readAttributes(printed string) [][2]string {
	var attributes [][2]string
	for printed != "" {
		end := strings.IndexAny(printed, " =")
		if end < 0 {
			end = len(printed)
		}
		name, value := printed[:end], ""
		printed = printed[end:]
		if quoted, ok := strings.CutPrefix(printed, `="`); ok {
			value, printed, _ = strings.Cut(quoted, `"`)
		}
		printed = strings.TrimPrefix(printed, " ")
		if value != "false" { // A boolean that is off; literal encodes the word.
			attributes = append(attributes, [2]string{name, decode(value)})
		}
	}
	slices.SortFunc(attributes, func(a, b [2]string) int { return strings.Compare(a[0], b[0]) })
	return attributes
}

func decode(encoded string) string {
	decoded, err := url.PathUnescape(encoded)
	if err != nil {
		panic("widget: text went into the tree without literal or text: " + encoded)
	}
	return decoded
}
