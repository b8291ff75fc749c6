package text

import (
	"strconv"

	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeOrder] = shape{
		readAsSeen: chosen,
		choose:     (*chooser).order,
		part:       placeInOrder,
		takesList:  true,
		list:       boxes.options,
		advice:     orderAdvice,
	}
}

func placeInOrder(_ *keys, q *schema.Question, name string, _ bool) string {
	if at := place(name, q.MaxItems); at >= 0 {
		return strconv.Itoa(at + 1)
	}
	return ""
}

func orderAdvice(w *writer, q *schema.Question, c *chooser, key string) []string {
	sentences := []string{w.Say("text.how.order", "n", strconv.Itoa(q.MaxItems), "example", key+c.example(q.MaxItems))}
	if q.Suggested != nil {
		sentences = append(sentences, w.Say("text.how.order.proposed", "example", key+w.Word("reply.yes")))
	}
	return sentences
}
