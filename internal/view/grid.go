package view

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/askform/askform/schema"
)

// A scale has at least three points, and their names must fit side by side, in so many characters.
const (
	fewestPoints = 3
	scaleWidth   = 66
	leastPoint   = 5
	longestLabel = 80
)

// IsGrid reports whether a question's rulings are a scale, to be drawn as columns where there is room.
// A suggestion, a rewording, a long label or content needs more room than a cell has.
func IsGrid(q *schema.Question) bool {
	needsRoom := func(item schema.Item) bool {
		return item.Content.Text != "" || utf8.RuneCountInString(item.Label) > longestLabel
	}
	if len(q.Options) < fewestPoints || q.AllowEdit || q.Suggested != nil || slices.ContainsFunc(q.Items, needsRoom) {
		return false
	}
	column := leastPoint
	for _, o := range q.Options {
		for word := range strings.FieldsSeq(o.Label) {
			column = max(column, utf8.RuneCountInString(word)+1)
		}
	}
	return column*len(q.Options) <= scaleWidth
}
