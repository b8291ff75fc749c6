package setup

import (
	_ "embed" // For the skill.
	"path/filepath"
	"strings"
)

//go:embed SKILL.md
var skill string

// skillMark is in every version of the skill, and tells it from a person's own.
const skillMark = "<!-- Written by `askform setup`"

func skillPath(hostFolder string) string {
	return filepath.Join(hostFolder, "skills", server, "SKILL.md")
}

func hasOurSkill(hostFolder string) bool {
	d, err := readDraft(skillPath(hostFolder)) // Its own step reports a failure.
	return err == nil && strings.Contains(d.text, skillMark)
}

func skillStep(hostFolder string, o Options) step {
	return step{skillPath(hostFolder), func(d *draft) {
		switch ours := strings.Contains(d.text, skillMark); {
		case !ours && exists(d.path):
			d.note("keep this skill, which setup did not write")
		case ours && o.Remove:
			d.note("remove the skill")
			d.discard = true
		case !o.Remove && d.text != skill:
			d.note("write the skill")
			d.text = skill
		}
	}}
}
