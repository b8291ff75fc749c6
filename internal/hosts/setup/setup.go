// Package setup edits a host's settings so that the edit can be undone, and keeps what is the person's:
// their values, their layout, and their ownership of the files. Package hosts says what each host needs.
package setup

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// ServerName is the name that every host knows the MCP server by.
const ServerName = "askform"

// Options says what to set up.
type Options struct {
	Program string // the absolute path by which the host is to start askform
	Hooks   Reach  // which hooks to have
	Remove  bool   // take out all that setup has added, hooks included
}

// Settings are the files of one host.
type Settings struct {
	// Folder is the host's own. It gets the skill, and the record of what setup has changed.
	Folder string
	Steps  []Step
	// SkillFolder, if set, gets the skill in place of Folder.
	SkillFolder string
	// SkillSharers are the folders of other hosts that read the same skill. It stays while one of them is set up.
	SkillSharers []string
	// Advice is what the person must still do in the host, since no file can say it.
	Advice string
}

// A Step brings one file to what it should be.
type Step struct {
	path string
	// edit does the whole job on a draft, and leaves alone one that needs nothing.
	// It is called to plan, and again on what the host's command has left.
	edit func(*draft)
}

// Commands are the host's own ways to add and remove its entry for the server, where it has them. They
// never update an entry: a host refuses that, or drops the keys that the person has added.
type Commands struct {
	Add, Remove []string
	// SpoilLayout says that they would lose some of this file's layout, so the edit alone is made.
	SpoilLayout bool
}

// Plan is what is to change, worked out from files that have all been parsed.
type Plan struct {
	// Advice is that of the [Settings], unless they are being removed.
	Advice string

	options Options
	steps   []Step // The last is the record's.
	drafts  []*draft
	record  *record
}

// Prepare reads the host's files and changes nothing.
func Prepare(settings Settings, o Options) (*Plan, error) {
	record, err := readRecord(settings)
	if err != nil {
		return nil, err
	}
	steps := slices.Concat(settings.Steps, []Step{skillStep(settings), record.step(settings.Folder)})
	plan := &Plan{options: o, steps: steps, record: record}
	if !o.Remove {
		plan.Advice = settings.Advice
	}
	for _, s := range steps {
		d, err := s.draft(record, o)
		if err != nil {
			return nil, err
		}
		d.command, err = d.commandToRun()
		if err != nil {
			return nil, err
		}
		plan.drafts = append(plan.drafts, d)
	}
	return plan, nil
}

func (s Step) draft(r *record, o Options) (*draft, error) {
	d, err := readDraft(s.path)
	if err != nil {
		return nil, err
	}
	d.record, d.options = r, o
	s.edit(d)
	if d.changed() && d.mode&0o200 == 0 {
		d.fail("the file is read-only")
	}
	if d.err != nil {
		return nil, fmt.Errorf("%s: %w", s.path, d.err)
	}
	return d, nil
}

// useHost has the host's own command make the change, or a part of it.
func (d *draft) useHost(c Commands) {
	d.command, d.commandSpoils = c.Add, c.SpoilLayout
	if d.options.Remove {
		d.command = c.Remove
	}
}

// commandToRun is nil where the edit alone is to be made. Only adding needs the host to be installed.
func (d *draft) commandToRun() ([]string, error) {
	if d.command == nil || hostWouldChangeOwners(d.path) {
		return nil, nil
	}
	_, missing := exec.LookPath(d.command[0])
	switch {
	case missing != nil && !d.options.Remove:
		return nil, fmt.Errorf("install %s first, or put it on PATH: %w", d.command[0], missing)
	case missing != nil, d.commandSpoils:
		return nil, nil
	}
	return d.command, nil
}

// Empty reports whether all is already as it should be.
func (p *Plan) Empty() bool {
	return !slices.ContainsFunc(p.drafts, (*draft).changed)
}

// String lists, under each file's path, what changes in it and what is left to the person.
func (p *Plan) String() string {
	var text strings.Builder
	for _, d := range p.drafts {
		lines := d.notes
		if d.command != nil {
			lines = append([]string{"run " + shellLine(d.command...)}, lines...)
		}
		if len(lines) > 0 {
			text.WriteString(d.path + "\n  " + strings.Join(lines, "\n  ") + "\n")
		}
	}
	return text.String()
}

// Apply makes the changes. After an error every file is whole, and a new plan does the rest.
func (p *Plan) Apply(ctx context.Context) error {
	last := len(p.drafts) - 1
	recording := p.drafts[last]
	// A record is written as soon as there is a change to undo, and removed once there is none.
	saveRecord := sync.OnceValue(recording.save)
	for i, planned := range p.drafts[:last] {
		if !planned.changed() {
			continue
		}
		if planned.command != nil {
			if err := runHost(ctx, planned); err != nil {
				return err
			}
		}
		d, err := p.steps[i].draft(p.record, p.options)
		if err == nil && !recording.discard {
			err = saveRecord()
		}
		if err != nil {
			return err
		}
		if err := d.save(); err != nil {
			return err
		}
	}
	return saveRecord()
}

func runHost(ctx context.Context, d *draft) error {
	// A host may refuse a folder that does not exist.
	if err := makeFolders(filepath.Dir(d.path)); err != nil {
		return err
	}
	output, err := exec.CommandContext(ctx, d.command[0], d.command[1:]...).CombinedOutput()
	if err != nil {
		return fmt.Errorf("%s: %w\n%s", shellLine(d.command...), err, bytes.TrimSpace(output))
	}
	// It may also have reset the file's mode.
	info, err := os.Stat(d.path)
	if err == nil && info.Mode().Perm() != d.mode {
		return os.Chmod(d.path, d.mode)
	}
	return nil
}

// Folder gives the folder that a variable names, or else the one under the person's home.
func Folder(variable, inHome string) (string, error) {
	if named := os.Getenv(variable); named != "" {
		return filepath.Abs(named)
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, inHome), err
}

// startsOurServer tells `PROGRAM mcp ...` from a server of the same name that the person
// reaches in some way of their own, such as a URL or a wrapper.
func startsOurServer(args []any) bool {
	return len(args) > 0 && args[0] == "mcp"
}

// leaveOtherServer deals with a server that has our name and is not ours.
func (d *draft) leaveOtherServer() {
	if d.options.Remove {
		d.keep("the server " + ServerName)
	} else {
		d.fail("there is a server named %s that is not started as `askform mcp`: remove or rename it first", ServerName)
	}
}
