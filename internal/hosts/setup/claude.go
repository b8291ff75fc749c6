package setup

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

const (
	claudeRule    = "mcp__" + server
	hookArguments = " hook claude"
)

// hookEvents lists the events that `askform hook claude` is run for, each with the
// seconds that it may take. Only one of them waits for the person.
var hookEvents = []struct {
	name    string
	timeout int
}{
	{"PermissionRequest", 3600},
	{"PostToolUse", 10},
	{"PostToolUseFailure", 10},
	{"UserPromptSubmit", 10},
	{"Stop", 10},
	{"SessionEnd", 10},
}

func claude(o Options) (string, []step, error) {
	settings, err := folder("CLAUDE_CONFIG_DIR", ".claude")
	if err != nil {
		return "", nil, err
	}
	state, err := folder("CLAUDE_CONFIG_DIR", "")
	return settings, []step{
		{filepath.Join(state, ".claude.json"), func(d *draft) { jsonFile{draft: d}.apply(o, claudeServer) }},
		{filepath.Join(settings, "settings.json"), func(d *draft) {
			jsonFile{draft: d}.apply(o, claudeAllow, claudeHooks)
		}},
	}, err
}

func claudeServer(f jsonFile, o Options) {
	const place = "/mcpServers/" + server
	switch _, found := f.get(place); {
	case !found && o.Remove:
	case !found:
		f.command = []string{"claude", "mcp", "add", "-s", "user", server, "--", o.Program, "mcp"}
		f.set(place, map[string]any{"type": "stdio", "command": o.Program, "args": []string{"mcp"}})
	case !startsOurServer(f.list(place + "/args")):
		f.leaveOtherServer(o)
	case o.Remove && !f.added(place):
		f.keep("the server " + server)
	case o.Remove:
		f.command = []string{"claude", "mcp", "remove", "-s", "user", server}
		f.remove(place)
	case f.added(place):
		// The host has no command that changes a server.
		f.set(place+"/command", o.Program)
	default:
		f.replace(place+"/command", o.Program)
	}
}

func claudeAllow(f jsonFile, o Options) {
	const place = "/permissions/allow"
	const setting = place + " " + claudeRule
	rules := f.list(place)
	switch found := slices.Contains(rules, claudeRule); {
	case !found && !o.Remove:
		f.add(place, claudeRule)
		f.recordAdded(setting)
	case found && o.Remove && !f.added(setting):
		f.keep("the rule " + claudeRule)
	case found && o.Remove:
		for i, rule := range slices.Backward(rules) {
			if rule == claudeRule {
				f.remove(fmt.Sprint(place, "/", i))
			}
		}
	}
}

func claudeHooks(f jsonFile, o Options) {
	command := shellLine(o.Program) + hookArguments
	for _, event := range hookEvents {
		place := "/hooks/" + event.name
		setting := place + " " + server
		ours := ourHooks(f, place, o.Program)
		if len(ours) == 0 && o.Hooks && !o.Remove {
			f.add(place, map[string]any{"hooks": []any{map[string]any{"type": "command", "command": command, "timeout": event.timeout}}})
			f.recordAdded(setting)
		}
		for _, hook := range slices.Backward(ours) {
			switch added := f.added(setting); {
			case o.Remove && added:
				f.remove(hook)
			case o.Remove:
				f.keep("the hook for " + event.name)
			case added:
				f.set(hook+"/command", command)
			default:
				f.replace(hook+"/command", command)
			}
		}
	}
}

// ourHooks finds an event's hooks that are as setup writes them: they have no matcher, and
// run askform, wherever it was, with nothing added. Any other is the person's own.
func ourHooks(f jsonFile, event, program string) (places []string) {
	for i := range f.list(event) {
		group := fmt.Sprint(event, "/", i)
		if _, found := f.get(group + "/matcher"); found {
			continue
		}
		for j := range f.list(group + "/hooks") {
			place := fmt.Sprint(group, "/hooks/", j)
			value, _ := f.get(place + "/command")
			command, _ := value.(string)
			word, isHook := strings.CutSuffix(command, hookArguments)
			name := filepath.Base(shellUnquote(word))
			if isHook && (strings.HasPrefix(name, "askform") || name == filepath.Base(program)) {
				places = append(places, place)
			}
		}
	}
	return places
}
