package validator

import (
	"strings"

	"github.com/askform/askform/schema"
)

// hint words a fault for the person: what to do, in a few words, with no ids.
func hint(f fault) string {
	if f.q == nil {
		return ""
	}
	switch f.code {
	case CodeRequired:
		return requiredHint(f.q)
	case CodeBlank:
		return "Write your own words, or choose another option."
	case CodeAmbiguous:
		return "This could mean " + strings.Join(f.known, " or ") + ". Enter the one you mean."
	case CodeBelowMinimum:
		return "Enter " + f.want + " or more."
	case CodeAboveMaximum:
		return "Enter " + f.want + " or less."
	case CodeTooShort:
		return "Use at least " + counted(f.want, "character") + "."
	case CodeTooLong:
		return "Use at most " + counted(f.want, "character") + "; this has " + show(f.got) + "."
	case CodeTooFew:
		return "Choose at least " + f.want + "."
	case CodeTooMany:
		return "Choose at most " + f.want + "."
	case CodeRepeated:
		return "Choose each option only once."
	case CodePattern:
		return "Enter text that matches " + f.want
	case CodeFormat:
		return "Enter " + formatNames[f.want] + "."
	case CodeTooLarge:
		return "This answer is too large."
	}
	if f.want == "integer" {
		return "Enter a whole number."
	}
	return requiredHint(f.q)
}

func requiredHint(q *question) string {
	switch q.Shape {
	case schema.ShapeNumber:
		return "Enter a number."
	case schema.ShapeOne:
		return "Choose an option."
	case schema.ShapeMany:
		return "Choose at least one option."
	case schema.ShapeOrder:
		return "Choose an order."
	case schema.ShapeRulings:
		return "Choose an option for each item."
	case schema.ShapeNone:
		return "This takes no answer."
	}
	if q.Format == "date" {
		return "Enter a full date."
	}
	return "Enter an answer."
}
