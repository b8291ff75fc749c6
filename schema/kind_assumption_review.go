package schema

import "strings"

func init() {
	register(kind{
		name:    "assumption_review",
		purpose: "Guesses for the person to accept, reject or reword.",
		shape:   ShapeRulings,
		rules: `{"required": ["assumptions"], "properties": {
			"assumptions": {"type": "array", "minItems": 1, "items": {
				"type": "object", "required": ["label"], "additionalProperties": false,
				"properties": {
					"label": {"$ref": "#/definitions/words"},
					"content": {"$ref": "#/definitions/content"},
					"id": {"$ref": "#/definitions/id"},
					"detail": {"type": "string"},
					"source": {"type": "string"}
				}
			}},
			"suggested": {"type": "object", "additionalProperties": {"enum": ["accept"]}}
		}}`,
		keys:    []key{{"assumptions", "[{label,id?,source?}]"}},
		refuses: []string{"default", "inferred_from"},
		read:    readAssumptionReview,
	})
}

func readAssumptionReview(q *Question, _ Object) []Fault {
	q.AllowEdit = true
	q.Options = []Option{
		{Value: "accept", Label: q.words().Say("ruling.accept")},
		{Value: EditKey, Label: q.words().Say("ruling.edit")},
		{Value: "reject", Label: q.words().Say("ruling.reject")},
	}
	q.readItems("assumptions", "")

	faults := distinct("assumptions", q.Items, itemKey)
	if len(faults) == 0 {
		faults = distinct("assumptions", q.Items, itemLabel)
	}
	for i, item := range q.Items {
		if strings.HasSuffix(item.Key, ".text") {
			faults = append(faults, Fault{
				Path:  pathTo("assumptions", i),
				Value: item.Key,
				Rule:  `ends in ".text", which flat replies keep for an edit's wording; give the item another id`,
			})
		}
	}
	return faults
}
