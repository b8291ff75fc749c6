package hook

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"time"
)

// pause is the time between looks at a transcript.
const pause = 50 * time.Millisecond

// untilSettled also ends once the transcript says that the terminal has answered.
// No event tells of a Yes until the tool has finished, nor ever of a No with a
// comment, and meanwhile the page would take an answer that Claude Code ignores.
// The format is not documented, so what cannot be read is passed over.
func untilSettled(ctx context.Context, e event) (context.Context, context.CancelFunc) {
	ctx, stop := context.WithCancel(ctx)
	if e.Agent != "" { // The transcript has only the main agent's calls.
		return ctx, stop
	}
	asked, transcript := time.Now(), follow(e.Transcript)
	isLast := func(line []byte) bool { return settles(line, e, asked) }
	if e.Tool == planTool {
		transcript.offset, isLast = 0, endsPlan(asked) // Its call may be written already.
	}
	go func() {
		defer stop()
		for ; ctx.Err() == nil; time.Sleep(pause) {
			for line := range bytes.Lines(transcript.newLines()) {
				if isLast(line) {
					return
				}
			}
		}
	}()
	return ctx, stop
}

// settles reports whether a line records that the event's call was started or
// refused. Lines are written late, so one may be of an earlier, equal call.
func settles(line []byte, e event, asked time.Time) bool {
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
		return false
	}
	same := func(tool string, input inputs, at time.Time) bool {
		// An event has the absolute path, and the transcript the model's own.
		if path, ok := input["file_path"].(string); ok && !filepath.IsAbs(path) && path != e.Input["file_path"] {
			input["file_path"] = filepath.Join(e.Folder, path)
		}
		return at.After(asked) && event{Tool: tool, Input: input}.promptKey() == e.promptKey()
	}
	return record.Type == "call-started" && same(record.Name, record.Input, record.Timestamp) ||
		record.Type == "declined-call" && same(record.Call.Name, record.Call.Input, record.Call.At)
}

// endsPlan gives a test for the line with the result of the latest plan, since a plan that
// is refused has no record of its own. The test must be given every line, in order.
func endsPlan(asked time.Time) func(line []byte) bool {
	var callID string
	return func(line []byte) bool {
		var record struct {
			Timestamp time.Time
			Message   struct {
				Content []struct {
					ID, Name string
					ResultOf string `json:"tool_use_id"`
				}
			}
		}
		matters := bytes.Contains(line, []byte(planTool)) || callID != "" && bytes.Contains(line, []byte(callID))
		if !matters || json.Unmarshal(line, &record) != nil {
			return false
		}
		for _, part := range record.Message.Content {
			if part.Name == planTool {
				callID = part.ID
			} else if callID != "" && part.ResultOf == callID && record.Timestamp.After(asked) {
				return true
			}
		}
		return false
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
