package hosts

import "regexp"

// vsCode goes by the names of all its builds, which share one dialog. That has not been measured,
// and chooses a first option by itself.
var vsCode = profile{
	name: "vscode",
	clients: []client{
		{regexp.MustCompile(`^(Visual Studio Code|Code - OSS|code-server|VSCodium)`), Host{ShowsValues: true}},
	},
}
