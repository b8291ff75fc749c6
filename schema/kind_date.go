package schema

import "time"

func init() {
	register(kind{
		name:    "date",
		purpose: "A day in the calendar.",
		shape:   ShapeText,
		rules: `{"properties": {
			"minimum": {"type": "string"},
			"maximum": {"type": "string"},
			"not_before": {"$ref": "#/definitions/id"}
		}}`,
		keys: []key{{"minimum", "YYYY-MM-DD"}, {"maximum", "YYYY-MM-DD"}, {"not_before", "an earlier date's id"}},
		read: readDate,
	})
}

// readDate leaves not_before to the validator, which knows the other questions.
func readDate(q *Question, def Object) (faults []Fault) {
	day := func(key string) string {
		text := def.text(key)
		if _, err := time.Parse(time.DateOnly, text); err != nil && text != "" {
			const rule = "is not a day such as 2027-03-15: write the day itself, or name an earlier date in not_before"
			faults = append(faults, Fault{Path: "/" + key, Value: text, Rule: rule})
			return ""
		}
		return text
	}
	q.Format, q.Earliest, q.Latest = "date", day("minimum"), day("maximum")
	if q.Latest != "" && q.Earliest > q.Latest {
		q.Earliest = ""
		return []Fault{{Path: "/minimum", Rule: "is later than maximum"}}
	}
	return faults
}
