package face

import "github.com/askform/askform/schema"

func init() {
	shapes[schema.ShapeOne] = shape{draw: question.optionList}
	shapes[schema.ShapeMany] = shape{draw: question.optionList}
}

func (v question) optionList(p *page) {
	v.picker(v.group()).addOptions(p, 0)
}
