package setup

import (
	"path/filepath"
	"slices"
	"strings"
)

// Codex is to wait for a call for longer than the call waits for the person.
const (
	codexWait    = "23h"
	codexTimeout = 24 * 60 * 60
)

// codexVariables are those that the server needs to reach the desktop and to find the inbox.
// Codex passes on only a few unless told.
var codexVariables = []string{
	"DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR", "BROWSER", "XDG_STATE_HOME", "ASKFORM_HOME",
	"ASKFORM_NOTIFY",
}

func codex(o Options) (string, []step, error) {
	home, err := folder("CODEX_HOME", ".codex")
	return home, []step{
		{filepath.Join(home, "config.toml"), func(d *draft) { codexServer(tomlTable{d, "mcp_servers", server}, o) }},
	}, err
}

func codexServer(t tomlTable, o Options) {
	t.commandSpoils = t.mark != "" || t.newline != "\n" || t.spellsOutParent()
	update := func() {
		t.set("command", o.Program)
		codexKeys(t)
	}
	switch found := t.values() != nil; {
	case !found && o.Remove:
	case !found:
		// For a server that is already there, this command would drop the keys that the person added.
		t.command = []string{"codex", "mcp", "add", server, "--", o.Program, "mcp", "--wait", codexWait}
		t.set("command", o.Program)
		t.set("args", []string{"mcp", "--wait", codexWait})
		codexKeys(t)
		t.recordAdded(t.String())
	case !startsOurServer(t.list("args")):
		t.leaveOtherServer(o)
	case o.Remove && !t.added(t.String()):
		t.keep("the server " + server)
		t.restore()
	case o.Remove:
		t.command = []string{"codex", "mcp", "remove", server}
		t.commandSpoils = t.commandSpoils || t.followsComment() // It would take the comment too.
		t.remove()
	case t.added(t.String()):
		update()
	default:
		t.recording(update)
	}
}

// codexKeys sets what the host's command cannot.
func codexKeys(t tomlTable) {
	waits := slices.ContainsFunc(t.list("args"), func(arg any) bool {
		text, _ := arg.(string)
		return text == "--wait" || strings.HasPrefix(text, "--wait=")
	})
	if !waits {
		t.add("args", "--wait", codexWait)
	}
	// A wait of the person's own choosing goes with their own time-out.
	if _, found := t.values()["tool_timeout_sec"]; !found || !waits {
		t.set("tool_timeout_sec", codexTimeout)
	}

	const rule = "default_tools_approval_mode"
	if mode, found := t.values()[rule]; found && mode != "approve" {
		t.note("keep %s.%s, which you have set to %v", t, rule, mode)
	} else {
		t.set(rule, "approve")
	}

	passed := t.list("env_vars")
	t.add("env_vars", slices.DeleteFunc(slices.Clone(codexVariables), func(name string) bool { return slices.Contains(passed, any(name)) })...)
}
