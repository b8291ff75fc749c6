package hook

import (
	"io"
	"strings"
	"testing"
	"time"

	"github.com/askform/askform/internal/hosts"
	"github.com/askform/askform/internal/inbox"
)

func TestTheHistorySaysWhatBecameOfACallOrThatItDoesNotKnow(t *testing.T) {
	t.Setenv("CLAUDE_CODE_SESSION_ATTENDED", "1")
	claude, _ := hosts.HooksOf("claude")
	for _, c := range []struct{ asks, ends, outcome, cause string }{
		{"PermissionRequest", "PostToolUse", "allowed", "allowed_in_terminal"},
		{"PermissionRequest", "PostToolUseFailure", "allowed", "allowed_in_terminal"},
		{"PermissionRequest", "Stop", "unknown", "left_to_terminal"},
		{"PermissionRequest", "SessionEnd", "unknown", "left_to_terminal"},
		{gateEvent, "Stop", "cancelled", "moved_on"},
	} {
		t.Run(c.asks+" and "+c.ends, func(t *testing.T) {
			h := Handler{Host: claude, Inbox: inbox.Options{Home: t.TempDir()}, Warn: func(err error) { t.Error(err) }}
			handle := func(name string) {
				event := `{"hook_event_name":"` + name + `","session_id":"s","cwd":"/","tool_name":"Bash",
					"tool_input":{"command":"ls"}}`
				if err := h.Handle(t.Context(), strings.NewReader(event), io.Discard); err != nil {
					t.Error(err)
				}
			}
			in, err := inbox.New(h.Inbox)
			if err != nil {
				t.Fatal(err)
			}
			defer in.Close() //nolint:errcheck // It is only read.

			asked := make(chan struct{})
			go func() {
				defer close(asked)
				handle(c.asks)
			}()
			for isOver := false; !isOver; { // Until the request is there, the other event finds nothing.
				handle(c.ends)
				select {
				case <-asked:
					isOver = true
				case <-time.After(20 * time.Millisecond):
				}
			}
			records, err := in.History(inbox.Filter{})
			if err != nil || len(records) != 1 || records[0].Outcome != c.outcome || records[0].Cause != c.cause {
				t.Errorf("got %+v, %v", records, err)
			}
		})
	}
}
