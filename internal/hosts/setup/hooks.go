package setup

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// Reach says what the hooks are to be run for. It is the value of a flag that may stand alone.
type Reach string

// The reaches.
const (
	AsTheyAre    Reach = ""      // add none, and bring those that are there up to date
	AtLeastPlans Reach = "true"  // the flag alone, which takes nothing away
	Plans        Reach = "plans" // and no other prompt
	All          Reach = "all"
)

// Set takes the flag's value.
func (r *Reach) Set(value string) error {
	switch {
	case value == "false":
		*r = AsTheyAre
	case slices.Contains([]Reach{AtLeastPlans, Plans, All}, Reach(value)):
		*r = Reach(value)
	default:
		return errors.New("use plans or all")
	}
	return nil
}

func (r *Reach) String() string { return string(*r) }

// Type has the flag listed as one that needs no value.
func (*Reach) Type() string { return "bool" }

// Event is one that a hook is run for, with the time that it may take.
type Event struct {
	Name    string
	Seconds int
	// ForPlans is its matcher with the reach [Plans]. It is "" for an event that names no tool.
	ForPlans string
	// Status, if set, is what the host shows while the hook runs.
	Status string
}

// A hookSlot is where one of our hooks may be. Under "hooks", each event has a list
// of groups, and each group a list of commands and perhaps a matcher.
type hookSlot struct {
	Event
	matcher, arguments string
}

func (s hookSlot) place() string {
	return "/hooks/" + s.Name
}

// setting is its name in the record.
func (s hookSlot) setting() string {
	return strings.TrimSpace(s.place() + " " + ServerName + " " + s.matcher)
}

// Hooks has `askform hook HOST` run for some events, brings its program up to date, or removes it.
// The first event is that of a prompt.
func (f JSON) Hooks(host string, events []Event) {
	arguments := " hook " + host
	reach := f.reach(events[0], arguments)
	for _, event := range events {
		wide, narrow := hookSlot{event, "", arguments}, hookSlot{event, event.ForPlans, arguments}
		wanted, other := wide, narrow
		if reach == Plans {
			wanted, other = narrow, wide
		}
		if reach != AsTheyAre {
			f.addHook(wanted)
		}
		f.tendHooks(wanted, f.options.Remove)
		if other != wanted {
			f.tendHooks(other, f.options.Remove || reach != AsTheyAre)
		}
	}
}

// reach settles what [AtLeastPlans] means for this file.
func (f JSON) reach(prompt Event, arguments string) Reach {
	switch {
	case f.options.Remove:
		return AsTheyAre
	case f.options.Hooks != AtLeastPlans:
		return f.options.Hooks
	case f.ourHooks(hookSlot{prompt, "", arguments}) != nil:
		f.note("keep the hooks for every prompt: --hooks=plans narrows them to plans")
		return All
	}
	return Plans
}

func (f JSON) hookCommand(s hookSlot) string {
	return shellLine(f.options.Program) + s.arguments
}

func (f JSON) addHook(s hookSlot) {
	if f.ourHooks(s) != nil {
		return
	}
	hook := map[string]any{"type": "command", "command": f.hookCommand(s), "timeout": s.Seconds}
	if s.Status != "" {
		hook["statusMessage"] = s.Status
	}
	group := map[string]any{"hooks": []any{hook}}
	if s.matcher != "" {
		group["matcher"] = s.matcher
	}
	f.add(s.place(), group)
	f.recordAdded(s.setting())
}

// tendHooks removes a slot's hooks, if setup added them, or else brings them up to date.
func (f JSON) tendHooks(s hookSlot, remove bool) {
	added := f.added(s.setting())
	for _, hook := range slices.Backward(f.ourHooks(s)) {
		commands, _ := split(hook)
		group, _ := split(commands)
		switch {
		case remove && added && len(f.list(commands)) == 1:
			f.remove(group)
		case remove && added:
			f.remove(hook)
		case remove:
			f.keep("the hook for " + s.Name)
		case added:
			f.set(hook+"/command", f.hookCommand(s))
		default:
			f.Replace(hook+"/command", f.hookCommand(s))
		}
	}
}

// ourHooks finds the hooks that are as setup writes them: they have the slot's matcher, and
// run askform, wherever it was, with nothing added. Any other is the person's own.
func (f JSON) ourHooks(s hookSlot) (places []string) {
	for i := range f.list(s.place()) {
		group := fmt.Sprint(s.place(), "/", i)
		matcher, hasMatcher := f.Get(group + "/matcher")
		if hasMatcher != (s.matcher != "") || hasMatcher && matcher != s.matcher {
			continue
		}
		for j := range f.list(group + "/hooks") {
			place := fmt.Sprint(group, "/hooks/", j)
			value, _ := f.Get(place + "/command")
			command, _ := value.(string)
			word, isHook := strings.CutSuffix(command, s.arguments)
			name := filepath.Base(shellUnquote(word))
			if isHook && (strings.HasPrefix(name, "askform") || name == filepath.Base(f.options.Program)) {
				places = append(places, place)
			}
		}
	}
	return places
}
