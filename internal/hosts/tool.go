package hosts

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/rivo/uniseg"
)

// A batch is one call of the question tool.
type batch struct {
	Questions []struct {
		Question    string
		MultiSelect bool
		Options     []struct{ Label, Description string }
	}
}

func batchesOf(data json.RawMessage) (batches []batch) {
	if json.Unmarshal(data, &batches) != nil {
		return nil
	}
	return batches
}

// textsOf gives, for each question in some batches, its own text and then those of its options.
func textsOf(batches json.RawMessage) (questions [][]string) {
	for _, call := range batchesOf(batches) {
		for _, q := range call.Questions {
			texts := []string{q.Question}
			for _, o := range q.Options {
				texts = append(texts, o.Label, o.Description)
			}
			questions = append(questions, texts)
		}
	}
	return questions
}

// QuestionTool names the tool with which its model can ask batches, or is "".
func (h Host) QuestionTool() string {
	if h.LongestQuestion > 0 {
		return claudeAskTool
	}
	return h.PickTool
}

// toolShows reports whether the host's question tool can show all of a form's batches.
func (h Host) toolShows(form Form) bool {
	if h.PickTool != "" {
		return form.IsOnePick && !form.HasImage && h.Screen.Shows(form.Batches)
	}
	return h.Asks(form.Batches) && !h.ToolHides(form)
}

// Asks reports whether there are batches, and the host's question tool takes them all.
func (h Host) Asks(batches json.RawMessage) bool {
	texts := slices.Concat(textsOf(batches)...)
	isTooLong := func(text string) bool { return len(utf16.Encode([]rune(text))) > h.LongestQuestion }
	return len(texts) > 0 && !slices.ContainsFunc(texts, isTooLong)
}

// ToolHides reports whether the host has a question tool that would leave some of a form's content out of sight.
func (h Host) ToolHides(form Form) bool {
	return h.LongestQuestion > 0 && form.HasContent && (form.HasImage || !h.Screen.Shows(form.Batches))
}

// Screen is the room for one question of the question tool, with its options. Of a taller
// one the tool shows the end, and the person may answer without scrolling back.
type Screen struct{ Columns, Rows int }

// Shows reports whether each question is all in sight, with its indentation. The tool
// keeps spaces, but draws a tab as one space.
func (s Screen) Shows(batches json.RawMessage) bool {
	return !slices.ContainsFunc(textsOf(batches), func(texts []string) bool {
		text, rows := strings.Join(texts, "\n"), 0
		for line := range strings.SplitSeq(text, "\n") {
			rows += s.rowsOf(line)
		}
		return rows > s.Rows || strings.Contains(text, "\t")
	})
}

// rowsOf wraps a line between words, and within one that is wider than a row.
func (s Screen) rowsOf(line string) int {
	rows, used := 1, -1 // No space stands before the first word.
	for word := range strings.SplitSeq(line, " ") {
		width := uniseg.StringWidth(word)
		used += 1 + width
		if used > s.Columns {
			more := max(width-1, 0) / s.Columns
			rows, used = rows+1+more, width-more*s.Columns
		}
	}
	return rows
}
