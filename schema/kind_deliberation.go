package schema

func init() {
	register(kind{
		name:    "deliberation",
		purpose: "A choice on which reviewers differ.",
		shape:   ShapeOne,
		rules: `{"required": ["options", "endorsements"], "properties": {
			"options": {"type": "array", "minItems": 1},
			"allow_other": {"type": "boolean"},
			"endorsements": {
				"type": "object", "minProperties": 1,
				"propertyNames": {"$ref": "#/definitions/optionName"},
				"additionalProperties": {"type": "array", "minItems": 1, "items": {"$ref": "#/definitions/words"}}
			}
		}}`,
		keys: []key{optionsKey, allowOtherKey, recommendedKey, {"endorsements", "{option:[names]}"}},
		read: readDeliberation,
	})
}

func readDeliberation(q *Question, def Object) []Fault {
	q.RationaleTitle = q.words().Say("rationale.synthesis")
	q.recommendFirst(q.words().Say("badge.synthesis"))
	endorsements := def.object("endorsements").index()
	for i, option := range q.Options {
		q.Options[i].Endorsements = texts(endorsements[option.Value])
	}
	return nil
}
