package session

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// Comment is on the lines from Line to EndLine of a review's content.
type Comment struct {
	Line, EndLine int
	Text          string
	// WholeFile puts it on all of the diff's file that Line is in, or else on all of the content.
	WholeFile bool
	// If Suggests is set, Suggestion is to stand in place of the lines. An empty one removes them.
	Suggests   bool
	Suggestion string
}

// IsBlank is true of a comment that says nothing, and so is not sent.
func (c Comment) IsBlank() bool {
	return !c.Suggests && strings.TrimSpace(c.Text) == ""
}

// Object gives the comment as a draft and a reply hold it.
func (c Comment) Object() schema.Object {
	object := schema.Object{
		{Key: "line", Value: json.Number(strconv.Itoa(c.Line))},
		{Key: "end_line", Value: json.Number(strconv.Itoa(c.EndLine))},
		{Key: "text", Value: c.Text},
	}
	if c.WholeFile {
		object.Set("whole_file", true)
	}
	if c.Suggests {
		object.Set("suggestion", c.Suggestion)
	}
	return object
}

// ReadComment takes a comment of a draft or of an answer.
func ReadComment(value any) Comment {
	given, _ := value.(schema.Object)
	number := func(key string) int {
		written, _ := given.Get(key).(json.Number)
		n, _ := strconv.Atoi(string(written))
		return n
	}
	c := Comment{Line: number("line"), WholeFile: given.Get("whole_file") == true}
	c.EndLine = cmp.Or(number("end_line"), c.Line)
	c.Text, _ = given.Get("text").(string)
	c.Suggestion, c.Suggests = given.Get("suggestion").(string)
	return c
}

// Words gives what the comment says as plain text, with its suggestion.
func (c Comment) Words(lang *words.Language) string {
	if !c.Suggests {
		return c.Text
	}
	suggested := lang.Say("review.suggests.removal")
	if c.Suggestion != "" {
		suggested = lang.Say("review.suggests") + "\n" + c.Suggestion
	}
	if strings.TrimSpace(c.Text) == "" {
		return suggested
	}
	return c.Text + "\n" + suggested
}
