package hook

import (
	"encoding/json"
	"io"

	"github.com/askform/askform/internal/home"
	"github.com/askform/askform/internal/hosts/handback"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// checkAnswer judges the question tool's answer to a form that was handed back, which saves the model
// a call. It speaks only of a whole and valid answer to the very questions that were handed back.
// Without its word the model goes on to elicitation_collect_response, which deals with all else.
func (h Handler) checkAnswer(e event, output io.Writer) error {
	folder, err := home.Folder(h.Inbox.Home)
	if err != nil || !e.hasAnswers() {
		return err
	}
	metadata, _ := e.Input["metadata"].(map[string]any)
	ticket, _ := metadata["source"].(string)
	asked, found := handback.Take(folder, ticket)
	if !found {
		return nil
	}
	var questions any
	if err := json.Unmarshal(asked.Questions, &questions); err != nil {
		return err
	}
	if compact(questions) != compact(e.Input["questions"]) {
		return nil
	}
	form, err := validator.Compile([]byte(asked.Form))
	if err != nil {
		return err
	}
	result, err := surface.Validate(form, e.Response, surface.AskUser)
	if err != nil || result.Status != validator.Answered {
		return err
	}
	verdict := "askform has checked this answer: " + compact(result)
	if len(result.Defaulted) > 0 {
		verdict += "\nThose under `defaulted` are your own defaults, not the person's choice."
	}
	return write(output, map[string]string{"hookEventName": e.Name, "additionalContext": verdict})
}
