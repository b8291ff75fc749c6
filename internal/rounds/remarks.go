package rounds

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/schema"
)

// Remarks writes the comments of a judged review in English, for whoever is to act on them.
// Each paragraph follows a blank line.
func Remarks(answer schema.Object) string {
	var out strings.Builder
	comments, _ := answer.Get("comments").([]any)
	for _, entry := range comments {
		given, _ := entry.(schema.Object)
		c := session.ReadComment(given)
		fmt.Fprintf(&out, "\n\nOn %s:", placeOf(c, given))
		if quote, isQuoted := given.Get("quote").(string); isQuoted {
			out.WriteString("\n> " + strings.ReplaceAll(quote, "\n", "\n> "))
		}
		if c.Text != "" {
			out.WriteString("\n\n" + c.Text)
		}
		if c.Suggests {
			out.WriteString("\n\n" + suggested(c.Suggestion))
		}
	}
	return out.String()
}

func placeOf(c session.Comment, given schema.Object) string {
	path, _ := given.Get("path").(string)
	first, last := given.Get("file_line"), given.Get("file_end_line")
	switch {
	case c.WholeFile:
		return "all of " + cmp.Or(path, "it")
	case path != "" && last != nil && last != first:
		return fmt.Sprintf("lines %v to %v of %s", first, last, path)
	case path != "" && first != nil:
		return fmt.Sprintf("line %v of %s", first, path)
	case c.EndLine != c.Line:
		return fmt.Sprintf("lines %d to %d", c.Line, c.EndLine)
	}
	return fmt.Sprint("line ", c.Line)
}

func suggested(text string) string {
	if text == "" {
		return "Suggestion: remove this."
	}
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return "Suggestion: replace this with\n" + fence + "\n" + text + "\n" + fence
}
