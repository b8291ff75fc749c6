package hosts

import (
	"bytes"
	"cmp"
	"encoding/json"
	"path/filepath"
	"regexp"
	"time"

	"github.com/askform/askform/internal/hosts/setup"
)

var opencode = profile{
	name: "opencode",
	clients: []client{{regexp.MustCompile(`^opencode$`), Host{
		Known:       true,
		PickTool:    "question",
		Screen:      Screen{Columns: 66, Rows: 17},
		LongestCall: 12 * time.Hour,
	}}},
	settings: opencodeSettings,
}

const (
	opencodeEntry = "/mcp/" + setup.ServerName
	opencodeRules = "/permission"
)

func opencodeSettings(o setup.Options) (setup.Settings, error) {
	config, err := setup.Folder("XDG_CONFIG_HOME", ".config")
	if err != nil {
		return setup.Settings{}, err
	}
	settings := setup.Settings{Folder: filepath.Join(config, "opencode")}
	paths, usual := opencodeFiles(settings.Folder)
	withServer, err := setup.LastWith(opencodeEntry, paths)
	if err != nil {
		return settings, err
	}
	// The last rule that matches wins, so ours belongs in the last file that has any.
	withRules, err := setup.LastWith(opencodeRules, paths)
	if err != nil {
		return settings, err
	}
	for _, path := range paths {
		settings.Steps = append(settings.Steps, setup.EditJSONC(path, func(f setup.JSON) {
			if o.Remove || path == cmp.Or(withServer, usual) {
				opencodeServer(f, o)
			}
			if o.Remove || path == cmp.Or(withRules, usual) {
				opencodeAllow(f, o)
			}
		}))
	}
	return settings, nil
}

// opencodeFiles gives the files in the order that the host merges them, and the one that its command writes.
func opencodeFiles(folder string) (paths []string, usual string) {
	older := filepath.Join(folder, "config.json")
	plain := filepath.Join(folder, "opencode.json")
	commented := filepath.Join(folder, "opencode.jsonc")
	usual = commented
	if setup.Exists(plain) || setup.Exists(older) && !setup.Exists(commented) {
		usual = plain
	}
	return []string{older, plain, commented}, usual
}

func opencodeServer(f setup.JSON, o setup.Options) {
	entry := map[string]any{"type": "local", "command": []string{o.Program, "mcp"}}
	f.Server(opencodeEntry, entry, setup.Commands{
		Add:         []string{"opencode", "mcp", "add", setup.ServerName, "--", o.Program, "mcp"},
		SpoilLayout: !laidOutAsOpencodeDoes(f.Text()),
	})
}

// laidOutAsOpencodeDoes matters because the host's command lays out afresh what stands beside its edit.
func laidOutAsOpencodeDoes(text string) bool {
	var indented bytes.Buffer
	err := json.Indent(&indented, []byte(text), "", "  ")
	return text == "" || err == nil && indented.String() == text
}

func opencodeAllow(f setup.JSON, o setup.Options) {
	// One word stands for a rule that matches every tool.
	rules, _ := f.Get(opencodeRules)
	if word, ok := rules.(string); ok {
		if o.Remove || word == "allow" {
			return
		}
		f.Replace(opencodeRules, map[string]any{"*": word})
	}
	f.Rule(opencodeRules+"/"+setup.ServerName+"_elicitation_*", "allow")
}
