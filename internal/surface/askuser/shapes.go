package askuser

import (
	"github.com/askform/askform/schema"
)

// shape is how the tool asks one [schema.Shape]: as one pick, or as a pick for each
// of its parts.
type shape struct {
	// fits reports whether the tool can ask q. Nil leaves the shape to the chat.
	fits func(q *schema.Question) bool
	// several is true if a pick takes more than one option.
	several bool
	// oneBatch is true if the parts depend on each other, and must be seen together.
	oneBatch bool
}

var shapes = map[schema.Shape]shape{
	schema.ShapeNone:   {},
	schema.ShapeText:   {},
	schema.ShapeNumber: {},
	schema.ShapeReview: {},
	schema.ShapeFiles:  {},
	schema.ShapeSecret: {},
	schema.ShapeValue:  {},
	schema.ShapeOne:    {fits: fitsPages},
	schema.ShapeMany:   {fits: fitsPages, several: true},
	schema.ShapeOrder:  {fits: func(q *schema.Question) bool { return len(q.Options) <= maxOptions }, oneBatch: true},
	schema.ShapeRulings: {fits: func(q *schema.Question) bool {
		return fitsPages(q) && len(q.Items)*pageCount(len(q.Options)) <= maxPicks
	}},
}

func fitsPages(q *schema.Question) bool {
	return len(q.Options) >= 2 && len(q.Options) <= maxPaged
}

// holds reports whether the tool can ask q.
func holds(q *schema.Question) bool {
	fits := shapes[q.Shape].fits
	return fits != nil && fits(q)
}
