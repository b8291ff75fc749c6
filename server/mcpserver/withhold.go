package mcpserver

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// The tools run without a prompt, so a file's text in a result would be a way round the host's own
// rules on what the model may read. This file keeps it out: out of what the model is asked to
// show, and out of the quotes for comments that the model may have made up.

const sendItsText = `read the file with your own tools, or run git, and send {"name": …, "text": …} as the content`

// showsFile reports whether what is open of a form may have a file's text in it.
func showsFile(form *validator.Form) bool {
	isNamed := func(c schema.Content) bool { return c.Name != "" }
	return hasFiles(form) && slices.ContainsFunc(form.Definition().Contents(), isNamed)
}

// onlyModelCouldShow refuses a form whose files would reach the person through the model.
func onlyModelCouldShow(otherwise string) error {
	return &toolcall.Fault{
		Argument: "form",
		Code:     validator.CodeFile,
		Message: "names a file or a diff, and here only you could carry its text to the person. " +
			"askform gives you no file's text: " + sendItsText + otherwise,
	}
}

// withheldLine stands for each line of a file that is not to be quoted.
const withheldLine = "…"

// withholding returns a form's JSON in which only the given questions keep their files. Each other
// has as many lines as before, so that a comment on a line that does not exist is still a problem.
func withholding(form *schema.Form, kept []*schema.Question) []byte {
	var fields []any
	for _, q := range form.Questions {
		source := slices.Clone(q.Source)
		isKept := slices.ContainsFunc(kept, func(other *schema.Question) bool { return other.ID == q.ID })
		if q.Content.Name != "" && !isKept {
			lines := max(1, len(content.Parse(q.Content.Name, q.Content.Text).Source))
			standIn := strings.Repeat(withheldLine+"\n", lines)
			source.Set("content", schema.Object{{Key: "name", Value: "withheld.txt"}, {Key: "text", Value: standIn}})
		}
		fields = append(fields, source)
	}
	whole := slices.DeleteFunc(slices.Clone(form.Source), func(m schema.Member) bool { return m.Key == "questions" })
	whole.Set("fields", fields)
	return []byte(schema.FormatJSON(whole))
}

// dropWithheldQuotes takes out of some answers each quote that has only stand-ins, and reports
// whether there was one.
func dropWithheldQuotes(answers schema.Object) (dropped bool) {
	for _, answer := range answers {
		review, _ := answer.Value.(schema.Object)
		comments, _ := review.Get("comments").([]any)
		for i, entry := range comments {
			comment, _ := entry.(schema.Object)
			quote, _ := comment.Get("quote").(string)
			if strings.HasPrefix(quote, withheldLine) && strings.Trim(quote, withheldLine+"\n") == "" {
				comments[i] = slices.DeleteFunc(comment, func(m schema.Member) bool { return m.Key == "quote" })
				dropped = true
			}
		}
	}
	return dropped
}
