package setup

import (
	"bytes"
	"cmp"
	"encoding/json"
	"path/filepath"
)

const (
	opencodeEntry = "/mcp/" + server
	opencodeRule  = "/permission/" + server + "_elicitation_*"
)

func opencode(o Options) (string, []step, error) {
	config, err := folder("XDG_CONFIG_HOME", ".config")
	if err != nil {
		return "", nil, err
	}
	home := filepath.Join(config, "opencode")
	older, plain, commented := filepath.Join(home, "config.json"), filepath.Join(home, "opencode.json"), filepath.Join(home, "opencode.jsonc")
	paths := []string{older, plain, commented} // The host merges them in this order.
	usual := commented                         // Where its command writes.
	if exists(plain) || exists(older) && !exists(commented) {
		usual = plain
	}

	// The last rule that matches wins, so ours belongs in the last file that has any.
	var withServer, withRules string
	for _, path := range paths {
		look := func(d *draft) {
			f := jsonFile{draft: d, comments: true}
			if _, found := f.get(opencodeEntry); found {
				withServer = path
			}
			if _, found := f.get("/permission"); found {
				withRules = path
			}
		}
		if _, err := (step{path, look}).draft(nil); err != nil {
			return "", nil, err
		}
	}

	var steps []step
	for _, path := range paths {
		var edits []func(jsonFile, Options)
		if o.Remove || path == cmp.Or(withServer, usual) {
			edits = append(edits, opencodeServer)
		}
		if o.Remove || path == cmp.Or(withRules, usual) {
			edits = append(edits, opencodeAllow)
		}
		steps = append(steps, step{path, func(d *draft) { jsonFile{draft: d, comments: true}.apply(o, edits...) }})
	}
	return home, steps, nil
}

func opencodeServer(f jsonFile, o Options) {
	_, found := f.get(opencodeEntry)
	switch command := f.list(opencodeEntry + "/command"); {
	case !found && o.Remove:
	case !found:
		// For a server that is already there, this command would drop the keys that the person added.
		f.command = []string{"opencode", "mcp", "add", server, "--", o.Program, "mcp"}
		f.commandSpoils = !laidOutAsOpencodeDoes(f.text)
		f.set(opencodeEntry, map[string]any{"type": "local", "command": []string{o.Program, "mcp"}})
	case len(command) == 0 || !startsOurServer(command[1:]):
		f.leaveOtherServer(o)
	case o.Remove && !f.added(opencodeEntry):
		f.keep("the server " + server)
	case o.Remove:
		f.remove(opencodeEntry)
	case f.added(opencodeEntry):
		f.set(opencodeEntry+"/command/0", o.Program)
	default:
		f.replace(opencodeEntry+"/command/0", o.Program)
	}
}

// laidOutAsOpencodeDoes matters because the host's command lays out afresh what stands beside its edit.
func laidOutAsOpencodeDoes(text string) bool {
	var indented bytes.Buffer
	return text == "" || json.Indent(&indented, []byte(text), "", "  ") == nil && indented.String() == text
}

func opencodeAllow(f jsonFile, o Options) {
	// One word stands for a rule that matches every tool.
	rules, _ := f.get("/permission")
	if word, ok := rules.(string); ok {
		if o.Remove || word == "allow" {
			return
		}
		f.replace("/permission", map[string]any{"*": word})
	}
	switch action, found := f.get(opencodeRule); {
	case found && action != "allow":
		f.note("keep %s, which you have set to %v", opencodeRule, action)
	case found && o.Remove && !f.added(opencodeRule):
		f.keep(opencodeRule)
	case o.Remove:
		f.remove(opencodeRule)
	default:
		f.set(opencodeRule, "allow")
	}
}
