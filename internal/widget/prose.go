package widget

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// proseWriter writes into one form: an author's text, and the catalogue's words in the form's language.
type proseWriter struct {
	*words.Language
	rightToLeft bool // the form's direction
}

// prose shows an author's text, with whatever stands between equal runs of
// backticks as code. It knows no other markup.
func (p proseWriter) prose(s string) []app.UI {
	s = p.directed(s)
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
		parts = append(parts, text(s[plain:start]), element("code", "af-code").Body(text(s[at:end])))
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
func (p proseWriter) detail(s string, marks ...string) app.UI {
	if s == "" {
		return nil
	}
	return element("small", marks...).Body(p.prose(s)...)
}

// aside is a detail that the record leaves out.
func (p proseWriter) aside(s string) app.UI {
	return p.detail(s, "af-while-open")
}

// labelled is prose followed by badges, spaced so that they wrap and copy well.
func (p proseWriter) labelled(label string, badges ...app.UI) []app.UI {
	parts := p.prose(label)
	for _, b := range badges {
		if b != nil {
			parts = append(parts, text(" "), b)
		}
	}
	return parts
}

func (p proseWriter) itemList(items []schema.Item, withTags bool) app.UI {
	rows := make([]app.UI, len(items))
	for i, item := range items {
		var tag app.UI
		if withTags {
			tag = p.tagBadge(item.Tag)
		}
		parts := append(p.labelled(item.Label, tag), p.detail(item.Detail), p.drawContent(item.Content))
		rows[i] = element("li").Body(parts...)
	}
	return element("ul", "af-list").Body(rows...)
}
