package setup

import (
	"cmp"
	_ "embed" // For the skill.
	"path/filepath"
	"slices"
	"strings"
)

//go:embed SKILL.md
var skill string

// skillMark is in every version of the skill, and tells it from a person's own.
const skillMark = "<!-- Written by `askform setup`"

func skillPath(hostFolder string) string {
	return filepath.Join(hostFolder, "skills", ServerName, "SKILL.md")
}

func hasOurSkill(hostFolder string) bool {
	d, err := readDraft(skillPath(hostFolder)) // Its own step reports a failure.
	return err == nil && strings.Contains(d.text, skillMark)
}

func skillStep(settings Settings) Step {
	return Step{skillPath(cmp.Or(settings.SkillFolder, settings.Folder)), func(d *draft) {
		switch ours := strings.Contains(d.text, skillMark); {
		case !ours && Exists(d.path):
			d.note("keep this skill, which setup did not write")
		case ours && d.options.Remove && slices.ContainsFunc(settings.SkillSharers, IsSetUp):
			d.note("keep the skill, which another host reads too")
		case ours && d.options.Remove:
			d.note("remove the skill")
			d.discard = true
		case !d.options.Remove && d.text != skill:
			d.note("write the skill")
			d.text = skill
		}
	}}
}
