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

func claude(o Options) ([]step, error) {
	settings, err := folder("CLAUDE_CONFIG_DIR", ".claude")
	if err != nil {
		return nil, err
	}
	state, err := folder("CLAUDE_CONFIG_DIR", "")
	return []step{
		{filepath.Join(state, ".claude.json"), func(d *draft) { claudeServer(jsonFile{draft: d}, o) }},
		{filepath.Join(settings, "settings.json"), func(d *draft) {
			claudeAllow(jsonFile{draft: d}, o)
			claudeHooks(jsonFile{draft: d}, o)
		}},
		skillStep(settings, o),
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
	case o.Remove:
		f.command = []string{"claude", "mcp", "remove", "-s", "user", server}
		f.remove(place)
	default:
		// The host has no command that changes a server.
		f.set(place+"/command", o.Program)
	}
}

func claudeAllow(f jsonFile, o Options) {
	const place = "/permissions/allow"
	rules := f.list(place)
	if !o.Remove && !slices.Contains(rules, claudeRule) {
		f.add(place, claudeRule)
	}
	for i, rule := range slices.Backward(rules) {
		if o.Remove && rule == claudeRule {
			f.remove(fmt.Sprint(place, "/", i))
		}
	}
}

func claudeHooks(f jsonFile, o Options) {
	command := shellLine(o.Program) + hookArguments
	for _, event := range hookEvents {
		place := "/hooks/" + event.name
		ours := ourHooks(f, place, o.Program)
		if len(ours) == 0 && o.Hooks && !o.Remove {
			f.add(place, map[string]any{"hooks": []any{map[string]any{"type": "command", "command": command, "timeout": event.timeout}}})
		}
		for _, hook := range slices.Backward(ours) {
			if o.Remove {
				f.remove(hook)
			} else {
				f.set(hook+"/command", command)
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
