package hook

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/internal/hosts"
)

// settings is what the gate uses of a host's settings.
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

// gateLimit finds the shortest time that the files give to a gate on a tool, since no event tells of it.
func gateLimit(host *hosts.Hooks, paths []string, tool string) (_ time.Duration, isKnown bool) {
	runsHook := regexp.MustCompile(`\bhook\b.*\b` + regexp.QuoteMeta(host.Host) + `\b`)
	var limits []float64
	for _, path := range paths {
		var s settings
		data, _ := files.Reader{}.Bytes(path)
		_ = json.Unmarshal(data, &s) // What cannot be read sets no limit.
		for _, group := range s.Hooks.PreToolUse {
			for _, hook := range group.Hooks {
				line := hook.Command + " " + strings.Join(hook.Args, " ")
				if runsHook.MatchString(line) && mayMatch(group.Matcher, tool) {
					limits = append(limits, cmp.Or(hook.Timeout, host.DefaultTimeout.Seconds()))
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
