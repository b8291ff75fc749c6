package hook

import (
	"bytes"
	"encoding/json"
	"regexp"
	"time"
)

// UserPromptSubmit does not say who wrote its prompt. It also comes when a
// background task ends, when an agent writes, and when a scheduled prompt is due.

var opensNotice = regexp.MustCompile(`^<\w+(-\w+)+[\s>]`)

// isNotice knows what Claude Code wraps in a tag, such as <task-notification> or <agent-message>.
func (e event) isNotice() bool {
	return opensNotice.MatchString(e.Prompt)
}

// isScheduled looks in the transcript for a schedule that has fired, and whose prompt is
// still to come. That line is written late, so to find none takes a moment.
func (e event) isScheduled() bool {
	const recentBytes, lateness = 1 << 20, 750 * time.Millisecond
	transcript := follow(e.Transcript)
	if transcript.offset == 0 {
		return false
	}
	transcript.offset = max(transcript.offset-recentBytes, 0)
	fired := map[string]bool{}
	for deadline := time.Now().Add(lateness); ; time.Sleep(pause) {
		isLastLook := time.Now().After(deadline)
		for line := range bytes.Lines(transcript.newLines()) {
			noteFiring(fired, line)
		}
		if len(fired) > 0 || isLastLook {
			return len(fired) > 0
		}
	}
}

func noteFiring(fired map[string]bool, line []byte) {
	var record struct{ UUID, Subtype, ScheduledFireID, TurnOrigin string }
	switch {
	case json.Unmarshal(line, &record) != nil:
	case record.Subtype == "scheduled_task_fire":
		fired[record.UUID] = true
	case record.TurnOrigin == "human": // A prompt that never came must not count for ever.
		clear(fired)
	default:
		delete(fired, record.ScheduledFireID)
	}
}
