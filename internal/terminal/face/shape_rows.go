package face

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/dates"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/schema"
)

// Group 0 is the list as a whole. Each row then has a group for each cell, and one for its button.
// The button that adds a row has the group after the last.
func init() {
	shapes[schema.ShapeRows] = shape{draw: question.list, cell: listCell, placesHints: true}
}

func listCell(q *schema.Question, row int) (column *schema.Question, place int) {
	across := len(q.Columns) + 1
	if at := (row - 1) % across; row != wholeRow && at < len(q.Columns) {
		return q.Columns[at], (row - 1) / across
	}
	return nil, 0
}

func (v question) cellGroup(row, column int) group {
	return group{v.index, 1 + row*(len(v.q.Columns)+1) + column}
}

// addPlace has a group that no row can reach, and that is no cell's.
func (v question) addPlace() place {
	return place{v.cellGroup(schema.MaxOptions, len(v.q.Columns)), "add", 0}
}

func (v question) list(p *page) {
	rows, first, kept := v.entry(v.group()).List, len(p.stops), 0
	v.addHint(p, v.group(), 0)
	for i, row := range rows {
		if row.Removed {
			v.addRemoved(p, i, row)
			continue
		}
		kept++
		v.addRow(p, i, kept)
	}
	if len(rows) < schema.MaxOptions && (v.q.MaxItems == 0 || kept < v.q.MaxItems) {
		p.chips([]chip{v.button(v.addPlace(), v.Say("rows.add"), func() {
			v.editList(func(list []session.Entry) []session.Entry { return append(list, session.Entry{}) })
			v.enterGroup(v.cellGroup(len(rows), 0))
		})})
	}
	if v.hint(0) != "" {
		p.stops[first].wanting = true
	}
}

func (v question) editList(change func([]session.Entry) []session.Entry) {
	v.edit(v.group(), func(e *session.Entry) { e.List = change(slices.Clone(e.List)) })
	v.layout()
}

func (v question) enterGroup(g group) {
	v.focusOn(v.page.landing(g).place)
}

// addRow draws row i, which has the given number among those that are not removed.
func (v question) addRow(p *page, i, number int) {
	numbered := strconv.Itoa(number)
	p.say(paint.Faint.Of(v.Say("rows.row", "place", numbered)))
	first, width := len(p.stops), 0
	for _, column := range v.q.Columns {
		width = max(width, v.columnLabel(column).Width())
	}
	p.inset("  ", func(p *page) {
		for j := range v.q.Columns {
			v.addCell(p, i, j, min(width, p.width/3))
		}
		at := place{v.cellGroup(i, len(v.q.Columns)), "remove", 0}
		p.chips([]chip{v.button(at, v.Say("rows.remove", "place", numbered), func() { v.removeRow(i) })})
	})
	p.stops[first].lead = 1
}

func (v question) columnLabel(column *schema.Question) paint.Text {
	label := column.Text
	if column.Unit != "" {
		label += " (" + column.Unit + ")"
	}
	if !column.Required {
		label = v.Say("question.optional", "question", label)
	}
	return paint.Prose(label)
}

func (v question) addCell(p *page, row, j, labelWidth int) {
	column, g, first := v.q.Columns[j], v.cellGroup(row, j), len(p.stops)
	onward := func() { v.leaveCell(row, j) }
	p.labelled(v.columnLabel(column), labelWidth, func(p *page) {
		if column.Options == nil {
			s := &stop{place: place{g, "field", 0}, enter: onward}
			s.keys = func() []string { return []string{v.Say("terminal.key.go_on"), v.Say("terminal.key.send")} }
			v.addField(p, s, v.textOf(g, oneLine))
		} else {
			k := question{v.Face, column, v.index}.picker(g)
			k.picked, k.passable = onward, true
			k.addChips(p)
		}
		p.inset("    ", func(p *page) { p.say(paint.Faint.Prose(v.aboutCell(column, g))) })
	})
	for _, s := range p.stops[first:] {
		s.pasteTable = func(table [][]string) { v.pasteTable(row, j, table) }
	}
	hint := session.CellHint(v.q, row, j)
	p.stops[first].wanting = v.hint(hint) != ""
	v.addHint(p, g, hint)
}

// pasteTable fills cells from the given one on, and moves to the last row that it has filled.
func (v question) pasteTable(row, column int, table [][]string) {
	filled, last, misfit := session.Pasted(v.q, v.entry(v.group()), row, column, table)
	if misfit != "" {
		v.notice = v.Say("rows.misfit", "text", misfit)
		return
	}
	v.editList(func([]session.Entry) []session.Entry { return filled.List })
	v.enterGroup(v.cellGroup(last, column))
}

// aboutCell is a date's day in words, and in the cell that has the focus, its column's help.
func (v question) aboutCell(column *schema.Question, g group) (about string) {
	if column.Format == "date" {
		about = dates.InWords(v.Language, v.entry(g).Text)
	}
	if v.focus.group == g {
		about += "\n" + strings.TrimSpace(column.HelpText+"\n"+column.Limits())
	}
	return strings.TrimSpace(about)
}

// leaveCell is Enter in a cell. It passes over the buttons that remove and bring back, and never submits.
func (v question) leaveCell(row, column int) {
	here := v.cellGroup(row, column)
	next := v.page.first(func(s *stop) bool {
		isLater := s.question > v.index || s.question == v.index && s.row > here.row
		return isLater && s.role != "remove" && s.role != "undo"
	})
	v.enterGroup(next.group)
	if next.question != v.index {
		v.revealQuestion()
	}
}

// removeRow keeps a row that holds anything, to be brought back.
func (v question) removeRow(i int) {
	isBlank := session.IsBlank(v.entry(v.group()).List[i])
	v.editList(func(list []session.Entry) []session.Entry {
		if isBlank {
			return slices.Delete(list, i, i+1)
		}
		list[i].Removed = true
		return list
	})
	if isBlank {
		v.enterGroup(v.addPlace().group)
	} else {
		v.enterGroup(v.cellGroup(i, len(v.q.Columns)))
	}
}

func (v question) addRemoved(p *page, i int, row session.Entry) {
	p.say(paint.Faint.Of(v.Say("rows.removed", "row", session.RowLine(v.q, row))))
	undo := v.button(place{v.cellGroup(i, len(v.q.Columns)), "undo", 0}, v.Say("rows.undo"), func() {
		v.editList(func(list []session.Entry) []session.Entry {
			list[i].Removed = false
			return list
		})
		v.enterGroup(v.cellGroup(i, 0))
	})
	undo.lead = 1
	p.inset("  ", func(p *page) { p.chips([]chip{undo}) })
}
