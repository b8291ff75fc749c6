// Package setup adds askform to a terminal host's settings, and takes it out again.
package setup

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// server is the name that every host knows the MCP server by.
const server = "askform"

// Options says what to set up.
type Options struct {
	Host    string // one of Hosts
	Program string // the absolute path by which the host is to start askform
	Hooks   bool   // add the hooks too; those already there are kept up to date either way
	Remove  bool   // take out all that setup has added, hooks included
}

// hosts gives each one's own folder, and the steps for its settings.
var hosts = map[string]func(Options) (string, []step, error){"claude": claude, "codex": codex, "opencode": opencode}

// Hosts lists the hosts that can be set up, each by the name of its program.
func Hosts() []string {
	return slices.Sorted(maps.Keys(hosts))
}

// A step brings one file to what it should be.
type step struct {
	path string
	// edit does the whole job on a draft, and leaves alone one that needs nothing.
	// It is called to plan, and again on what the host's command has left.
	edit func(*draft)
}

// Plan is what is to change, worked out from files that have all been parsed.
type Plan struct {
	steps  []step // The last is the record's.
	drafts []*draft
	record *record
}

// Prepare reads the host's files and changes nothing.
func Prepare(o Options) (*Plan, error) {
	host, known := hosts[o.Host]
	if !known {
		return nil, fmt.Errorf("cannot set up %q: the hosts are %s", o.Host, strings.Join(Hosts(), ", "))
	}
	if o.Hooks && o.Host != "claude" {
		return nil, fmt.Errorf("--hooks is for claude only: there are none for %s", o.Host)
	}
	hostFolder, steps, err := host(o)
	if err != nil {
		return nil, err
	}
	record, err := readRecord(hostFolder)
	if err != nil {
		return nil, err
	}
	plan := &Plan{steps: append(steps, skillStep(hostFolder, o), record.step(hostFolder, o)), record: record}
	for _, s := range plan.steps {
		d, err := s.draft(record)
		if err != nil {
			return nil, err
		}
		if d.command != nil && hostWouldChangeOwners(d.path) {
			d.command = nil
		}
		if d.command != nil {
			_, missing := exec.LookPath(o.Host)
			if missing != nil && !o.Remove {
				return nil, fmt.Errorf("install %s first, or put it on PATH: %w", o.Host, missing)
			}
			if missing != nil || d.commandSpoils {
				d.command = nil
			}
		}
		plan.drafts = append(plan.drafts, d)
	}
	return plan, nil
}

func (s step) draft(r *record) (*draft, error) {
	d, err := readDraft(s.path)
	if err != nil {
		return nil, err
	}
	d.record = r
	s.edit(d)
	if d.changed() && d.mode&0o200 == 0 {
		d.fail("the file is read-only")
	}
	if d.err != nil {
		return nil, fmt.Errorf("%s: %w", s.path, d.err)
	}
	return d, nil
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
		d, err := p.steps[i].draft(p.record)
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
	// Codex refuses a CODEX_HOME that does not exist.
	if err := makeFolders(filepath.Dir(d.path)); err != nil {
		return err
	}
	output, err := exec.CommandContext(ctx, d.command[0], d.command[1:]...).CombinedOutput()
	if err != nil {
		return fmt.Errorf("%s: %w\n%s", shellLine(d.command...), err, bytes.TrimSpace(output))
	}
	// Codex also resets the file's mode.
	if info, err := os.Stat(d.path); err == nil && info.Mode().Perm() != d.mode {
		return os.Chmod(d.path, d.mode)
	}
	return nil
}

// folder gives the folder that a variable names, or else the one under the person's home.
func folder(variable, inHome string) (string, error) {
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
func (d *draft) leaveOtherServer(o Options) {
	if o.Remove {
		d.keep("the server " + server)
	} else {
		d.fail("there is a server named %s that is not started as `askform mcp`: remove or rename it first", server)
	}
}
