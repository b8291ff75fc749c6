// Package hosts holds what is known of the programs that agents run in. Each has one file, with its
// names, its limits, its setup and its hooks. [Host.Route] chooses from the limits where a form is asked.
//
// The figures were measured in a terminal of 80 by 24, since a server is not told its size, at the
// versions that `make test-hosts` pins.
package hosts

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/askform/askform/internal/hosts/setup"
)

// profiles has every host. To add one, write its file and list it here.
var profiles = []profile{claude, codex, opencode, gemini, copilot, vsCode}

// A profile is all that is known of one host.
type profile struct {
	// name is the word after `askform setup` and `askform hook`.
	name string
	// clients are tried in order.
	clients []client
	// settings, if the host can be set up, finds its files and says what is to change in each.
	settings func(setup.Options) (setup.Settings, error)
	// hooks is nil if askform answers none of the host's.
	hooks *Hooks
}

// A client gives the limits that go with some values of MCP's clientInfo.name.
type client struct {
	names  *regexp.Regexp
	limits Host
}

// Host is the limits of one MCP client. The zero value is one that is not known.
type Host struct {
	// Known is true if these figures were measured. The dialog of any other host may well choose
	// a first option by itself.
	Known bool

	// Dialog is nil if the host has no form dialog.
	Dialog *Dialog
	// Basic is true if its dialog turns a form with a number or a list into yes or no.
	Basic bool
	// Preselects is true if its dialog takes a first option for an answer, though the host is Known.
	Preselects bool
	// ShowsValues is true if its dialog shows an option's value beside its title.
	ShowsValues bool
	// DropsPictures is true if its model gets nothing of a result but the structuredContent, where there is any.
	DropsPictures bool
	// LongestQuestion is the most UTF-16 units that its AskUserQuestion takes in any one
	// text. It is 0 if its model has no such tool.
	LongestQuestion int
	// PickTool names a question tool that is used only for one pick, since nothing could check more without a
	// third call. It does not scroll.
	PickTool string
	// Screen is the room that either tool has without scrolling.
	Screen Screen
	// LongestCall is how long it lets a call that reports progress run, if that is
	// more than a minute without any setting.
	LongestCall time.Duration
}

// Named returns the host that gives itself a name in clientInfo.
func Named(name string) Host {
	for _, p := range profiles {
		for _, c := range p.clients {
			if c.names.MatchString(name) {
				return c.limits
			}
		}
	}
	return Host{}
}

func profileOf(name string) profile {
	for _, p := range profiles {
		if p.name == name {
			return p
		}
	}
	return profile{}
}

func namesOf(wanted func(profile) bool) (names []string) {
	for _, p := range profiles {
		if wanted(p) {
			names = append(names, p.name)
		}
	}
	return names
}

// WithSetup names the hosts that can be set up.
func WithSetup() []string {
	return namesOf(func(p profile) bool { return p.settings != nil })
}

// PlanSetup reads the files of one of [WithSetup], and changes nothing.
func PlanSetup(name string, o setup.Options) (*setup.Plan, error) {
	p := profileOf(name)
	if p.settings == nil {
		return nil, fmt.Errorf("cannot set up %q: the hosts are %s", name, strings.Join(WithSetup(), ", "))
	}
	if err := p.checkReach(o); err != nil {
		return nil, err
	}
	settings, err := p.settings(o)
	if err != nil {
		return nil, err
	}
	return setup.Prepare(settings, o)
}
