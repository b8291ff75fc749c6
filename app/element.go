package app

import (
	"net/url"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/schema"
)

// element uses go-app's generic element throughout: each typed one would bring
// a hundred methods into the module.
func element(tag string, marks ...string) app.HTMLElem {
	e := app.Elem(tag)
	if len(marks) > 0 {
		e.Class(marks...)
	}
	return e
}

func input(kind string, marks ...string) app.HTMLElemSelfClosing {
	e := app.ElemSelfClosing("input")
	if kind != "text" {
		e.Attr("type", kind)
	}
	if len(marks) > 0 {
		e.Class(marks...)
	}
	return e
}

func button(label string, marks ...string) app.HTMLElem {
	return element("button", marks...).Body(text(label))
}

// literal percent-encodes an attribute's value, to carry it through go-app
// unharmed: the library trims values, prints "true" as a bare attribute, and
// quotes as Go does, not as HTML does. [PreRender] decodes every value, and so does
// the document that the script gives the module.
func literal(value string) string {
	if value == "true" || value == "false" {
		return strings.Replace(value, "e", "%65", 1)
	}
	return url.PathEscape(value)
}

// text is the only way that text enters the tree. On a server it is encoded
// too, to tell its white space from go-app's indentation.
func text(s string) app.UI {
	if app.IsServer {
		s = url.PathEscape(s)
	}
	return app.Text(s)
}

// prose shows an author's text, with whatever stands between equal runs of
// backticks as code. It knows no other markup.
func prose(s string) []app.UI {
	var parts []app.UI
	unclosed := map[string]bool{}
	plain := 0 // where the text not yet added begins
	for at := 0; ; {
		start, fence := nextBackticks(s, at)
		if fence == "" {
			return append(parts, text(s[plain:]))
		}
		at = start + len(fence)
		if unclosed[fence] {
			continue
		}
		end, closing := nextBackticks(s, at)
		for closing != "" && closing != fence {
			end, closing = nextBackticks(s, end+len(closing))
		}
		if closing == "" {
			unclosed[fence] = true
			continue
		}
		parts = append(parts, text(s[plain:start]), element("code").Body(text(s[at:end])))
		at = end + len(fence)
		plain = at
	}
}

func nextBackticks(s string, from int) (start int, run string) {
	skip := strings.IndexByte(s[from:], '`')
	if skip < 0 {
		return len(s), ""
	}
	rest := s[from+skip:]
	return from + skip, rest[:len(rest)-len(strings.TrimLeft(rest, "`"))]
}

// detail is a line of lesser text, or nil if there is none.
func detail(s string, marks ...string) app.UI {
	if s == "" {
		return nil
	}
	return element("small", marks...).Body(prose(s)...)
}

// hint is a detail that the record leaves out.
func hint(s string) app.UI {
	return detail(s, "af-while-open")
}

// The tones of a badge or a panel.
const (
	accent = "af-accent"
	good   = "af-good"
	warn   = "af-warn"
	bad    = "af-bad"
)

func badge(label string, marks ...string) app.UI {
	return element("i", marks...).Body(text(label))
}

// tagBadge colours the words that authors commonly use for a status or a
// severity, and leaves the rest plain.
func tagBadge(tag string) app.UI {
	switch strings.ToLower(tag) {
	case "":
		return nil
	case "irreversible", "destructive", "critical", "high", "blocked", "failed", "error":
		return badge(tag, bad)
	case "medium", "warning", "risk", "in_flight":
		return badge(tag, warn)
	case "done", "win", "passed", "ok":
		return badge(tag, good)
	}
	return badge(tag)
}

// labelled is prose followed by badges, spaced so that they wrap and copy well.
func labelled(label string, badges ...app.UI) []app.UI {
	parts := prose(label)
	for _, b := range badges {
		if b != nil {
			parts = append(parts, text(" "), b)
		}
	}
	return parts
}

func itemList(items []schema.Item, withTags bool) app.UI {
	rows := make([]app.UI, len(items))
	for i, item := range items {
		var tag app.UI
		if withTags {
			tag = tagBadge(item.Tag)
		}
		rows[i] = element("li").Body(append(labelled(item.Label, tag), detail(item.Detail))...)
	}
	return element("ul").Body(rows...)
}
