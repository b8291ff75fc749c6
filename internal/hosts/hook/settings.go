package hook

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/askform/askform/internal/files"
)

// settings is what the gate uses of Claude Code's settings.
type settings struct {
	Hooks struct {
		PreToolUse []struct {
			Matcher string
			Hooks   []struct {
				Command string
				Args    []string
				Timeout float64 // in seconds
			}
		}
	}
}

// defaultTimeout is Claude Code's, in seconds.
const defaultTimeout = 600

var runsHook = regexp.MustCompile(`\bhook\b.*\bclaude\b`)

// settingsFiles lists the project's settings and the user's.
func (c Claude) settingsFiles(e event) []string {
	project := filepath.Join(cmp.Or(c.Project, e.Folder), ".claude")
	home, _ := os.UserHomeDir()
	user := cmp.Or(os.Getenv("CLAUDE_CONFIG_DIR"), filepath.Join(home, ".claude"))
	return []string{
		filepath.Join(project, "settings.json"),
		filepath.Join(project, "settings.local.json"),
		filepath.Join(user, "settings.json"),
	}
}

// gateLimit finds the shortest time that the files give to a gate on a tool, since no event tells of it.
func gateLimit(paths []string, tool string) (_ time.Duration, isKnown bool) {
	var limits []float64
	for _, path := range paths {
		var s settings
		data, _ := files.Reader{}.Bytes(path)
		_ = json.Unmarshal(data, &s) // What cannot be read sets no limit.
		for _, group := range s.Hooks.PreToolUse {
			for _, hook := range group.Hooks {
				line := hook.Command + " " + strings.Join(hook.Args, " ")
				if runsHook.MatchString(line) && mayMatch(group.Matcher, tool) {
					limits = append(limits, cmp.Or(hook.Timeout, defaultTimeout))
				}
			}
		}
	}
	if len(limits) == 0 {
		return 0, false
	}
	const year = 365 * 24 * 60 * 60 // Much more would overflow.
	return time.Duration(min(slices.Min(limits), year) * float64(time.Second)), true
}

// mayMatch errs towards a match, as for "*", a list with commas, or a pattern that only JavaScript can read.
func mayMatch(matcher, tool string) bool {
	matches, err := regexp.MatchString(matcher, tool)
	return matches || err != nil || strings.Contains(matcher, tool)
}
