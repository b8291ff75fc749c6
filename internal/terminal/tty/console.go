package tty

// console is what Windows tells of a process's console. It lets a process open one that no person
// can see or type in, as when an agent or a scheduled task starts it, and a read there never ends.
type console struct {
	// responds says that its input and its output both answer as a console's do.
	responds bool
	// windowClass is "" if it has no window.
	windowClass string
	visible     bool
}

// ownWindow is the class of a console that draws itself. Any other is a stand-in, hidden or not,
// for a console that a terminal program or SSH draws.
const ownWindow = "ConsoleWindowClass"

func (c console) reachesPerson() bool {
	return c.responds && c.windowClass != "" && (c.windowClass != ownWindow || c.visible)
}
