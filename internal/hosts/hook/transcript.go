package hook

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/askform/askform/internal/inbox/store"
)

// pause is the time between looks at a transcript.
const pause = 50 * time.Millisecond

// untilSettled also ends once the transcript says that the terminal has answered, and has that as its cause.
// No event tells of a Yes until the tool has finished, nor ever of a No with a
// comment, and meanwhile the page would take an answer that Claude Code ignores.
// The format is not documented, so what cannot be read is passed over.
func untilSettled(ctx context.Context, e event) (context.Context, context.CancelCauseFunc) {
	ctx, stop := context.WithCancelCause(ctx)
	if e.Agent != "" { // The transcript has only the main agent's calls.
		return ctx, stop
	}
	asked, transcript := time.Now(), follow(e.Transcript)
	ending := func(line []byte) store.Cause { return settles(line, e, asked) }
	if e.Tool == planTool {
		transcript.offset, ending = 0, endsPlan(asked) // Its call may be written already.
	}
	go func() {
		for ; ctx.Err() == nil; time.Sleep(pause) {
			for line := range bytes.Lines(transcript.newLines()) {
				cause := ending(line)
				if cause != "" {
					stop(cause)
					return
				}
			}
		}
	}()
	return ctx, stop
}

// settles gives a cause if a line records that the event's call was started or
// refused. Lines are written late, so one may be of an earlier, equal call.
func settles(line []byte, e event, asked time.Time) store.Cause {
	var record struct {
		Type, Name string
		Input      inputs
		Timestamp  time.Time
		Call       struct {
			Name  string
			Input inputs
			At    time.Time
		}
	}
	if json.Unmarshal(line, &record) != nil {
		return ""
	}
	same := func(tool string, input inputs, at time.Time) bool {
		// An event has the absolute path, and the transcript the model's own.
		if path, ok := input["file_path"].(string); ok && !filepath.IsAbs(path) && path != e.Input["file_path"] {
			input["file_path"] = filepath.Join(e.Folder, path)
		}
		return at.After(asked) && event{Tool: tool, Input: input}.promptKey() == e.promptKey()
	}
	switch {
	case record.Type == "declined-call" && same(record.Call.Name, record.Call.Input, record.Call.At):
		return store.DeniedInTerminal
	case e.Tool == askTool: // It ends as it starts, and the event after it tells more.
	case record.Type == "call-started" && same(record.Name, record.Input, record.Timestamp):
		return store.AllowedInTerminal
	}
	return ""
}

// endsPlan gives a test for the line with the result of the latest plan, since a plan that
// is refused has no record of its own. The test must be given every line, in order.
func endsPlan(asked time.Time) func(line []byte) store.Cause {
	var callID string
	return func(line []byte) store.Cause {
		var record struct {
			Timestamp time.Time
			Message   struct {
				Content []struct {
					ID, Name string
					ResultOf string `json:"tool_use_id"`
					IsError  bool   `json:"is_error"`
				}
			}
		}
		matters := bytes.Contains(line, []byte(planTool)) || callID != "" && bytes.Contains(line, []byte(callID))
		if !matters || json.Unmarshal(line, &record) != nil {
			return ""
		}
		for _, part := range record.Message.Content {
			switch {
			case part.Name == planTool:
				callID = part.ID
			case callID == "" || part.ResultOf != callID || !record.Timestamp.After(asked):
			case part.IsError:
				return store.DeniedInTerminal
			default:
				return store.AllowedInTerminal
			}
		}
		return ""
	}
}

// tail reads what is added to a file, which need not exist yet.
type tail struct {
	path   string
	offset int64
}

func follow(path string) *tail {
	t := &tail{path: path}
	if info, err := os.Stat(path); err == nil {
		t.offset = info.Size()
	}
	return t
}

// newLines leaves an unfinished line for the next time.
func (t *tail) newLines() []byte {
	file, err := os.Open(t.path)
	if err != nil {
		return nil
	}
	defer file.Close() //nolint:errcheck // It is only read.
	if _, err := file.Seek(t.offset, io.SeekStart); err != nil {
		return nil
	}
	added, _ := io.ReadAll(file)
	added = added[:bytes.LastIndexByte(added, '\n')+1]
	t.offset += int64(len(added))
	return added
}
