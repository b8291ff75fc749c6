package hosts

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/askform/askform/internal/hosts/setup"
)

var codex = profile{
	name: "codex",
	clients: []client{
		{regexp.MustCompile(`^codex-mcp-client$`), Host{
			Known:         true,
			Dialog:        &Dialog{Columns: 76, Rows: 14, Label: 66, Keys: Keys{Pick: 1, Typed: 1}},
			Basic:         true,
			DropsPictures: true,
		}},
		{regexp.MustCompile(`(?i)codex`), Host{Basic: true}}, // Its other clients share the dialog's schema.
	},
	settings: codexSettings,
	hooks:    &codexHooks,
}

// Codex blocks a call whose input a hook changes. Its events leave out a command's own working folder.
var codexHooks = Hooks{
	Host:  "codex",
	Title: "Codex",
	Events: []setup.Event{
		{Name: "PermissionRequest", Seconds: 3600, Status: "Answer in askform's inbox"},
		{Name: "PostToolUse", Seconds: 10},
		{Name: "UserPromptSubmit", Seconds: 10},
		{Name: "SessionEnd", Seconds: 3}, // It warns of a longer time.
	},
	DefaultTimeout: 10 * time.Minute,
	HoldsPrompt:    true,
	HidesFolder:    true,
	Project:        func() string { return "" },
	Unattended:     func() bool { return false }, // `codex exec` has no prompts.
	SettingsFiles: func(project string) []string {
		user, _ := setup.Folder(codexFolderVariable, ".codex") // Without a home, the project's is all.
		return []string{filepath.Join(project, ".codex", "hooks.json"), filepath.Join(user, "hooks.json")}
	},
}

const codexFolderVariable = "CODEX_HOME"

// Codex is to wait for a call for longer than the call waits for the person.
const (
	codexWait    = "23h"
	codexTimeout = 24 * 60 * 60
)

// codexVariables are those that the server needs to reach the desktop and to find the inbox.
// Codex passes on only a few unless told.
var codexVariables = []string{
	"DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR", "BROWSER",
	"XDG_STATE_HOME", "ASKFORM_HOME", "ASKFORM_NOTIFY",
}

func codexSettings(o setup.Options) (setup.Settings, error) {
	folder, err := setup.Folder(codexFolderVariable, ".codex")
	if err != nil {
		return setup.Settings{}, err
	}
	args := []string{"mcp", "--wait", codexWait}
	server := setup.EditTOML(filepath.Join(folder, "config.toml"), "mcp_servers", func(t setup.TOML) {
		t.Server(args, codexKeys, setup.Commands{
			Add:    append([]string{"codex", "mcp", "add", setup.ServerName, "--", o.Program}, args...),
			Remove: []string{"codex", "mcp", "remove", setup.ServerName},
			// They write the servers' table afresh, and a comment above a server goes with it.
			SpoilLayout: t.HasMarkOrCRLF() || t.SpellsOutParent() || o.Remove && t.FollowsComment(),
		})
	})
	hooks := setup.EditJSON(filepath.Join(folder, "hooks.json"), func(f setup.JSON) {
		f.Hooks(codexHooks.Host, codexHooks.Events)
	})
	return setup.Settings{Folder: folder, Steps: []setup.Step{server, hooks}}, nil
}

// codexKeys sets what the host's command cannot.
func codexKeys(t setup.TOML) {
	waits := slices.ContainsFunc(t.List("args"), func(arg any) bool {
		text, _ := arg.(string)
		return text == "--wait" || strings.HasPrefix(text, "--wait=")
	})
	if !waits {
		t.Add("args", "--wait", codexWait)
	}
	// A wait of the person's own choosing goes with their own time-out.
	if !t.Has("tool_timeout_sec") || !waits {
		t.Set("tool_timeout_sec", codexTimeout)
	}
	t.Rule("default_tools_approval_mode", "approve")

	passed := t.List("env_vars")
	isPassed := func(name string) bool { return slices.Contains(passed, any(name)) }
	t.Add("env_vars", slices.DeleteFunc(slices.Clone(codexVariables), isPassed)...)
}
