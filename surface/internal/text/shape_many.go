package text

import (
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeMany] = shape{
		read:      chosen,
		choose:    chooseList,
		takesList: true,
		list:      boxes.options,
		advice: func(_ *writer, _ *schema.Question, c *chooser, key string) []string {
			return []string{words.Say("text.how.many", "example", key+c.example(min(2, len(c.options))))}
		},
	}
}

func chooseList(c *chooser, _ *schema.Question, typed string) any {
	return c.list(typed)
}
