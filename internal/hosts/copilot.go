package hosts

import (
	"path/filepath"
	"regexp"

	"github.com/askform/askform/internal/hosts/setup"
)

// copilot is GitHub's Copilot CLI. Its dialog wraps everything, and of one that is too tall it shows the end.
var copilot = profile{
	name: "copilot",
	clients: []client{{regexp.MustCompile(`^copilot-cli$`), Host{
		Known: true,
		Dialog: &Dialog{
			Columns: 74, Rows: 17, SharesRows: true, Label: 148,
			Keys: Keys{Pick: 1, Typed: 1, List: 1, Tick: 1}, Walks: true, EditsDefault: true,
		},
		Preselects: true,
	}}},
	settings: copilotSettings,
}

func copilotFolder() (string, error) {
	return setup.Folder("COPILOT_HOME", ".copilot")
}

// copilotSettings leaves aside `copilot mcp add`, which drops comments and rewrites the other servers.
func copilotSettings(o setup.Options) (setup.Settings, error) {
	folder, err := copilotFolder()
	if err != nil {
		return setup.Settings{}, err
	}
	editors, err := vsCodeFolders()
	if err != nil {
		return setup.Settings{}, err
	}
	server := setup.EditJSONC(filepath.Join(folder, "mcp-config.json"), func(f setup.JSON) {
		const place = "/mcpServers/" + setup.ServerName
		entry := setup.WaitingServer(o.Program)
		entry["type"], entry["tools"] = "local", []string{"*"}
		f.Server(place, entry, setup.Commands{})
		f.LongWait(place)
	})
	return setup.Settings{
		Folder: folder, Steps: []setup.Step{server}, SkillSharers: editors,
		Advice: `Copilot CLI allows a tool for one project at a time. When it asks, choose "don't ask again", ` +
			"or start it with --allow-tool " + setup.ServerName + ".",
	}, nil
}
