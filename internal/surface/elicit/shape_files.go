package elicit

import (
	"github.com/askform/askform/internal/surface/text"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeFiles] = shape{write: (*writer).typed, read: asTyped}
}

// typed asks for one text, which [asTyped] reads as the text surface would.
func (w *writer) typed(_ *schema.Question, f field) {
	w.add(f)
}

func asTyped(_ *reader, q *schema.Question, values map[string]any) any {
	if typed, ok := values[""].(string); ok {
		return text.Answer(q, typed)
	}
	return values[""]
}
