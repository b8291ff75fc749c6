package main

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/askform/askform/internal/printable"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// report prints a result, and returns its exit code as an error.
func report(w io.Writer, result validator.Result, asJSON bool) error {
	if err := output(w, result, asJSON, func(w io.Writer) { describe(w, result) }); err != nil {
		return err
	}
	return exitFor(result)
}

// output prints a value as JSON, or in words to a terminal.
func output(w io.Writer, value any, asJSON bool, inWords func(io.Writer)) error {
	var text bytes.Buffer
	if asJSON || !isTerminal(w) {
		encoder := json.NewEncoder(&text)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(value); err != nil {
			return err
		}
	} else {
		inWords(&text)
	}
	_, err := text.WriteTo(printable.Writer{To: w})
	return err
}

// exitFor is nil for a result that is a success.
func exitFor(result validator.Result) error {
	switch {
	case result.Success:
		return nil
	case result.Stage == validator.StageDefinition:
		return exitError(exitBadInput)
	case result.Status == validator.Invalid:
		return exitError(exitInvalidReply)
	}
	return exitError(exitNoAnswer)
}

// describe writes a result for a person. Values stay in JSON, whose escapes
// keep control characters from the terminal.
func describe(w io.Writer, result validator.Result) {
	switch {
	case result.Status == validator.Valid:
		say(w, "The form is valid.")
	case result.Stage == validator.StageDefinition:
		say(w, "The form is invalid:")
	case result.Status == validator.Invalid:
		say(w, "The reply is invalid:")
	case result.Status == validator.Pending:
		say(w, "The form is still waiting. To wait again, add --id %q.", result.RequestID)
	default:
		say(w, "The form was %s.", result.Status)
	}
	for _, problem := range result.Problems {
		say(w, "  %s", problem)
	}
	if len(result.Accepted) > 0 {
		say(w, "Accepted so far:")
	}
	for _, m := range slices.Concat(result.Responses, result.Accepted) {
		origin := ""
		if slices.Contains(result.Defaulted, m.Key) {
			origin = " (default)"
		}
		say(w, "  %s: %s%s", strings.Trim(schema.FormatJSON(m.Key), `"`), schema.FormatJSON(m.Value), origin)
	}
	if result.Note != "" {
		say(w, "Note: %s", schema.FormatJSON(result.Note))
	}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
