package agui

import (
	"cmp"
	"slices"

	"github.com/askform/askform/internal/surface/lenientjson"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// decision is an interrupt that one pick answers.
type decision struct {
	question schema.Object // without its id
	// payload takes the pick and the person's note. It returns nil for a skip.
	payload func(answer, note string) any
}

// The values of an approval's options, besides kaboo's scopes.
const (
	approve = "approve"
	deny    = "deny"
)

func yesOrNo(yes, no any) *decision {
	return &decision{
		question: schema.Object{{Key: "type", Value: "boolean"}, {Key: "text", Value: words.English.Say("import.proceed")}},
		payload:  func(answer, _ string) any { return map[string]any{"Yes": yes, "No": no}[answer] },
	}
}

// approval asks whether a call may run. With no further options it is a confirm, which y and n answer.
func approval(further ...any) schema.Object {
	options := append([]any{
		option(words.English.Say("confirm.approve"), approve),
		option(words.English.Say("approval.deny"), deny),
	}, further...)
	question := schema.Object{
		{Key: "type", Value: "single_select"},
		{Key: "text", Value: words.English.Say("import.allow")},
		{Key: "options", Value: options},
	}
	if further == nil {
		question.Set("type", "confirm")
		question.Set("consequences", []any{schema.Object{{Key: "label", Value: words.English.Say("import.runs")}}})
	}
	return question
}

func option(label, value string) schema.Object {
	return schema.Object{{Key: "label", Value: label}, {Key: "value", Value: value}}
}

// toolDecision answers a call in the shape that AG-UI recommends.
func toolDecision() *decision {
	return &decision{
		question: approval(),
		payload:  func(answer, _ string) any { return schema.Object{{Key: "approved", Value: answer == approve}} },
	}
}

// kabooApproval is the reason of an interrupt whose call and scopes are in its metadata.
const kabooApproval = "kaboo:approval"

// kabooDecision offers only the scopes that the interrupt lists. The note is a denial's reason.
func kabooDecision(metadata schema.Object) *decision {
	scopes, _ := lenientjson.List(metadata.Get("scopes"))
	var wider []any
	if slices.Contains(scopes, "thread") {
		wider = append(wider, option(words.English.Say("approval.chat"), "thread"))
	}
	if slices.Contains(scopes, "always") {
		wider = append(wider, option(words.English.Say("approval.always"), "always"))
	}
	return &decision{
		question: approval(wider...),
		payload: func(answer, note string) any {
			switch answer {
			case approve:
				return schema.Object{{Key: "status", Value: "approved"}}
			case "thread", "always":
				return schema.Object{{Key: "status", Value: "approved"}, {Key: "scope", Value: answer}}
			}
			denial := schema.Object{{Key: "status", Value: "cancelled"}}
			if note != "" {
				denial.Set("reason", note)
			}
			return denial
		},
	}
}

// kabooDetails says what would run, and what a wider scope would cover.
func kabooDetails(metadata schema.Object) []string {
	var details []string
	if tool := lenientjson.Text(metadata, "tool_name"); tool != "" {
		details = append(details, words.English.Say("import.tool", "tool", tool))
	}
	if input := metadata.Get("tool_input"); input != nil {
		details = append(details, words.English.Say("import.input", "input", asCode(input)))
	}
	subject, _ := metadata.Get("subject").(schema.Object)
	if name := cmp.Or(lenientjson.Text(subject, "label"), lenientjson.Text(subject, "key")); name != "" {
		details = append(details, words.English.Say("import.subject", "subject", name))
	}
	return details
}
