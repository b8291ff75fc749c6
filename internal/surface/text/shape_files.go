package text

import (
	"strings"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeFiles] = shape{read: paths}
}

func paths(q *schema.Question, typed string) any {
	typed, _ = unfence(typed)
	if strings.TrimSpace(typed) == "" || keyword(words.In(q.Lang), typed) == wordSkip {
		return q.Cleared()
	}
	return schema.Paths(typed)
}
