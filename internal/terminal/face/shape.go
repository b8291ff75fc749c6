package face

import "github.com/askform/askform/schema"

// shape is how one [schema.Shape] is drawn. Each lives in its own shape_*.go file. Only draw is required.
type shape struct {
	// draw adds the controls, unless the question's kind has a look of its own.
	draw func(question, *page)
	// rowKey gives the key of the item or the field that a row stands for, or "" for the question's own row.
	rowKey func(q *schema.Question, row int) string
	// drawsContent is true if the question's content is one of the controls.
	drawsContent bool
	// placesHints is true if draw adds the hints, which otherwise follow the controls.
	placesHints bool
}

var shapes = map[schema.Shape]shape{}

// rowKey is "" if the row is the question's own.
func rowKey(q *schema.Question, row int) string {
	if key := shapes[q.Shape].rowKey; key != nil {
		return key(q, row)
	}
	return ""
}
