package setup

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// EditJSON is the step for a file of plain JSON. A removal ends by putting back what the person had.
func EditJSON(path string, edit func(JSON)) Step {
	return Step{path, func(d *draft) { JSON{draft: d}.apply(edit) }}
}

// EditJSONC is [EditJSON] for a file that may have comments and trailing commas.
func EditJSONC(path string, edit func(JSON)) Step {
	return Step{path, func(d *draft) { JSON{draft: d, comments: true}.apply(edit) }}
}

// LastWith gives the last of some files, read as by [EditJSONC], that has a value at a place, or "".
func LastWith(place string, paths []string) (last string, err error) {
	for _, path := range paths {
		look := EditJSONC(path, func(f JSON) {
			if f.has(place) {
				last = path
			}
		})
		if _, err := look.draft(nil, Options{}); err != nil {
			return "", err
		}
	}
	return last, nil
}

// Server adds askform's entry at a place, brings its program up to date, or removes it. The entry's
// "command" is the program, beside "args", or else a []string of the program and its arguments.
func (f JSON) Server(place string, entry map[string]any, commands Commands) {
	program, args := f.commandOf(place, entry)
	switch found := f.has(place); {
	case !found && f.options.Remove:
	case !found:
		f.useHost(commands)
		f.set(place, entry)
	case !startsOurServer(args):
		f.leaveOtherServer()
	case f.options.Remove && !f.added(place):
		f.keep("the server " + ServerName)
	case f.options.Remove:
		f.useHost(commands)
		f.remove(place)
	case f.added(place):
		f.set(program, f.options.Program)
	default:
		f.Replace(program, f.options.Program)
	}
}

// LongWait has the server at a place wait for a person for most of a day, and its host for a whole one, by a
// "timeout" in milliseconds. A wait of the person's own choosing goes with their own time-out.
func (f JSON) LongWait(server string) {
	if f.options.Remove {
		return
	}
	args := f.list(server + "/args")
	waits := slices.ContainsFunc(args, func(arg any) bool {
		text, _ := arg.(string)
		return text == "--wait" || strings.HasPrefix(text, "--wait=")
	})
	if !waits {
		f.Replace(server+"/args", append(args, "--wait", longWait))
	}
	if !waits || !f.has(server+"/timeout") {
		f.Replace(server+"/timeout", longTimeout.Milliseconds())
	}
}

const (
	longWait    = "23h"
	longTimeout = 24 * time.Hour
)

// WaitingServer is an entry for [JSON.Server] to which [JSON.LongWait] has nothing to add.
func WaitingServer(program string) map[string]any {
	args := []string{"mcp", "--wait", longWait}
	return map[string]any{"command": program, "args": args, "timeout": longTimeout.Milliseconds()}
}

// commandOf gives the place of the program in a server of an entry's shape, and the arguments that it has now.
func (f JSON) commandOf(server string, entry map[string]any) (program string, args []any) {
	if _, isList := entry["command"].([]string); !isList {
		return server + "/command", f.list(server + "/args")
	}
	words := f.list(server + "/command")
	return server + "/command/0", words[min(1, len(words)):]
}

// Rule adds or removes a key that allows askform's tools. The person's own value for it stays.
func (f JSON) Rule(place string, allow any) {
	switch value, found := f.Get(place); {
	case found && value != allow:
		f.note("keep %s, which you have set to %v", place, value)
	case found && f.options.Remove && !f.added(place):
		f.keep(place)
	case f.options.Remove:
		f.remove(place)
	default:
		f.set(place, allow)
	}
}

// RuleInList adds or removes an item of the list at a place.
func (f JSON) RuleInList(place, rule string) {
	setting := place + " " + rule
	rules := f.list(place)
	switch found := slices.Contains(rules, any(rule)); {
	case !found && !f.options.Remove:
		f.add(place, rule)
		f.recordAdded(setting)
	case found && f.options.Remove && !f.added(setting):
		f.keep("the rule " + rule)
	case found && f.options.Remove:
		for i, other := range slices.Backward(rules) {
			if other == rule {
				f.remove(fmt.Sprint(place, "/", i))
			}
		}
	}
}
