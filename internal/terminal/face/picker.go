package face

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/schema"
)

// comparedWidth is the least that an option's content is given beside another's.
const comparedWidth = 44

// picker draws the options of one group.
type picker struct {
	question
	at        group
	held      session.Entry
	shortcuts []string
	byLabel   bool
	// suggested is the value of a row's suggestion.
	suggested any
	// picked, if set, takes the place of proceed for Enter on an option that is picked.
	picked func()
	// passable is true if Enter does the same on an option that the person has not moved to.
	passable bool
}

func (v question) picker(g group) picker {
	k := picker{question: v, at: g, held: v.entry(g)}
	k.shortcuts, k.byLabel = session.Shortcuts(v.q)
	return k
}

// isOwn reports whether option i is Other or Edit, for which the person's own words speak.
func (k picker) isOwn(i int) bool {
	return i == len(k.q.Options) || k.q.AllowEdit && k.q.Options[i].Value == schema.EditKey
}

func (k picker) isPicked(i int) bool {
	if k.isOwn(i) {
		return k.held.Own
	}
	return slices.Contains(k.held.Picked, k.q.Options[i].Value)
}

func (k picker) set(i int, picked bool) {
	delete(k.rest, place{group: k.at})
	k.edit(k.at, func(e *session.Entry) {
		if !k.q.PicksSeveral() {
			e.Picked, e.Own = nil, false
		}
		if k.isOwn(i) {
			e.Own = picked
			return
		}
		was := e.Picked
		e.Picked = nil
		for j, o := range k.q.Options {
			if j == i && picked || j != i && slices.Contains(was, o.Value) {
				e.Picked = append(e.Picked, o.Value)
			}
		}
	})
	if picked && k.isOwn(i) {
		k.focusOn(k.ownPlace())
	}
}

func (k picker) ownPlace() place {
	return place{k.at, "own words", 0}
}

// stopOf gives option i its keys.
func (k picker) stopOf(i int) *stop {
	picked, many := k.isPicked(i), k.q.PicksSeveral()
	mayUntick := picked && (many || !k.q.Required)
	s := &stop{place: place{k.at, "option", i}, landing: picked, picked: picked, shortcut: k.shortcuts[i], enter: k.picked}
	s.recommended = !k.isOwn(i) && (k.q.Options[i].Recommended || k.suggested == k.q.Options[i].Value)
	s.pick = func() { k.set(i, !picked || !many) }
	s.space = func() { k.set(i, !mayUntick) }
	isMovedTo := k.steered && k.focus == s.place
	passes := k.passable && !isMovedTo
	if !picked && !passes {
		s.enter = s.pick
	}
	if k.isOwn(i) {
		s.write = func() { k.set(i, true) }
	}
	s.key = func(key tea.KeyPressMsg) bool {
		clears := mayUntick && (key.Code == tea.KeyBackspace || key.Code == tea.KeyDelete)
		if clears {
			k.set(i, false)
		}
		return clears
	}
	s.keys = func() []string { return k.keys(picked || passes, mayUntick) }
	return s
}

func (k picker) keys(goesOn, mayUntick bool) []string {
	keys := []string{k.Say("terminal.key.pick"), k.Say("terminal.key.number")}
	if goesOn {
		keys[0] = k.enterKey()
		if k.picked != nil {
			keys[0] = k.Say("terminal.key.go_on")
		}
	}
	if mayUntick && !k.run.hasShortcuts() { // After a number, Space only separates.
		keys = append(keys, k.Say("terminal.key.untick"))
	}
	if k.suggested != nil {
		keys = append(keys, k.Say("terminal.key.suggested"))
	} else if slices.ContainsFunc(k.q.Options, func(o schema.Option) bool { return o.Recommended }) {
		keys = append(keys, k.Say("terminal.key.recommended"))
	}
	return append(keys, k.Say("terminal.key.move"), k.Say("terminal.key.tab"))
}

// marker is the pointer, the box and the number of option i.
func (k picker) marker(i int) paint.Text {
	boxes, style := [2]string{"( ) ", "(*) "}, paint.Normal
	if k.q.PicksSeveral() {
		boxes = [2]string{"[ ] ", "[x] "}
	}
	if k.isPicked(i) {
		boxes[0], style = boxes[1], paint.Chosen
	}
	marker := k.pointer(place{k.at, "option", i}) + style.Of(boxes[0])
	isOwnNumber := i < len(k.q.Options) && k.q.Options[i].Label == k.shortcuts[i]
	if !k.byLabel && !isOwnNumber { // Or each number would stand twice.
		marker += paint.Faint.Of(k.shortcuts[i] + ". ")
	}
	return marker
}

func (k picker) label(i int) paint.Text {
	style := paint.Normal
	if k.isPicked(i) {
		style = paint.Chosen
	}
	if i == len(k.q.Options) {
		return style.Of(k.Say("widget.other"))
	}
	o := k.q.Options[i]
	label := style.Prose(o.Label)
	if o.Recommended {
		label += paint.Accent.Badge(o.Badge)
	}
	if k.suggested == o.Value {
		label += paint.Accent.Badge(k.Say("badge.suggested"))
	}
	if o.UserPosition {
		label += paint.Warn.Badge(k.Say("badge.yours"))
	}
	for _, voice := range o.Endorsements {
		label += paint.Faint.Badge(voice)
	}
	return label
}

// addOption draws option i, with more badges and a further detail if there are any.
func (k picker) addOption(p *page, i int, badges paint.Text, detail string) {
	marker, text := k.marker(i), k.label(i)+badges
	var o schema.Option
	if i < len(k.q.Options) {
		o = k.q.Options[i]
	}
	if about := strings.TrimSpace(o.Description + "\n" + detail); about != "" {
		text += "\n" + paint.Faint.Prose(about)
	}
	p.addStop(k.stopOf(i), paint.Hang(marker, text.Wrap(p.width-marker.Width()))...)
	k.addExhibits(p, k.at, i, o)
	if k.isOwn(i) {
		k.addOwnWords(p)
	}
}

// addOptions draws the options from the given one on, and Other.
func (k picker) addOptions(p *page, from int) {
	var compared []box
	withContent := 0
	for i := from; i < len(k.q.Options); i++ {
		compared = append(compared, box{paint.Faint, func(p *page) { k.addOption(p, i, "", "") }})
		if k.q.Options[i].Content.Text != "" {
			withContent++
		}
	}
	if withContent > 1 && len(compared)*(comparedWidth+1) <= p.width+1 {
		p.boxes(comparedWidth, compared...)
	} else {
		for _, option := range compared {
			option.draw(p)
		}
	}
	k.addOther(p)
}

func (k picker) addOther(p *page) {
	if k.q.AllowOther {
		k.addOption(p, len(k.q.Options), "", "")
	}
}

// addChips sets the options side by side, unless one has more to show than its label.
func (k picker) addChips(p *page) {
	showsMore := func(o schema.Option) bool { return o.Description+o.Preview+o.Content.Text != "" }
	if slices.ContainsFunc(k.q.Options, showsMore) {
		k.addOptions(p, 0)
		return
	}
	chips := make([]chip, len(k.q.Options))
	for i := range chips {
		chips[i] = chip{k.stopOf(i), k.marker(i) + k.label(i)}
	}
	p.chips(chips)
	if k.q.AllowEdit {
		k.addOwnWords(p)
	}
	k.addOther(p)
}

// addOwnWords keeps words in sight after another option is picked, though they are not sent.
func (k picker) addOwnWords(p *page) {
	if !k.held.Own && k.held.Text == "" {
		return
	}
	s := &stop{place: k.ownPlace(), wanting: k.held.Own && strings.TrimSpace(k.held.Text) == "", enter: k.picked}
	own := slices.IndexFunc(k.q.Options, func(o schema.Option) bool { return k.q.AllowEdit && o.Value == schema.EditKey })
	if own < 0 {
		own = len(k.q.Options)
	}
	if !k.held.Own {
		s.enter = func() { k.set(own, true) }
	}
	p.inset("    ", func(p *page) {
		k.addField(p, s, field{text: k.held.Text, lines: onRequest, set: func(text string) {
			k.edit(k.at, func(e *session.Entry) {
				e.Text, e.Own = text, true
				if !k.q.PicksSeveral() {
					e.Picked = nil
				}
			})
		}})
	})
}

// addExhibits draws an option's content, and its preview, which is folded at first.
func (v question) addExhibits(p *page, g group, i int, o schema.Option) {
	if o.Content.Text != "" {
		p.inset("  ", func(p *page) { v.addContent(p, o.Content) })
	}
	if o.Preview == "" {
		return
	}
	at, sign := place{g, "preview", i}, "▸ "
	if v.unfolded[at] {
		sign = "▾ "
	}
	fold := func() {
		v.unfolded[at] = !v.unfolded[at]
		v.layout()
		v.showBelow(content.CountLines(o.Preview))
	}
	s := &stop{place: at, enter: fold, space: fold}
	s.keys = func() []string { return []string{v.Say("terminal.key.fold"), v.Say("terminal.key.move")} }
	p.addStop(s, "    "+v.pointer(at)+paint.Faint.Of(sign+v.Say("widget.preview")))
	if !v.unfolded[at] {
		return
	}
	p.inset("    ", func(p *page) {
		if content.Preview(o.Preview) != nil {
			v.addContent(p, schema.Content{Text: o.Preview})
			return
		}
		for line := range strings.Lines(o.Preview) {
			p.lines = append(p.lines, paint.Numbered(strings.TrimRight(line, "\r\n"), paint.Normal, 0, 0, p.width)...)
		}
	})
}
