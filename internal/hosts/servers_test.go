package hosts

import (
	"maps"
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
