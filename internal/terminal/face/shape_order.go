package face

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeOrder] = shape{draw: question.ranking}
}

func (v question) ranking(p *page) {
	q, entry, start := v.q, v.entry(v.group()), session.Start(v.q)
	if start.Kept && slices.Equal(entry.Order, start.Order) {
		p.say(remark(paint.Warn, v.Say("badge.proposed"), v.Say("ranking.proposed")))
	} else if start.Kept {
		p.say(remark(paint.Normal, v.Say("badge.changed"), v.Say("ranking.changed")))
	}
	options := make(map[string]int, len(q.Options))
	for i, o := range q.Options {
		options[o.Value] = i
	}
	for rank, value := range entry.Order {
		o, s := q.Options[options[value]], v.ranked(options[value], rank, entry)
		marker, style := paint.Plain(strconv.Itoa(rank+1)+". "), paint.Normal
		if rank >= q.MaxItems {
			marker, style = "– ", paint.Faint
		}
		if v.held != nil && *v.held == s.place {
			marker, style = "↕ "+marker, paint.Chosen
		}
		marker = v.pointer(s.place) + marker
		text := style.Prose(o.Label)
		if o.Description != "" {
			text += "\n" + paint.Faint.Prose(o.Description)
		}
		p.addStop(s, paint.Hang(marker, text.Wrap(p.width-marker.Width()))...)
		v.addExhibits(p, v.group(), options[value], o)
	}

	keep := &stop{place: place{v.group(), "keep", 0}, space: func() { v.keepOrder(!entry.Kept) }}
	keep.keys = func() []string { return []string{v.enterKey(), v.Say("terminal.key.untick")} }
	tick := paint.Chosen.Of("[x] ")
	if !entry.Kept {
		tick, keep.enter = "[ ] ", keep.space
		keep.keys = func() []string { return []string{v.Say("terminal.key.keep")} }
	}
	p.addStop(keep, paint.Hang(v.pointer(keep.place)+tick, paint.Plain(v.Say("ranking.keep")).Wrap(p.width-6))...)
}

func (v question) keepOrder(kept bool) {
	v.edit(v.group(), func(e *session.Entry) { e.Kept = kept })
}

// ranked is the stop of an option. The focus stays with it as it moves.
func (v question) ranked(option, rank int, entry session.Entry) *stop {
	s := &stop{place: place{v.group(), "ranked", option}}
	lifted := v.held != nil && *v.held == s.place
	moveTo := func(to int) {
		if to < 0 || to >= len(entry.Order) {
			return
		}
		v.edit(v.group(), func(e *session.Entry) {
			e.Order, e.Kept = slices.Insert(slices.Delete(slices.Clone(e.Order), rank, rank+1), to, e.Order[rank]), true
		})
		v.focusOn(s.place)
	}
	s.space = func() {
		v.held = &s.place
		if lifted {
			v.held = nil
		}
	}
	s.keys = func() []string {
		enter := v.enterKey()
		if lifted {
			return []string{v.Say("terminal.key.carry"), v.Say("terminal.key.drop")}
		} else if !entry.Kept {
			enter = v.Say("terminal.key.keep")
		}
		return []string{v.Say("terminal.key.grab"), v.Say("terminal.key.place"), enter, v.Say("terminal.key.tab")}
	}
	if lifted {
		s.enter = s.space
	} else if !entry.Kept {
		s.enter = func() { v.keepOrder(true) }
	}
	s.numbered = func(number int) bool {
		moveTo(number - 1)
		return 1 <= number && number <= len(entry.Order)
	}
	s.key = func(key tea.KeyPressMsg) bool {
		switch name := key.String(); {
		case name == "shift+up", lifted && name == "up":
			moveTo(rank - 1)
		case name == "shift+down", lifted && name == "down":
			moveTo(rank + 1)
		case lifted && (name == "esc" || name == "left" || name == "right"):
			v.held = nil
		default:
			return false
		}
		return true
	}
	return s
}
