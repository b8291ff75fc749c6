package hook

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/askform/askform/internal/hosts"
)

func TestTheGateFindsItsOwnLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.json")
	err := os.WriteFile(path, []byte(`{"hooks": {"PreToolUse": [
		{"matcher": "Bash|Write", "hooks": [{"command": "askform hook claude || exit 2", "timeout": 3600}]},
		{"matcher": "Write", "hooks": [{"command": "/bin/askform", "args": ["hook", "claude"], "timeout": 30}]},
		{"matcher": "mcp__.*", "hooks": [{"command": "askform hook --no-open claude"}]},
		{"matcher": "*", "hooks": [{"command": "lint", "timeout": 1}]}
	]}}`), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	claude, err := hosts.HooksOf("claude")
	if err != nil {
		t.Fatal(err)
	}
	for tool, want := range map[string]time.Duration{
		"Bash": time.Hour, "Write": 30 * time.Second, "mcp__oven__light": 10 * time.Minute, "Read": 0,
	} {
		got, isKnown := gateLimit(claude, []string{path + ".missing", path}, tool)
		if got != want || isKnown != (want > 0) {
			t.Errorf("%s may wait %v, and not %v", tool, got, want)
		}
	}
}
