package face

import (
	"strings"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/paint"
)

// suggest opens some lines for the person to rewrite.
func (r review) suggest(on session.Comment) {
	_, ok := r.replaced(on)
	if !ok && !on.Suggests {
		r.notice = r.Say("terminal.review.no_suggestion")
		return
	}
	r.open(on, suggestionRole)
}

// addSuggestion draws a field that starts with the lines as they are. They are no suggestion until they differ.
func (r review) addSuggestion(p *page, at int) {
	c := r.comments()[at]
	original, ok := r.replaced(c)
	text := field{text: original, lines: onRequest, set: func(text string) {
		c.Suggests, c.Suggestion = false, ""
		if text != original || !ok {
			c.Suggests, c.Suggestion = true, text
		}
		r.replaceComments(at, at+1, c)
	}}
	title := r.Say("review.suggests")
	if c.Suggests {
		text.text = c.Suggestion
	}
	if c.Suggests && c.Suggestion == "" {
		title = r.Say("review.suggests.removal")
	}
	p.say(paint.Warn.Of(title))
	r.addField(p, r.fieldStop(suggestionRole, at), text)
}

// replaced gives the text that a suggestion would stand in place of. In a diff, that is the lines which the
// file will have, without their signs. It reports false if there are none, or if some between them are not shown.
func (r review) replaced(c session.Comment) (text string, ok bool) {
	source, file := r.parsed.Source, r.places[c.Line].File
	if c.Line < 1 || c.EndLine < c.Line || c.EndLine > len(source) || content.IsImage(r.q.Content.Text) {
		return "", false
	}
	if file == nil {
		return strings.Join(source[c.Line-1:c.EndLine], "\n"), true
	}
	var lines []string
	last := 0
	for _, hunk := range file.Hunks {
		for _, line := range hunk.Lines {
			stays := line.Change == content.Kept || line.Change == content.Added
			if !stays || line.Number < c.Line || line.Number > c.EndLine {
				continue
			}
			if last > 0 && line.New != last+1 {
				return "", false
			}
			last = line.New
			lines = append(lines, codeOf(source[line.Number-1], line, hunk.Signs))
		}
	}
	return strings.Join(lines, "\n"), lines != nil
}

// codeOf takes the signs off a line of a diff as it was written, and any indent of a fence that it is in.
func codeOf(written string, line content.Line, signs int) string {
	indent := max(0, len(content.Exact(written))-len(line.Text))
	return written[min(indent+signs, len(written)):]
}
