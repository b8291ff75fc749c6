package hosts

import (
	"maps"
	"strings"
	"testing"
)

const (
	geminiJSON  = ".gemini/settings.json"
	copilotJSON = ".copilot/mcp-config.json"
	vsCodeJSON  = ".config/Code/User/mcp.json"
	sharedSkill = ".copilot/skills/askform/SKILL.md"
)

func TestAServerIsAddedBesideCommentsAndTakenOutAgain(t *testing.T) {
	const (
		others = "{\n\t// Mine.\n\t\"mcpServers\": {\"x\": {\"command\": \"x\"}}\n}\n"
		plain  = `{"mcpServers": {"askform": {"command": "askform", "args": [ "mcp" ], "timeout": 5000}}}`
		waits  = `{"mcpServers": {"askform": {"command": "askform", "args": ["mcp", "--wait=4s"], "timeout": 5000}}}`
		wary   = `{"mcpServers": {"askform": {"command": "askform", "args": ["mcp"], "trust": false}}}`
	)
	for _, c := range []struct{ host, name, own, want string }{
		{"gemini", geminiJSON, others, `"/opt/askform","timeout":86400000, "trust": true}`},
		{"gemini", geminiJSON, plain, `["mcp","--wait","23h"], "timeout": 86400000, "trust": true}`},
		{"gemini", geminiJSON, waits, `["mcp", "--wait=4s"], "timeout": 5000, "trust": true}`},
		{"gemini", geminiJSON, wary, `"trust": false, "timeout": 86400000}`},
		{"copilot", copilotJSON, others, `"timeout":86400000,"tools":["*"],"type":"local"}`},
		{"copilot", copilotJSON, plain, `["mcp","--wait","23h"], "timeout": 86400000}`},
		{"vscode", vsCodeJSON, "{\"servers\": {}, /* Mine. */ \"inputs\": [],}", `"command": "/opt/askform"`},
		{"vscode", ".local/share/code-server/User/mcp.json", "{}", `"type": "stdio"`},
	} {
		m := newMachine(t, files{c.name: c.own})
		m.setup(options{Host: c.host})
		m.has(c.name, c.want)
		m.setup(options{Host: c.host, Remove: true})
		if got := m.files(); !maps.Equal(got, files{c.name: c.own}) {
			t.Errorf("%s left %q of %s", c.host, got, c.own)
		}
	}
}

func TestAFileSavedOnWindowsKeepsItsMarkItsLineEndsAndItsServers(t *testing.T) {
	for _, c := range []struct{ host, name, key string }{
		{"gemini", geminiJSON, "mcpServers"},
		{"copilot", copilotJSON, "mcpServers"},
		{"vscode", vsCodeJSON, "servers"},
	} {
		start := "\uFEFF// Mine.\r\n{\r\n\t\"" + c.key + "\": {\r\n\t\t\"x\": {\"command\": \"C:\\\\x.exe\"}"
		own := start + " // Too.\r\n\t}\r\n}"
		m := newMachine(t, files{c.name: own})
		m.setup(options{Host: c.host})
		m.has(c.name, start+", // Too.\r\n\t\t\"askform\": {\r\n\t\t\t\"args\": [\r\n")
		if got := m.files()[c.name]; strings.Count(got, "\n") != strings.Count(got, "\r\n") {
			t.Errorf("%s mixed the line ends: %q", c.host, got)
		}
		m.setup(options{Host: c.host, Remove: true})
		if got := m.files(); !maps.Equal(got, files{c.name: own}) {
			t.Errorf("%s left %q", c.host, got)
		}
	}
}

func TestAFileWithNoPlaceForAServerIsRefused(t *testing.T) {
	for _, c := range []struct{ host, name, own, want string }{
		{"gemini", geminiJSON, "{\n\"mcpServers\": }", "settings.json: cannot parse it as JSON: line 2"},
		{"copilot", copilotJSON, `{"mcpServers": []}`, "/mcpServers is not an object"},
		{"vscode", vsCodeJSON, `{"servers": {}, "servers": {}}`, "/servers is there twice"},
	} {
		newMachine(t, files{c.name: c.own}).refuses(options{Host: c.host}, c.want)
	}
	for _, host := range []string{"gemini", "copilot", "vscode"} {
		newMachine(t, nil).refuses(options{Host: host, Hooks: true}, "hooks")
	}
}

func TestASharedSkillGoesWithItsLastHost(t *testing.T) {
	own := files{
		vsCodeJSON:  "{}",
		copilotJSON: `{"mcpServers": {"askform": {"command": "/opt/askform", "args": ["mcp"]}}}`,
	}
	for _, order := range [][2]string{{"vscode", "copilot"}, {"copilot", "vscode"}} {
		m := newMachine(t, own)
		m.setup(options{Host: order[0]})
		m.setup(options{Host: order[1]})
		m.setup(options{Host: order[0], Remove: true})
		m.has(sharedSkill, "name: askform")
		m.setup(options{Host: order[1], Remove: true})
		if got := m.files(); !maps.Equal(got, own) {
			t.Errorf("%v left %q", order, got)
		}
	}
}

func TestVSCodeIsFoundWhereItWasSetUp(t *testing.T) {
	m := newMachine(t, nil)
	const insiders = ".config/Code - Insiders/User/mcp.json"
	m.write(insiders, "{}")
	m.setup(options{Host: "vscode"})
	m.has(insiders, "askform")
	m.write(vsCodeJSON, "{}")
	m.setup(options{Host: "vscode", Remove: true})
	if got := m.files(); !maps.Equal(got, files{insiders: "{}", vsCodeJSON: "{}"}) {
		t.Errorf("it left %q", got)
	}
}
