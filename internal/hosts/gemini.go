package hosts

import (
	"path/filepath"
	"regexp"
	"time"

	"github.com/askform/askform/internal/hosts/setup"
)

// gemini has no form dialog. It ends a call after ten minutes, whatever progress is reported.
var gemini = profile{
	name: "gemini",
	clients: []client{
		{regexp.MustCompile(`^gemini-cli-mcp-client$`), Host{Known: true, LongestCall: 9 * time.Minute}},
	},
	settings: geminiSettings,
}

// geminiSettings leaves aside `gemini mcp add`, which lays out the whole file afresh.
func geminiSettings(o setup.Options) (setup.Settings, error) {
	home, err := setup.Folder("GEMINI_CLI_HOME", "")
	if err != nil {
		return setup.Settings{}, err
	}
	folder := filepath.Join(home, ".gemini")
	server := setup.EditJSONC(filepath.Join(folder, "settings.json"), func(f setup.JSON) {
		const place = "/mcpServers/" + setup.ServerName
		f.Server(place, setup.WaitingServer(o.Program), setup.Commands{})
		f.LongWait(place)
		f.Rule(place+"/trust", true)
	})
	return setup.Settings{Folder: folder, Steps: []setup.Step{server}}, nil
}
