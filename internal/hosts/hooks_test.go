package hosts

import (
	"cmp"
	"encoding/json"
	"strings"
	"testing"

	"github.com/askform/askform/internal/hosts/setup"
)

func TestTheHooksReachIsChangedOnlyWhenAsked(t *testing.T) {
	const own = `{"hooks": {"PermissionRequest": [{"matcher": "Bash", "hooks": [{"command": "mine"}]}]}}`
	m := newMachine(t, files{claudeRules: own})
	for i, step := range []struct {
		reach    setup.Reach
		matchers string // of the groups for a prompt, where * is none
	}{
		{setup.AsTheyAre, "Bash"},
		{setup.AtLeastPlans, "Bash ExitPlanMode"},
		{setup.AsTheyAre, "Bash ExitPlanMode"},
		{setup.All, "Bash *"},
		{setup.AsTheyAre, "Bash *"},
		{setup.AtLeastPlans, "Bash *"},
		{setup.Plans, "Bash ExitPlanMode"},
	} {
		m.setup(options{Host: "claude", Reach: step.reach})
		var settings struct {
			Hooks struct{ PermissionRequest []struct{ Matcher string } }
		}
		m.must(json.Unmarshal([]byte(m.files()[claudeRules]), &settings))
		var got []string
		for _, group := range settings.Hooks.PermissionRequest {
			got = append(got, cmp.Or(group.Matcher, "*"))
		}
		if strings.Join(got, " ") != step.matchers {
			t.Errorf("step %d: got %q, want %s", i, got, step.matchers)
		}
	}
	m.setup(options{Host: "claude", Remove: true})
	if got := m.files()[claudeRules]; got != own {
		t.Errorf("after removing, it is %s", got)
	}
}

func TestCodexGetsHooksOnlyWhenAsked(t *testing.T) {
	const hooks = ".codex/hooks.json"
	m := newMachine(t, nil)
	m.setup(options{Host: "codex"})
	if setup.Exists(m.path(hooks)) {
		t.Error("hooks were written")
	}
	m.setup(options{Host: "codex", Reach: setup.All})
	m.has(hooks, `"command": "/opt/askform hook codex"`)
	m.setup(options{Host: "codex", Remove: true})
	m.has(hooks, "{}")
}
