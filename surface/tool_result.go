package surface

import (
	"errors"
	"slices"
	"strings"

	"github.com/askform/askform/internal/surface/text"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// ToolOutput is what a model is told of its call of [Tool]. Send it as JSON.
type ToolOutput struct {
	validator.Result
	// Message is what the person typed in the chat, whether or not it is an answer.
	Message string `json:"message,omitzero"`
	// Next tells the model what to do.
	Next string `json:"next"`
}

// ToolResult judges a call's input, and the person's reply to it: the widget's postback, or whatever they typed in
// the chat. Words that are not plainly an answer give [validator.Unanswered]. A bad form gives its problems, so
// there is no reply to wait for if [validator.Compile] refuses the input.
func ToolResult(form []byte, reply string) ToolOutput {
	var output ToolOutput
	compiled, err := validator.Compile(form)
	if bad, ok := errors.AsType[*validator.Error](err); ok {
		output.Result = bad.Result
	} else {
		output.Result = judgeMessage(compiled, reply)
	}
	if !isOnlyPostback(reply) {
		output.Message = strings.TrimSpace(reply)
	}
	output.Next = nextStep(output)
	return output
}

func judgeMessage(form *validator.Form, message string) validator.Result {
	from, intent := Text, text.Meant
	value, _ := schema.ParseJSON(message)
	object, isObject := value.(schema.Object)
	switch {
	case hasPostback(message), len(object) > 0 && areAnswers(form.Whole(), object):
		from = JSON
	case isObject, isReplyList(value): // Such as {}, which would set off every default.
		intent = text.Doubtful
	default:
		intent = text.IntentOf(form.Whole(), message)
	}
	if intent == text.Doubtful {
		return form.Judge(schema.Reply{})
	}
	result, _ := validate(form, []byte(message), from, text.Widget) // It fails only on an unknown name.
	if intent == text.MeantIfTheyFit && slices.ContainsFunc(result.Errors, isMisfit) {
		return form.Judge(schema.Reply{})
	}
	return result
}

// isMisfit is false for the problems of words that were read as the sort of answer that was asked for.
func isMisfit(problem validator.Problem) bool {
	return !slices.Contains([]validator.Code{
		validator.CodeRequired, validator.CodeBelowMinimum, validator.CodeAboveMaximum, validator.CodeOffStep,
		validator.CodeTooFew, validator.CodeTooMany,
	}, problem.Code)
}

// isOnlyPostback reports whether a message is as the widget wrote it, with no words before or after.
func isOnlyPostback(message string) bool {
	lines := strings.Split(strings.TrimSpace(message), "\n")
	return len(lines) == 4 && hasPostback(lines[2]) && slices.ContainsFunc(actions, func(action schema.Action) bool {
		empty := strings.Split(schema.Reply{Action: action}.Postback(), "\n")
		return lines[0] == empty[0] && lines[1] == empty[1] && lines[3] == empty[3]
	})
}

func nextStep(output ToolOutput) string {
	const noApproval = "Do not act on a recommendation or default."
	var steps []string
	switch {
	case output.Stage == validator.StageDefinition:
		steps = []string{"The form was not shown. Mend its `problems`, and call again."}
	case output.Status == validator.Answered:
		steps = []string{"Go on with `responses`."}
	case output.Status == validator.Invalid:
		steps = []string{"Keep `accepted`, and ask again for only the rest. Do not guess or mend an answer."}
	case output.Status == validator.Declined:
		steps = []string{"The person declined, which is no approval.", noApproval}
	case output.Message != "":
		const instead = "The form is closed, and the person wrote `message` instead. It is unchecked, and may be " +
			"an answer in their own words or about something else. Respond to it, and ask again for what you still need."
		return instead + " " + noApproval
	default:
		steps = []string{"Nobody has answered.", noApproval}
	}
	if len(output.Defaulted) > 0 {
		steps = append(steps, "Those under `defaulted` are your own defaults, not the person's choice.")
	}
	if output.Note != "" {
		steps = append(steps, "Read `note` first.")
	}
	if output.Message != "" {
		steps = append(steps, "`message` is all that the person typed.")
	}
	return strings.Join(steps, " ")
}
