package hosts

import (
	"maps"
	"os"
	"strings"
	"testing"
)

func TestRemovingLeavesWhatThePersonHad(t *testing.T) {
	for _, c := range []struct{ name, file, before string }{
		{"empty objects", claudeRules, `{"permissions": {}, "hooks": {}}`},
		{"empty lists", claudeRules,
			`{"permissions": {"allow": []}, "hooks": {"Stop": [], "SessionEnd": [{"hooks": []}]}}`},
		{"spaces in them", claudeRules,
			"{\n  \"permissions\": {\n    \"allow\": [ ]\n  },\n  \"hooks\": {\n  }\n}\n"},
		{"spaces in the whole", claudeRules, "{\n}\n"},
		{"claude's rule", claudeRules, `{"permissions": {"allow": ["mcp__askform"]}}`},
		{"a hook", claudeRules, `{"hooks": {"Stop": [{"hooks": [{"command": "askform hook claude"}]}]}}`},
		{"no claude servers", claudeState, `{"mcpServers": {}}`},
		{"opencode's empty objects", opencodeJSONC, `{"mcp": {}, "permission": {}}`},
		{"opencode's rule", opencodeJSONC, `{"permission": {"askform_elicitation_*": "allow"}}`},
		{"one word for all tools", opencodeJSONC, `{"permission": "ask"}`},
		{"no codex servers", codexConfig, "[mcp_servers]\n"},
		{"none inline", codexConfig, "mcp_servers = {}\n"},
		{"codex's rule", codexConfig,
			"[mcp_servers.askform]\nargs = ['mcp']\ndefault_tools_approval_mode = 'approve'\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			m, host := newMachine(t, files{c.file: c.before}), hostOf(c.file)
			for _, o := range []options{
				{Remove: true}, {}, {Hooks: host == "claude", Program: "/moved/askform"}, {Remove: true}, {Remove: true},
			} {
				o.Host = host
				m.setup(o)
				if got := m.files()[c.file]; o.Remove && got != c.before {
					t.Fatalf("after removing, it is\n%q, and was\n%q", got, c.before)
				}
			}
		})
	}
}

func TestRemovingLeavesWhatThePersonHasChangedSince(t *testing.T) {
	for _, c := range []struct{ file, before, old, new, want string }{
		{claudeRules, `{"permissions": {"allow": ["Read"]}}`, `"Read", `, "", `{"permissions": {"allow": []}}`},
		{opencodeJSONC, `{"permission": "ask"}`, `"*":"ask"`, `"*":"deny"`, `{"permission": {"*":"deny"}}`},
		{opencodeJSONC, `{"permission": "ask"}`, `{"*":"ask", "askform_elicitation_*": "allow"}`, `"deny"`,
			`{"permission": "deny"}`},
		{codexConfig, "[mcp_servers.askform]\nargs = ['mcp']\n", "23h", "1h",
			"[mcp_servers.askform]\nargs = ['mcp', \"--wait\", \"1h\"]\n"},
	} {
		m, host := newMachine(t, files{c.file: c.before}), hostOf(c.file)
		m.setup(options{Host: host})
		m.write(c.file, strings.Replace(m.files()[c.file], c.old, c.new, 1))
		m.setup(options{Host: host, Remove: true})
		if got := m.files()[c.file]; got != c.want {
			t.Errorf("got\n%s\nwant\n%s", got, c.want)
		}
	}
}

func TestASetupThatKeptNoRecordIsRemovedWhole(t *testing.T) {
	for _, runAgain := range []bool{false, true} {
		m := newMachine(t, nil)
		m.setup(options{Host: "claude", Hooks: true})
		m.must(os.Remove(m.path(".claude/" + recordName)))
		if runAgain {
			m.setup(options{Host: "claude"})
		}
		m.setup(options{Host: "claude", Remove: true})
		if got := m.files(); !maps.Equal(got, files{claudeState: "{}\n", claudeRules: "{}\n"}) {
			t.Errorf("got %v", got)
		}
	}
}

func TestASetupThatStoppedHalfWayIsRemovedWhole(t *testing.T) {
	m := newMachine(t, nil)
	plan, err := prepare(options{Host: "claude", Program: program})
	m.must(err)
	m.write(claudeRules, "{")
	if plan.Apply(t.Context()) == nil {
		t.Fatal("a file that cannot be parsed was taken")
	}
	m.has(claudeState, program)
	m.write(claudeRules, "{}\n")
	m.setup(options{Host: "claude", Remove: true})
	if got := m.files(); !maps.Equal(got, files{claudeState: "{}\n", claudeRules: "{}\n"}) {
		t.Errorf("got %v", got)
	}
}

func TestADamagedRecordIsRefused(t *testing.T) {
	m := newMachine(t, files{".codex/" + recordName: "{"})
	m.refuses(options{Host: "codex", Remove: true}, recordName+": this record of what setup changed is damaged")
}
