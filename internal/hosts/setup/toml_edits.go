package setup

// EditTOML is the step for a file in which askform's table lies within a parent table.
func EditTOML(path, parent string, edit func(TOML)) Step {
	return Step{path, func(d *draft) { edit(TOML{d, parent, ServerName}) }}
}

// Server adds the table, with its "command" and "args", brings it up to date, or removes it.
// otherKeys sets the rest, and leaves alone a table that needs nothing.
func (t TOML) Server(args []string, otherKeys func(TOML), commands Commands) {
	update := func() {
		t.Set("command", t.options.Program)
		otherKeys(t)
	}
	switch found := t.values() != nil; {
	case !found && t.options.Remove:
	case !found:
		t.useHost(commands)
		t.Set("command", t.options.Program)
		t.Set("args", args)
		otherKeys(t)
		t.recordAdded(t.String())
	case !startsOurServer(t.List("args")):
		t.leaveOtherServer()
	case t.options.Remove && !t.added(t.String()):
		t.keep("the server " + ServerName)
		t.restore()
	case t.options.Remove:
		t.useHost(commands)
		t.remove()
	case t.added(t.String()):
		update()
	default:
		t.recording(update)
	}
}

// Rule sets a key that allows askform's tools. The person's own value for it stays.
func (t TOML) Rule(key, allow string) {
	value, found := t.values()[key]
	if found && value != allow {
		t.note("keep %s.%s, which you have set to %v", t, key, value)
		return
	}
	t.Set(key, allow)
}
