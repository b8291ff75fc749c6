package hook

import (
	"bytes"
	"encoding/json"

	"github.com/askform/askform/internal/words"
)

// The modes that may follow a plan's approval, by Claude Code's names.
const (
	manualMode = "default"
	editsMode  = "acceptEdits"
	autoMode   = "auto"
)

// modeQuestion starts on the mode that grants least.
func modeQuestion(lang *words.Language, e event) inputs {
	option := func(mode, label, description string) inputs {
		return inputs{"value": mode, "label": label, "description": description}
	}
	options := []any{
		option(manualMode, lang.Say("inbox.plan.manual"), lang.Say("inbox.plan.manual.about")),
		option(editsMode, lang.Say("inbox.plan.edits"), lang.Say("inbox.plan.edits.about")),
	}
	if e.hasBeenInAutoMode() {
		options = append(options, option(autoMode, lang.Say("inbox.plan.auto"), lang.Say("inbox.plan.auto.about")))
	}
	return inputs{
		"id": "mode", "type": "single_select", "text": lang.Say("inbox.plan.mode"),
		"options": options, "default": manualMode,
	}
}

// hasBeenInAutoMode is the only sign that the chat may use that mode. The event does not say, and
// Claude Code takes it from a hook even where its settings forbid it.
func (e event) hasBeenInAutoMode() bool {
	const recentBytes = 16 << 20
	transcript := follow(e.Transcript)
	transcript.offset = max(transcript.offset-recentBytes, 0)
	for line := range bytes.Lines(transcript.newLines()) {
		if !bytes.Contains(line, []byte(`"permissionMode":"`+autoMode+`"`)) {
			continue
		}
		var record struct{ PermissionMode string }
		_ = json.Unmarshal(line, &record) // The first line may be cut.
		if record.PermissionMode == autoMode {
			return true
		}
	}
	return false
}
