package face

import (
	"slices"

	tea "charm.land/bubbletea/v2"
)

// Any character begins a comment, so a review's own keys all take Ctrl.
const (
	findKey            = "ctrl+f"
	nextFileKey        = "ctrl+n"
	previousFileKey    = "ctrl+p"
	nextCommentKey     = "ctrl+t"
	previousCommentKey = "ctrl+r"
	suggestKey         = "ctrl+g"
	unsuggestKey       = "ctrl+x"
	changesKey         = "ctrl+d"
)

func (r review) partKeys() []string {
	keys := r.keysAround(r.Say("terminal.key.comment"), r.Say("terminal.key.range"))
	return slices.Insert(keys, slices.Index(keys, r.Say("terminal.key.find")), r.Say("terminal.key.suggest"))
}

func (r review) fileKeys() []string {
	if r.isFolded(r.Parts[r.focus.index].File) {
		return r.keysAround(r.Say("terminal.key.comment_file"), r.Say("terminal.key.unfold_file"))
	}
	return r.keysAround(r.Say("terminal.key.comment_file"), r.Say("terminal.key.fold_file"))
}

// keysAround puts a stop's own keys among those that work all through the document.
func (r review) keysAround(own ...string) []string {
	keys := slices.Concat([]string{r.Say("terminal.key.move")}, own)
	keys = append(keys, r.Say("terminal.key.verdict"), r.Say("terminal.key.find"))
	switch {
	case r.round == nil || r.round.IsSame():
	case r.onlyChanges:
		keys = append(keys, r.Say("terminal.key.whole"))
	default:
		keys = append(keys, r.Say("terminal.key.changes"))
	}
	if r.Files != nil {
		keys = append(keys, r.Say("terminal.key.files"))
	} else if r.HasHeadings {
		keys = append(keys, r.Say("terminal.key.headings"))
	}
	return append(keys, r.Say("terminal.key.comments"))
}

// key takes the keys of the document, outside its fields.
func (r review) key(key tea.KeyPressMsg) bool {
	name := key.String()
	first, last := r.selection()
	isOnLine := first <= last && !r.isFileHeading(first)
	switch {
	case isOnLine && (name == "shift+up" || name == "up" && r.held != nil):
		r.extendRange(-1)
	case isOnLine && (name == "shift+down" || name == "down" && r.held != nil):
		r.extendRange(1)
	case isOnLine && name == suggestKey:
		r.suggest(r.onSelection())
	case name == "esc" && r.held != nil:
		r.held = nil
	case name == "esc":
		r.tab(1)
		r.showBelow(2)
	case name == findKey:
		r.beginSearch()
	case name == nextFileKey:
		r.jumpToHeading(1)
	case name == previousFileKey:
		r.jumpToHeading(-1)
	case name == changesKey && r.round != nil && !r.round.IsSame():
		r.toggleChanges()
	default:
		return r.commentKey(name)
	}
	return true
}

// commentKey takes the keys that go from comment to comment, which also work within one.
func (r review) commentKey(name string) bool {
	switch name {
	case nextCommentKey:
		r.jumpToComment(1)
	case previousCommentKey:
		r.jumpToComment(-1)
	default:
		return false
	}
	return true
}

// selection is the parts that a new comment would be on, or an empty span if the focus is elsewhere.
func (r review) selection() (first, last int) {
	if r.focus != r.placeOf(partRole, r.focus.index) {
		return 0, -1
	}
	if r.held == nil {
		return r.focus.index, r.focus.index
	}
	return min(r.held.index, r.focus.index), max(r.held.index, r.focus.index)
}

func (r review) beginRange() {
	if r.held == nil {
		r.held = new(r.focus)
	} else {
		r.held = nil
	}
}

// extendRange keeps a range within one file.
func (r review) extendRange(by int) {
	if r.held == nil {
		r.beginRange()
	}
	next := r.focus.index + by
	if r.isInFileOf(next, r.focus.index) && !r.isFileHeading(next) {
		r.focusOn(r.placeOf(partRole, next))
	}
}

// nextStop gives the nearest stop of the document that is wanted, on or back from the focus, or nil.
func (r review) nextStop(by int, wanted func(*stop) bool) *stop {
	stops := r.page.stops
	for at := r.page.index(r.focus) + by; 0 <= at && at < len(stops) && stops[at].group == r.group(); at += by {
		if wanted(stops[at]) {
			return stops[at]
		}
	}
	return nil
}

// jumpToHeading goes to a file, or in a text with no files to a heading.
func (r review) jumpToHeading(by int) {
	next := r.nextStop(by, func(s *stop) bool {
		return s.role == partRole && r.Parts[s.index].IsHeading && (r.Files == nil || r.isFileHeading(s.index))
	})
	r.jump(next, by, 0)
}

func (r review) jumpToComment(by int) {
	ends := map[int]bool{}
	for _, c := range r.comments() {
		_, last := r.spanOf(c)
		ends[last] = ends[last] || !c.IsBlank()
	}
	if r.IsWriting() { // Its own line is just above.
		_, last := r.spanOf(r.comments()[r.focus.index])
		delete(ends, last)
	}
	next := r.nextStop(by, func(s *stop) bool { return s.role == earlierRole || s.role == partRole && ends[s.index] })
	r.jump(next, by, r.rows()/3)
}

// jump shows a stop with some rows above it, or says that there is none.
func (r review) jump(to *stop, by, rowsAbove int) {
	switch {
	case to != nil:
		r.held = nil
		r.focusOn(to.place)
		r.showAt(rowsAbove)
	case by > 0:
		r.notice = r.Say("terminal.review.none_below")
	default:
		r.notice = r.Say("terminal.review.none_above")
	}
}
