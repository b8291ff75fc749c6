package text

import (
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeOne] = shape{
		readAsSeen: chosen,
		choose:     func(c *chooser, _ *schema.Question, typed string) any { return c.pick(typed) },
		list:       radios.options,
		picksOne:   true,
	}
}
