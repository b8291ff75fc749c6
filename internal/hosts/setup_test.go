package hosts

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/askform/askform/internal/hosts/setup"
)

const (
	recordName    = "askform-setup.json"
	program       = "/opt/askform"
	claudeState   = ".claude.json"
	claudeRules   = ".claude/settings.json"
	claudeSkill   = ".claude/skills/askform/SKILL.md"
	codexConfig   = ".codex/config.toml"
	opencodeJSON  = ".config/opencode/opencode.json"
	opencodeJSONC = ".config/opencode/opencode.jsonc"
)

type files = map[string]string

// options are the arguments of `askform setup`.
type options struct {
	Host, Program string
	Hooks, Remove bool
	Reach         setup.Reach // in place of Hooks, which stands for all
}

func prepare(o options) (*setup.Plan, error) {
	if o.Hooks {
		o.Reach = setup.All
	}
	return PlanSetup(o.Host, setup.Options{Program: o.Program, Hooks: o.Reach, Remove: o.Remove})
}

// A machine has a home, and stand-ins for the hosts that only record how they are run.
type machine struct {
	*testing.T
	home, bin string
}

func newMachine(t *testing.T, content files) machine {
	m := machine{t, t.TempDir(), t.TempDir()}
	for name, value := range map[string]string{"HOME": m.home, "PATH": m.bin, "CLAUDE_CONFIG_DIR": "",
		"CODEX_HOME": "", "XDG_CONFIG_HOME": "", "XDG_DATA_HOME": "", "GEMINI_CLI_HOME": "", "COPILOT_HOME": "",
		"VSCODE_PORTABLE": ""} {
		t.Setenv(name, value)
	}
	for _, host := range WithSetup() {
		m.host(host, `echo "`+host+` $*" >> "$PATH/ran"`)
	}
	for name, text := range content {
		m.write(name, text)
	}
	return m
}

func (m machine) must(err error) {
	m.Helper()
	if err != nil {
		m.Fatal(err)
	}
}

func (m machine) host(name, script string) {
	m.must(os.WriteFile(filepath.Join(m.bin, name), []byte("#!/bin/sh\n"+script+"\n"), 0o755))
}

func (m machine) ran() string {
	text, _ := os.ReadFile(filepath.Join(m.bin, "ran"))
	return string(text)
}

func (m machine) path(name string) string {
	return filepath.Join(m.home, name)
}

func (m machine) write(name, text string) {
	m.must(os.MkdirAll(filepath.Dir(m.path(name)), 0o755))
	m.must(os.WriteFile(m.path(name), []byte(text), 0o644))
}

func (m machine) files() files {
	found := files{}
	m.must(fs.WalkDir(os.DirFS(m.home), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			var text []byte
			text, err = os.ReadFile(m.path(name))
			found[name] = string(text)
		}
		return err
	}))
	return found
}

// setup also checks that planning changes nothing, and that a second run has nothing to do.
func (m machine) setup(o options) string {
	m.Helper()
	if o.Program == "" {
		o.Program = program
	}
	before, ran := m.files(), m.ran()
	plan, err := prepare(o)
	m.must(err)
	if !maps.Equal(m.files(), before) || m.ran() != ran {
		m.Error("planning changed something")
	}
	m.must(plan.Apply(m.Context()))
	again, err := prepare(o)
	m.must(err)
	if !again.Empty() {
		m.Errorf("a second run would do this:\n%s", again)
	}
	return plan.String()
}

func (m machine) has(name, want string) {
	m.Helper()
	if got := m.files()[name]; !strings.Contains(got, want) {
		m.Errorf("%s lacks\n%s\nIt is\n%s", name, want, got)
	}
}

func (m machine) refuses(o options, want string) {
	m.Helper()
	o.Program = program
	before := m.files()
	if _, err := prepare(o); err == nil || !strings.Contains(err.Error(), want) {
		m.Errorf("got %v, want %s", err, want)
	}
	if !maps.Equal(m.files(), before) || m.ran() != "" {
		m.Error("something was changed")
	}
}

func hostOf(name string) string {
	return regexp.MustCompile(strings.Join(WithSetup(), "|")).FindString(name)
}

func TestAFileKeepsItsLayoutAndIsRestored(t *testing.T) {
	for _, c := range []struct{ name, file, before, want string }{
		{"four spaces", claudeRules,
			"{\n    \"z\": 1.50,\n    \"permissions\": {\n        \"allow\": [\n            \"Read\"\n        ]\n    " +
				"},\n    \"a\": 12345678901234567890\n}\n",
			"\"Read\",\n            \"mcp__askform\"\n        ]\n    },\n    \"a\": 12345678901234567890,\n    " +
				"\"hooks\": {\n        \"Perm"},
		{"one line", claudeRules, `{"permissions": {"allow": ["Read"]}, "x": "\u00e9<"}`,
			`["Read", "mcp__askform"]}, "x": "\u00e9<", "hooks": {`},
		{"mark, tabs and CRLF", claudeRules, "\uFEFF{\r\n\t\"a\": 1\r\n}\r\n",
			"\uFEFF{\r\n\t\"a\": 1,\r\n\t\"permissions\": {\r\n\t\t\"allow\": [\r\n"},
		{"no keys", claudeRules, "{}", "{\n  \"permissions\": {\n    \"allow\": [\n      \"mcp__askform\"\n    ]\n  },"},
		{"other hooks", claudeRules, `{"hooks": {"PreToolUse": [{"hooks": [{"command": "askform hook claude"}]}],` +
			`"Stop": [{"matcher": "x", "hooks": [{"command": "askform hook claude"}]}, {"hooks": [{"command": "A=1 ` +
			`/x/askform hook claude"}, {"command": "other hook claude"}]}]}}`,
			`"other hook claude"}]}, {"hooks":[{"command":"/opt/askform hook claude","timeout":10,`},
		{"comments", opencodeJSONC, "// Mine.\n{\n  \"a\": 1 // One.\n  /* More. */\n}\n// End.",
			"\"a\": 1, // One.\n  /* More. */\n  \"mcp\": {\n"},
		{"trailing commas", opencodeJSONC, "{\n  \"permission\": {\n    \"*\": \"ask\",\n  },\n}\n",
			"\"ask\",\n    \"askform_elicitation_*\": \"allow\",\n  },"},
		{"only a comment", opencodeJSON, "{\n  \"mcp\": {\n    // None.\n  }\n}",
			"// None.\n    \"askform\": {\n      \"command\""},
		{"all allowed", opencodeJSON, `{"permission": "allow"}`, `{"permission": "allow", "mcp": `},
		{"tables", codexConfig, "# Mine.\n[mcp_servers.other] # Too.\nnote = '''\n[mcp_servers.askform]\n'''\n",
			"'''\n\n[mcp_servers.askform]\ncommand = \"/opt/askform\"\nargs = [\"mcp\", \"--wait\", \"23h\"]\n" +
				"tool_timeout_sec = 86400\n"},
		{"mark and CRLF", codexConfig, "\uFEFFa = 1\r\n",
			"\uFEFFa = 1\r\n\r\n[mcp_servers.askform]\r\ncommand = \"/opt/askform\"\r\nargs"},
		{"inline", codexConfig, "mcp_servers = { other = { command = 'o' } }\n",
			`{askform = { command = "/opt/askform", args = [`},
		{"empty", codexConfig, "", "default_tools_approval_mode = \"approve\"\nenv_vars = [\"DISPLAY\", "},
	} {
		t.Run(c.name, func(t *testing.T) {
			m, host := newMachine(t, files{c.file: c.before}), hostOf(c.file)
			m.setup(options{Host: host, Hooks: host == "claude"})
			m.has(c.file, c.want)
			m.setup(options{Host: host, Remove: true})
			if got := m.files()[c.file]; got != c.before {
				t.Errorf("after removing, it is\n%q, and was\n%q", got, c.before)
			}
			for name, text := range m.files() {
				if name != c.file && text != "{}\n" {
					t.Errorf("%s is left with %s", name, text)
				}
			}
		})
	}
}

func TestWhatIsThereIsBroughtUpToDate(t *testing.T) {
	for _, c := range []struct{ name, file, before, want string }{
		{"blank", claudeRules, " \n", `"mcp__askform"`},
		{"claude's flags", claudeState,
			`{"mcpServers":{"askform":{"command":"askform","args":["mcp","--no-open"],"env":{"A":"b"}}}}`,
			`"/opt/askform","args":["mcp","--no-open"],"env":{"A":"b"}}`},
		{"opencode's flags", opencodeJSONC, `{"mcp":{"askform":{"command":["askform","mcp","--no-open"],"timeout":9}}}`,
			`["/opt/askform","mcp","--no-open"],"timeout":9}`},
		{"one word for all tools", opencodeJSON, `{"permission": "ask"}`, `{"*":"ask", "askform_elicitation_*": "allow"}`},
		{"opencode's refusal", opencodeJSON, `{"permission":{"askform_elicitation_*":"deny"}}`,
			`{"askform_elicitation_*":"deny"}`},
		{"codex's keys", codexConfig,
			"[mcp_servers.askform]\n  command = 'askform' # Mine.\n  args = ['mcp']\n  tool_timeout_sec = 60.0\n  " +
				"env_vars = [\n'A', # Why.\n'BROWSER' # Too.\n]\n[mcp_servers.askform.env]\nB = 'c'",
			"  command = \"/opt/askform\" # Mine.\n  args = ['mcp', \"--wait\", \"23h\"]\n  tool_timeout_sec = 86400\n  " +
				"env_vars = [\n'A', # Why.\n'BROWSER', \"DISPLAY\", \"WAYLAND_DISPLAY\", \"XAUTHORITY\", " +
				"\"DBUS_SESSION_BUS_ADDRESS\", \"XDG_RUNTIME_DIR\", \"XDG_STATE_HOME\", \"ASKFORM_HOME\", " +
				"\"ASKFORM_NOTIFY\" # Too.\n]\n  default_tools_approval_mode = \"approve\"\n[mcp_servers.askform.env]\nB = 'c'"},
		{"codex's choices", codexConfig,
			"[mcp_servers.askform]\nenv_vars = []\nargs = ['mcp', '--wait=1m']\ntool_timeout_sec = 90\n" +
				"default_tools_approval_mode = 'prompt'",
			"\"ASKFORM_NOTIFY\"]\nargs = ['mcp', '--wait=1m']\ntool_timeout_sec = 90\ndefault_tools_approval_mode = 'prompt'"},
		{"dotted keys", codexConfig,
			"[mcp_servers]\n\"askform\".command = 'askform'\n\"askform\".args = ['mcp']\nother.command = 'o'\n",
			"\n\"askform\".tool_timeout_sec = 86400\n"},
		{"an inline table", codexConfig, "[mcp_servers]\naskform = { command = 'askform', args = ['mcp'] }\n",
			`"23h"], tool_timeout_sec = 86400, `},
	} {
		t.Run(c.name, func(t *testing.T) {
			m, host := newMachine(t, files{c.file: c.before}), hostOf(c.file)
			m.setup(options{Host: host})
			m.has(c.file, c.want)
			m.setup(options{Host: host, Remove: true})
			if got := m.files()[c.file]; got != c.before && strings.TrimSpace(c.before) != "" {
				t.Errorf("after removing, it is\n%s", got)
			}
		})
	}
}

func TestABadFileIsRefusedBeforeAnyChange(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{claudeRules, "{\n\"a\": }", "settings.json: cannot parse it as JSON: line 2"},
		{claudeRules, "{} // No.", "it has a comment"},
		{claudeRules, "[]", "not a JSON object"},
		{claudeRules, `{"permissions": []}`, "/permissions is not an object"},
		{claudeRules, `{"permissions": {"allow": "Read"}}`, "/permissions/allow is not a list"},
		{claudeRules, `{"permissions": {}, "permissions": {}}`, "/permissions is there twice"},
		{claudeRules, `{"hooks": {"Stop": {}}}`, "/hooks/Stop is not a list"},
		{claudeRules, `{"hooks": {"Stop": [1]}}`, "/hooks/Stop/0 is not an object"},
		{claudeRules + "/x", "", "is not a regular file"},
		{claudeState, `{"mcpServers": null}`, "/mcpServers is not an object"},
		{codexConfig, "a = 1\nb =", "config.toml: cannot parse it as TOML: line 2"},
		{codexConfig, "a = 1\na = 2", "cannot parse it as TOML"},
		{codexConfig, "mcp_servers = 1", "mcp_servers is not a table"},
		{codexConfig, "[[mcp_servers.askform]]", "askform is not a table"},
		{codexConfig, "[mcp_servers.askform]\nargs = 'mcp'", "mcp_servers.askform.args is not a list"},
		{opencodeJSONC, "{", "opencode.jsonc: cannot parse"},
		{opencodeJSON, `{"permission": []}`, "/permission is not an object"},
	} {
		t.Run(c.want, func(t *testing.T) {
			m := newMachine(t, files{c.file: c.text})
			m.refuses(options{Host: hostOf(c.file)}, c.want)
			m.refuses(options{Host: hostOf(c.file), Remove: true}, c.want)
		})
	}
}

func TestWhatCannotBeDoneIsRefused(t *testing.T) {
	m := newMachine(t, files{claudeRules: "{}"})
	m.refuses(options{Host: "vim"}, "the hosts are claude, codex, opencode")
	m.refuses(options{Host: "opencode", Hooks: true}, "--hooks is for claude and codex only")
	m.refuses(options{Host: "codex", Reach: setup.AtLeastPlans}, "Codex has no hook for plans: --hooks=all")
	m.must(os.Chmod(m.path(claudeRules), 0o444))
	m.refuses(options{Host: "claude"}, "settings.json: the file is read-only")
}

func TestAnotherServerOfTheSameNameIsKept(t *testing.T) {
	theirs := files{
		claudeState:  `{"mcpServers":{"askform":{"type":"http","url":"http://localhost/mcp"}}}`,
		codexConfig:  "[mcp_servers.askform]\ncommand = 'env'\nargs = ['A=1', 'askform', 'mcp']\n",
		opencodeJSON: `{"mcp":{"askform":{"type":"remote"}}}`,
		geminiJSON:   `{"mcpServers":{"askform":{"httpUrl":"http://localhost/mcp"}}}`,
		copilotJSON:  `{"mcpServers":{"askform":{"type":"http"}}}`,
		vsCodeJSON:   `{"servers":{"askform":{"type":"http"}}}`,
	}
	m := newMachine(t, theirs)
	for _, host := range WithSetup() {
		m.refuses(options{Host: host}, "remove or rename it first")
		if plan := m.setup(options{Host: host, Remove: true}); !strings.Contains(plan, "keep the server") ||
			!maps.Equal(m.files(), theirs) {
			t.Errorf("%s: %s", host, plan)
		}
	}
}

func TestTheHostsOwnCommandIsUsed(t *testing.T) {
	m := newMachine(t, nil)
	for _, host := range WithSetup() {
		m.setup(options{Host: host})
		m.setup(options{Host: host, Remove: true})
	}
	want := `claude mcp add -s user askform -- /opt/askform mcp
claude mcp remove -s user askform
codex mcp add askform -- /opt/askform mcp --wait 23h
codex mcp remove askform
opencode mcp add askform -- /opt/askform mcp
`
	if m.ran() != want {
		t.Errorf("got\n%s", m.ran())
	}

	m = newMachine(t, files{codexConfig: "a = 1\r\n", opencodeJSON: "{\n\t\"a\": 1\n}"})
	m.setup(options{Host: "codex"})
	m.setup(options{Host: "opencode"})
	m.write(codexConfig, "# model = 'old'\n\n[mcp_servers.askform]\nargs = ['mcp']\n")
	m.setup(options{Host: "codex", Remove: true})
	m.has(codexConfig, "# model = 'old'\n")
	if m.ran() != "" {
		t.Errorf("this would lose a file's layout: %s", m.ran())
	}
}

func TestAHostThatFailsIsQuoted(t *testing.T) {
	m := newMachine(t, nil)
	m.host("claude", "echo Forbidden by policy >&2; exit 1")
	plan, err := prepare(options{Host: "claude", Program: program})
	m.must(err)
	if err := plan.Apply(t.Context()); err == nil || !strings.Contains(err.Error(), "Forbidden by policy") ||
		len(m.files()) > 0 {
		t.Errorf("got %v, and %v", err, m.files())
	}
}

func TestOnlyAddingNeedsTheHost(t *testing.T) {
	for _, host := range []string{"claude", "codex", "opencode"} { // The others' commands are not used.
		m := newMachine(t, nil)
		m.setup(options{Host: host})
		t.Setenv("PATH", t.TempDir())
		m.must(os.Remove(filepath.Join(m.bin, "ran")))
		m.setup(options{Host: host, Remove: true})
		for name, text := range m.files() {
			if strings.Contains(text, setup.ServerName) {
				t.Errorf("%s is left with %s", name, text)
			}
		}
		m.refuses(options{Host: host}, "install "+host+" first")
	}
}

func TestAMovedProgramIsFollowed(t *testing.T) {
	for _, host := range WithSetup() {
		m := newMachine(t, nil)
		m.setup(options{Host: host, Hooks: host == "claude"})
		want := m.files()
		m.setup(options{Host: host, Program: "/it's $here/askform"})
		for name, text := range m.files() {
			if strings.Contains(text, program) {
				t.Errorf("%s is still\n%s", name, text)
			}
		}
		m.setup(options{Host: host})
		if !maps.Equal(m.files(), want) {
			t.Errorf("got %v, want %v", m.files(), want)
		}
	}
}

func TestLinksAndModesAreKept(t *testing.T) {
	m := newMachine(t, files{"dotfiles/codex": "a = 1\n"})
	m.host("codex", `/bin/chmod 600 "$HOME/dotfiles/codex"`)
	m.must(os.Chmod(m.path("dotfiles/codex"), 0o640))
	for link, target := range map[string]string{codexConfig: "../dotfiles/codex", claudeRules: "../dotfiles/missing"} {
		m.must(os.Mkdir(filepath.Dir(m.path(link)), 0o755))
		m.must(os.Symlink(target, m.path(link)))
		m.setup(options{Host: hostOf(link)})
		if got, _ := os.Readlink(m.path(link)); got != target {
			t.Errorf("%s is no longer a link", link)
		}
		m.has(target[len("../"):], setup.ServerName)
	}
	if info, err := os.Stat(m.path(codexConfig)); err != nil || info.Mode() != 0o640 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestTheHostsVariablesAreFollowed(t *testing.T) {
	m := newMachine(t, nil)
	for variable, name := range map[string]string{
		"CLAUDE_CONFIG_DIR": "a", "CODEX_HOME": "b", "XDG_CONFIG_HOME": "c",
		"GEMINI_CLI_HOME": "d", "COPILOT_HOME": "e", "VSCODE_PORTABLE": "f",
	} {
		t.Setenv(variable, m.path(name))
	}
	for _, host := range WithSetup() {
		m.setup(options{Host: host})
	}
	want := strings.Fields("a/.claude.json a/settings.json a/skills/askform/SKILL.md b/config.toml " +
		"b/skills/askform/SKILL.md c/opencode/opencode.jsonc c/opencode/skills/askform/SKILL.md " +
		"d/.gemini/settings.json d/.gemini/skills/askform/SKILL.md e/mcp-config.json e/skills/askform/SKILL.md " +
		"f/user-data/User/mcp.json " + sharedSkill)
	want = append(want, "d/.gemini/"+recordName, "e/"+recordName, "f/user-data/User/"+recordName)
	want = append(want, "a/"+recordName, "b/"+recordName, "c/opencode/"+recordName)
	for _, name := range want {
		m.has(name, setup.ServerName)
	}
	if len(m.files()) != len(want) {
		t.Errorf("got %v", m.files())
	}
}

func TestOpencodesRuleFollowsAllOthers(t *testing.T) {
	m := newMachine(t, files{opencodeJSON: `{"permission": {"bash": "ask"}}`,
		opencodeJSONC: `{"permission": {"*": "ask"}}`})
	m.setup(options{Host: "opencode"})
	m.has(opencodeJSON, `{"bash": "ask"}, "mcp": `)
	m.has(opencodeJSONC, `{"*": "ask", "askform_elicitation_*": "allow"}}`)
}

func TestOnlyOurSkillIsReplacedOrRemoved(t *testing.T) {
	m := newMachine(t, files{claudeSkill: "Mine."})
	for _, remove := range []bool{false, true} {
		if plan := m.setup(options{Host: "claude", Remove: remove}); !strings.Contains(plan, "keep this skill") ||
			m.files()[claudeSkill] != "Mine." {
			t.Errorf("got %s", plan)
		}
	}
	m.write(claudeSkill, "<!-- Written by `askform setup` long ago -->")
	m.setup(options{Host: "claude"})
	skill, err := os.ReadFile("setup/SKILL.md")
	m.must(err)
	m.has(claudeSkill, string(skill))
	m.setup(options{Host: "claude", Remove: true})
	if setup.Exists(filepath.Dir(m.path(claudeSkill))) {
		t.Error("the skill's folder is left")
	}
}

func TestTheProgramOnPathIsPreferredIfItIsThisOne(t *testing.T) {
	m := newMachine(t, nil)
	running, err := os.Executable()
	m.must(err)
	onPath := filepath.Join(m.bin, "askform")
	m.host("askform", "")
	if got, err := setup.Program(); err != nil || got == onPath || filepath.Base(got) != filepath.Base(running) {
		t.Errorf("got %s, %v", got, err)
	}
	m.must(os.Remove(onPath))
	m.must(os.Symlink(running, onPath))
	if got, err := setup.Program(); err != nil || got != onPath {
		t.Errorf("got %s, %v", got, err)
	}
}
