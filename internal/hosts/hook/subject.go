package hook

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const askTool = "AskUserQuestion"

// harmless lists the inputs that cannot change what a tool's call may do. Every other
// input is part of the subject, so one that a later Claude Code adds is asked about.
var harmless = map[string][]string{
	"Bash":  {"description", "timeout"},
	askTool: {"answers", "annotations"}, // An answer in the terminal adds these.
}

// describe writes a call's inputs for a person, with the harmless ones as the detail.
// Long inputs come last, so that none can hide a flag. It leaves a change's texts to [diffOf].
// Any found lines, on what the call will meet, follow the inputs.
func describe(tool string, in inputs, found ...string) (subject, detail string) {
	const longInput = 200
	var short, long, details []string
	change, in := cutChange(tool, in)
	for _, name := range slices.Sorted(maps.Keys(in)) {
		switch text := describeInput(name, in[name]); {
		case slices.Contains(harmless[tool], name):
			details = append(details, text)
		case len(text) > longInput || strings.Contains(text, "\n"):
			long = append(long, text)
		default:
			short = append(short, text)
		}
	}
	lines := slices.Concat(short, long, found)
	command, _ := in["command"].(string)
	if tool == "Bash" && len(lines) == 1 && command != "" && !opensInput.MatchString(command) {
		lines = []string{command}
	} else if change != nil {
		lines = append(lines, change.line())
	}
	return strings.Join(lines, "\n"), strings.Join(details, "\n")
}

var (
	plainName = regexp.MustCompile(`^[\w-]+$`)
	// A lone command goes without its name, unless it could then pass for other inputs.
	opensInput = regexp.MustCompile(`^("|[\w-]+(:| = ))`)
)

// describeInput never writes two inputs alike, since a grant compares the text. Only
// a name begins a line, a text follows a colon, and any other value an equals sign.
func describeInput(name string, value any) string {
	if !plainName.MatchString(name) {
		name = strconv.Quote(name)
	}
	text, isText := value.(string)
	switch {
	case !isText:
		return name + " = " + compact(value)
	case strings.Contains(text, "\n"):
		return name + ":" + strings.ReplaceAll("\n"+text, "\n", "\n  ")
	}
	return name + ": " + text
}

// compact is JSON on one line, with sorted keys.
func compact(value any) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // It came from JSON.
	return strings.TrimSuffix(out.String(), "\n")
}
