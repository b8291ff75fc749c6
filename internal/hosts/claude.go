package hosts

import (
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/askform/askform/internal/hosts/setup"
)

var claude = profile{
	name: "claude",
	clients: []client{{regexp.MustCompile(`^claude-code$`), Host{
		Known: true,
		Dialog: &Dialog{
			Columns: 73, MessageLines: 3, Title: 47, Description: 44, Label: 41, Fields: 5,
			Keys: Keys{Pick: 2, Typed: 1, List: 2, Tick: 1, Submit: 1}, Walks: true, EditsDefault: true,
		},
		LongestQuestion: 1900,
		Screen:          Screen{Columns: 67, Rows: 16}, // as for checkboxes, with a row to spare
		LongestCall:     12 * time.Hour,
	}}},
	settings: claudeSettings,
	hooks:    &claudeHooks,
}

const claudePlanTool, claudeAskTool = "ExitPlanMode", "AskUserQuestion"

var claudeHooks = Hooks{
	Host:  "claude",
	Title: "Claude Code",
	Events: []setup.Event{
		{Name: "PermissionRequest", Seconds: 3600, ForPlans: claudePlanTool}, // Only this one waits for the person.
		{Name: "PostToolUse", Seconds: 10, ForPlans: claudePlanTool + "|" + claudeAskTool},
		{Name: "PostToolUseFailure", Seconds: 10, ForPlans: claudePlanTool},
		{Name: "UserPromptSubmit", Seconds: 10},
		{Name: "Stop", Seconds: 10},
		{Name: "SessionEnd", Seconds: 10},
	},
	DefaultTimeout: 10 * time.Minute,
	PlanTool:       claudePlanTool,
	AskTool:        claudeAskTool,
	Project:        func() string { return os.Getenv("CLAUDE_PROJECT_DIR") },
	Unattended:     func() bool { return os.Getenv("CLAUDE_CODE_SESSION_ATTENDED") == "0" },
	SettingsFiles: func(project string) []string {
		user, _ := setup.Folder(claudeFolderVariable, ".claude") // Without a home, the project's are all.
		return []string{
			filepath.Join(project, ".claude", "settings.json"),
			filepath.Join(project, ".claude", "settings.local.json"),
			filepath.Join(user, "settings.json"),
		}
	},
}

// AlwaysLoad is a key of a tool's _meta. Without it, Claude Code shows its model only the tool's name.
const AlwaysLoad = "anthropic/alwaysLoad"

const claudeFolderVariable = "CLAUDE_CONFIG_DIR"

func claudeSettings(o setup.Options) (setup.Settings, error) {
	folder, err := setup.Folder(claudeFolderVariable, ".claude")
	if err != nil {
		return setup.Settings{}, err
	}
	stateFolder, err := setup.Folder(claudeFolderVariable, "")
	if err != nil {
		return setup.Settings{}, err
	}
	server := setup.EditJSON(filepath.Join(stateFolder, ".claude.json"), func(f setup.JSON) {
		entry := map[string]any{"type": "stdio", "command": o.Program, "args": []string{"mcp"}}
		f.Server("/mcpServers/"+setup.ServerName, entry, setup.Commands{
			Add:    []string{"claude", "mcp", "add", "-s", "user", setup.ServerName, "--", o.Program, "mcp"},
			Remove: []string{"claude", "mcp", "remove", "-s", "user", setup.ServerName},
		})
	})
	ruleAndHooks := setup.EditJSON(filepath.Join(folder, "settings.json"), func(f setup.JSON) {
		f.RuleInList("/permissions/allow", "mcp__"+setup.ServerName)
		f.Hooks(claudeHooks.Host, claudeHooks.Events)
	})
	return setup.Settings{Folder: folder, Steps: []setup.Step{server, ruleAndHooks}}, nil
}
