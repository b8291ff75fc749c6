package surface

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/surface/text"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// ToolResults is [ToolResult] for one message and all the calls that are open, in their order. Of several good
// forms, a message answers one only if it names questions of that one and of no other. The rest are
// [validator.Unanswered]. Only the last output has the Message, so that it is shown and read once.
func ToolResults(forms [][]byte, reply string) []ToolOutput {
	meant := meantForm(forms, reply)
	outputs := make([]ToolOutput, len(forms))
	for i, form := range forms {
		if i == meant {
			outputs[i] = ToolResult(form, reply)
		} else {
			outputs[i] = ToolResult(form, "")
		}
	}
	message := strings.TrimSpace(reply)
	if message == "" || meant >= 0 && outputs[meant].Message == "" { // The widget wrote it.
		return outputs
	}
	for i := range outputs {
		output := &outputs[i]
		output.Message = ""
		if i == len(outputs)-1 {
			output.Message = message
		}
		output.Next = nextStep(*output)
		if output.Message == "" {
			output.Next += " What the person typed is the `message` of the last of these results."
		}
	}
	return outputs
}

// meantForm returns the index of the only form that a message can be for, or -1.
func meantForm(forms [][]byte, message string) int {
	var good, named []int
	isPlain := false
	for i, source := range forms {
		form, err := validator.Compile(source)
		if err != nil {
			continue
		}
		good = append(good, i)
		if some, wholly := names(form, message); some {
			named, isPlain = append(named, i), wholly
		}
	}
	switch {
	case len(good) == 1:
		return good[0]
	case len(named) == 1 && isPlain:
		return named[0]
	}
	return -1
}

// names is [text.Names], and also knows a form's postback and the JSON of its answers.
func names(form *validator.Form, message string) (some, wholly bool) {
	if hasPostback(message) {
		isOwn := !isForeign(judgeMessage(form, message), JSON)
		return isOwn, isOwn
	}
	value, _ := schema.ParseJSON(message)
	object, isObject := value.(schema.Object)
	if !isObject {
		return text.Names(form.Whole(), message)
	}
	isAnswer := func(m schema.Member) bool { return areAnswers(form.Whole(), schema.Object{m}) }
	return slices.ContainsFunc(object, isAnswer), areAnswers(form.Whole(), object)
}
