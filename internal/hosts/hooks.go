package hosts

import (
	"fmt"
	"strings"
	"time"

	"github.com/askform/askform/internal/hosts/setup"
)

// Hooks is what differs between the hosts whose events package hook answers.
type Hooks struct {
	// Host is the word after `askform hook`, and Title is the host's name for a person.
	Host, Title string
	// Events are those that setup has the hook run for.
	Events []setup.Event
	// DefaultTimeout is how long the host gives a hook whose settings name no limit.
	DefaultTimeout time.Duration

	// PlanTool and AskTool name the tools with which its model proposes a plan, and asks questions. They are
	// "" unless the host lets a hook change a call's input, which is how these are answered.
	PlanTool, AskTool string
	// HoldsPrompt is true if the host shows its own prompt only once the hook has ended.
	HoldsPrompt bool
	// HidesFolder is true if an event does not tell where its call will run.
	HidesFolder bool

	// Project gives the project's folder, or "" if the hook's environment does not name it.
	Project func() string
	// Unattended reports whether the hook's environment says that nobody is at the terminal.
	Unattended func() bool
	// SettingsFiles lists the files that may set hooks for a project.
	SettingsFiles func(project string) []string
}

// WithHooks names the hosts whose hooks askform answers.
func WithHooks() []string {
	return namesOf(func(p profile) bool { return p.hooks != nil })
}

// HooksOf returns those of one of [WithHooks].
func HooksOf(name string) (*Hooks, error) {
	hooks := profileOf(name).hooks
	if hooks == nil {
		return nil, fmt.Errorf("there is no hook for %.40q: use %s", name, strings.Join(WithHooks(), " or "))
	}
	return hooks, nil
}

// checkReach refuses hooks that the host does not have.
func (p profile) checkReach(o setup.Options) error {
	switch {
	case o.Hooks == setup.AsTheyAre:
	case p.hooks == nil:
		return fmt.Errorf("--hooks is for %s only: there are none for %s", strings.Join(WithHooks(), " and "), p.name)
	case p.hooks.PlanTool == "" && o.Hooks != setup.All && !o.Remove:
		return fmt.Errorf("%s has no hook for plans: --hooks=all asks its permission prompts in the inbox", p.hooks.Title)
	}
	return nil
}
