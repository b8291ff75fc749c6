package face

import "github.com/askform/askform/schema"

func init() {
	shapes[schema.ShapeNone] = shape{draw: func(v question, p *page) { v.addItems(p, v.q.Items, true) }}
}
