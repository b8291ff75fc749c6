package setup

import (
	"encoding/json"
	"path/filepath"
)

// recordName is that of a file in the host's folder. The settings themselves cannot tell
// what setup added from what the person had, and removing must know.
const recordName = "askform-setup.json"

// A record has what setup has changed in a host's files.
type record struct {
	// AddedAll is for a setup that kept no record: all that is as setup writes it counts as added.
	AddedAll bool `json:"added_all,omitzero"`
	// Files goes by a file's name, and then by the name of a setting.
	Files map[string]map[string]change `json:"files,omitempty"`
}

// A change is of one setting. The zero value says that setup added it, with all that is within it.
type change struct {
	// Was is the person's own value as their file spelled it, or "" if they had none.
	Was string `json:"was,omitzero"`
	// Now is the value that setup left. Any other is the person's again, and is not undone.
	Now string `json:"now,omitzero"`
}

// IsSetUp reports whether a host's folder has a record.
func IsSetUp(hostFolder string) bool {
	return Exists(filepath.Join(hostFolder, recordName))
}

func readRecord(settings Settings) (*record, error) {
	r := &record{}
	read := Step{filepath.Join(settings.Folder, recordName), func(d *draft) {
		if !Exists(d.path) {
			// A skill that is shared may be another host's.
			r.AddedAll = settings.SkillSharers == nil && hasOurSkill(settings.Folder)
			return
		}
		if err := json.Unmarshal([]byte(d.text), r); err != nil {
			d.fail("this record of what setup changed is damaged, so delete it: %w", err)
		}
	}}
	_, err := read.draft(r, Options{})
	if r.Files == nil {
		r.Files = map[string]map[string]change{}
	}
	return r, err
}

// step must be drafted after those whose changes it is to hold.
func (r *record) step(hostFolder string) Step {
	return Step{filepath.Join(hostFolder, recordName), func(d *draft) {
		switch text := encode(r, "", "  ") + "\n"; {
		case d.options.Remove && Exists(d.path):
			d.note("remove the record of what setup changed")
			d.discard = true
		case !d.options.Remove && d.text != text:
			d.note("record what setup changes, for --remove")
			d.text = text
		}
	}}
}

// changes gives those that setup has made to this file.
func (d *draft) changes() map[string]change {
	return d.record.Files[filepath.Base(d.path)]
}

func (d *draft) recordChange(setting string, c change) {
	if d.changes() == nil {
		d.record.Files[filepath.Base(d.path)] = map[string]change{}
	}
	d.changes()[setting] = c
}

func (d *draft) recordAdded(setting string) {
	d.recordChange(setting, change{})
}

// recordReplaced takes the values before and after, and the spelling of the one before.
func (d *draft) recordReplaced(setting, spelling, before, after string) {
	if earlier, found := d.changes()[setting]; found && earlier.Now == before {
		spelling = earlier.Was // The value before is setup's too.
	}
	d.recordChange(setting, change{Was: spelling, Now: after})
}

// added reports whether a setting is setup's to remove.
func (d *draft) added(setting string) bool {
	c, found := d.changes()[setting]
	return d.record.AddedAll || found && c == change{}
}

// keep tells the person that what looks like setup's stays.
func (d *draft) keep(what string) {
	d.note("keep %s, which setup did not add", what)
}
