package elicit

import (
	"strconv"
	"strings"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/surface/text"
	"github.com/askform/askform/schema"
)

// maxPlaced is the longest ranking that gets a list for each place. All the lists
// together grow with the square of it, so a longer one is typed.
const maxPlaced = 12

func init() {
	shapes[schema.ShapeOrder] = shape{
		write: func(w *writer, q *schema.Question, f field) {
			if len(q.Options) > maxPlaced {
				w.add(w.typedOrder(q, f))
			} else {
				w.parts(q, f)
			}
		},
		read: func(r *reader, q *schema.Question, values map[string]any) any {
			if typed, ok := values[""].(string); ok {
				return text.Answer(q, strings.TrimSpace(typed))
			}
			return r.parts(q, values)
		},
		parts: func(q *schema.Question) int { return q.MaxItems },
	}
}

func (w *writer) typedOrder(q *schema.Question, f field) field {
	f.about = append(f.about, w.Say("elicit.order", "n", strconv.Itoa(q.MaxItems)))
	for i, o := range q.StartingOrder() {
		name := "#" + strconv.Itoa(i+1) + " " + w.title(o)
		f.about = append(f.about, strings.Join(plain.Present(name, plain.Clean(o.Description)), ": "))
		f.about = append(f.about, plain.Exhibits(w.Language, o)...)
	}
	if q.Suggested != nil {
		f.about = append(f.about, w.Say("elicit.order.proposed"))
	}
	return f
}
