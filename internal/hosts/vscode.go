package hosts

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/askform/askform/internal/hosts/setup"
)

// vsCode goes by the names of all its builds, which share one dialog. Only its options scroll, so more text
// than these rows pushes them out of reach. The figures are for the chat pane as it first opens, in a window of
// 1280 by 900. A call has no time-out.
var vsCode = profile{
	name: "vscode",
	clients: []client{{regexp.MustCompile(`^(Visual Studio Code|Code - OSS|code-server|VSCodium)`), Host{
		Known: true,
		Dialog: &Dialog{
			IsWebPage: true, Columns: 36, Title: 26, Rows: 16, Label: math.MaxInt,
			Keys: Keys{Pick: 2, Typed: 1, List: 1, Tick: 1}, EditsDefault: true,
		},
		Preselects:  true,
		ShowsValues: true,
		LongestCall: 12 * time.Hour,
	}}},
	settings: vsCodeSettings,
}

// vsCodeFolders gives the folder that each build would keep a person's settings in, the commonest first.
func vsCodeFolders() (folders []string, err error) {
	if portable := os.Getenv("VSCODE_PORTABLE"); portable != "" {
		folder, err := filepath.Abs(filepath.Join(portable, "user-data", "User"))
		return []string{folder}, err
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return nil, err
	}
	for _, build := range []string{"Code", "Code - Insiders", "VSCodium", "Code - OSS"} {
		folders = append(folders, filepath.Join(config, build, "User"))
	}
	data, err := setup.Folder("XDG_DATA_HOME", filepath.Join(".local", "share"))
	return append(folders, filepath.Join(data, "code-server", "User")), err
}

// vsCodeSettings are those of the build that is set up already, or else of the first that has been run,
// or else the usual build's.
func vsCodeSettings(o setup.Options) (setup.Settings, error) {
	folders, err := vsCodeFolders()
	// It has no folder of its own for skills, and reads this one of Copilot CLI's whatever COPILOT_HOME says.
	home, homeErr := os.UserHomeDir()
	other, otherErr := copilotFolder()
	if err := errors.Join(err, homeErr, otherErr); err != nil {
		return setup.Settings{}, err
	}
	at := slices.IndexFunc(folders, setup.IsSetUp)
	if at < 0 {
		at = slices.IndexFunc(folders, setup.Exists)
	}
	folder := folders[max(at, 0)]
	server := setup.EditJSONC(filepath.Join(folder, "mcp.json"), func(f setup.JSON) {
		entry := map[string]any{"type": "stdio", "command": o.Program, "args": []string{"mcp"}}
		f.Server("/servers/"+setup.ServerName, entry, setup.Commands{})
	})
	return setup.Settings{
		Folder: folder, Steps: []setup.Step{server},
		SkillFolder: filepath.Join(home, ".copilot"), SkillSharers: []string{other},
		Advice: "VS Code keeps its approvals to itself. When it first asks, open the menu beside Allow, " +
			"and always allow the tools of " + setup.ServerName + ".",
	}, nil
}
