package face

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/rounds"
	"github.com/askform/askform/internal/terminal/paint"
)

// comparison is a round by the parts of one drawing of the document. It is empty in a first round.
type comparison struct {
	of                       *paint.Document
	hasChanged, isNearChange map[int]bool
	gone                     map[int][]rounds.Gone
	// earlierBelow has indexes of the round's comments.
	earlierBelow map[int][]int
}

// compare works the comparison out again when the document has been drawn anew.
func (r review) compare() {
	if r.round == nil || r.of == r.Document {
		return
	}
	r.comparison = comparison{
		of: r.Document, hasChanged: map[int]bool{}, isNearChange: map[int]bool{},
		gone: map[int][]rounds.Gone{}, earlierBelow: map[int][]int{},
	}
	keepInSight := func(i int) {
		for _, near := range r.around(i) {
			r.isNearChange[near] = true
		}
	}
	for line := range r.round.Changed {
		if strings.TrimSpace(r.parsed.Source[line-1]) != "" || r.Parts[r.partAt(line)].From <= line {
			r.hasChanged[r.partAt(line)] = true
			keepInSight(r.partAt(line))
		}
	}
	for _, gone := range r.round.Gone {
		at := r.partAt(gone.Line)
		r.gone[at] = append(r.gone[at], gone)
		keepInSight(at)
	}
	for i, earlier := range r.round.Comments {
		if earlier.Line == 0 {
			continue
		}
		first, last := r.spanOf(earlier.Comment)
		r.earlierBelow[last] = append(r.earlierBelow[last], i)
		for at := first; at <= last; at++ {
			keepInSight(at)
		}
	}
}

// isUnchanged takes nil for what is in no file.
func (r review) isUnchanged(file *paint.File) bool {
	return file != nil && r.round != nil && r.round.Files[file.Path] == rounds.Unchanged
}

func (r review) roundBadge(file *paint.File) paint.Text {
	switch {
	case r.round == nil:
		return ""
	case r.isUnchanged(file):
		return paint.Faint.Badge(r.Say("terminal.round.untouched"))
	case r.round.Files[file.Path] == rounds.New:
		return paint.Accent.Badge(r.Say("terminal.round.new"))
	}
	return paint.Accent.Badge(r.Say("terminal.round.changed"))
}

// toggleChanges keeps the focus on its row of the screen.
func (r review) toggleChanges() {
	row := r.focused().top - r.offset
	r.onlyChanges = !r.onlyChanges
	clear(r.revealed)
	r.layout()
	r.showAt(row)
}

// addRoundSummary says how to read a later round, and has the comments that are no longer on any line.
func (r review) addRoundSummary(p *page) {
	if r.round == nil {
		return
	}
	var sentences []string
	switch {
	case r.round.IsSame():
		sentences = append(sentences, r.Say("terminal.round.same"))
	case r.onlyChanges:
		sentences = append(sentences, r.Say("terminal.round.marks"), r.Say("terminal.round.only_changes"))
	default:
		sentences = append(sentences, r.Say("terminal.round.marks"))
	}
	if !r.round.Recorded {
		sentences = append(sentences, r.Say("terminal.round.told"))
	}
	p.say(paint.Accent.Of(strings.Join(sentences, " ")))
	if r.Files != nil && !r.round.IsSame() {
		touched := slices.DeleteFunc(slices.Clone(r.Files), r.isUnchanged)
		counts := r.Say("terminal.round.files", "count", strconv.Itoa(len(touched)), "total", strconv.Itoa(len(r.Files)))
		p.say(paint.Accent.Of(counts))
	}
	if r.round.Dropped != nil {
		paths := content.Exact(strings.Join(r.round.Dropped, ", "))
		p.say(paint.Accent.Of(r.Say("terminal.round.dropped", "paths", paths)))
	}
	if count := len(r.round.Comments); count > 0 {
		p.say(paint.Accent.Of(r.Say("terminal.round.count", "n", strconv.Itoa(count))))
	}
	p.gap()
	for at, earlier := range r.round.Comments {
		if earlier.Line == 0 {
			r.addEarlier(p, at)
			p.gap()
		}
	}
}

// addGone draws the lines that the last round had before a part, or after it.
func (r review) addGone(p *page, i int, after bool) {
	for _, gone := range r.gone[i] {
		if gone.After != after {
			continue
		}
		for _, text := range gone.Lines {
			lines := paint.Faint.Of(text).Wrap(p.width - reviewMargin)
			if part := r.Parts[i]; part.IsCode {
				lines = paint.Numbered(text, paint.Faint, 0, part.Highest, p.width-reviewMargin)
			}
			for _, line := range lines {
				p.lines = append(p.lines, paint.Bad.Of("  ~")+line)
			}
		}
	}
}

// addEarlier draws a comment of the last round. Only Space sends it again, so no Enter too many can.
func (r review) addEarlier(p *page, at int) {
	earlier := r.round.Comments[at]
	s := &stop{place: r.placeOf(earlierRole, at), key: r.key, enter: func() {}, space: func() { r.sendAgain(earlier) }}
	if earlier.Line > 0 {
		s.enter = func() { r.open(earlier.Comment, commentRole) }
		s.write = s.enter
	}
	s.keys = func() []string {
		if r.isSentAgain(earlier) {
			return r.keysAround(r.Say("terminal.key.take_back"))
		}
		return r.keysAround(r.Say("terminal.key.send_again"))
	}
	drawing := drawn(p.width-reviewMargin, func(p *page) {
		p.say(r.earlierTitle(earlier))
		if earlier.Changed && earlier.Quote != "" {
			quote, _, _ := strings.Cut(earlier.Quote, "\n")
			p.say(paint.Faint.Of("│ “" + strings.TrimSpace(quote) + "”").Cut(p.width))
		}
		r.addWords(p, earlier.Comment)
	})
	p.addStop(s, paint.Hang(r.pointer(s.place)+" ", drawing.lines)...)
}

func (r review) earlierTitle(earlier rounds.Earlier) paint.Text {
	title := paint.Code.Of(r.Say("terminal.round.earlier"))
	if earlier.Line == 0 && earlier.Path != "" {
		title += paint.Code.Of(" · " + earlier.Path)
	}
	if earlier.Changed {
		title += paint.Accent.Badge(r.Say("terminal.round.changed"))
	} else {
		title += paint.Warn.Badge(r.Say("terminal.round.untouched"))
	}
	if earlier.Unsent {
		title += paint.Warn.Badge(r.Say("record.not_sent"))
	}
	if r.isSentAgain(earlier) {
		title += paint.Good.Badge(r.Say("terminal.round.again"))
	}
	return title
}

// inNote gives an earlier comment that has no line left, as the note takes it.
func (r review) inNote(earlier rounds.Earlier) string {
	if earlier.Path == "" {
		return earlier.Words(r.Language)
	}
	return r.Say("review.comment", "place", earlier.Path) + ": " + earlier.Words(r.Language)
}

func (r review) isSentAgain(earlier rounds.Earlier) bool {
	if earlier.Line == 0 {
		return strings.Contains("\n"+r.draft.Note+"\n", "\n"+r.inNote(earlier)+"\n")
	}
	return slices.Contains(r.comments(), earlier.Comment)
}

// sendAgain puts an earlier comment in the draft, or takes it out if it is there unedited.
func (r review) sendAgain(earlier rounds.Earlier) {
	isSent := r.isSentAgain(earlier)
	switch {
	case earlier.Line == 0 && isSent:
		r.setNote(strings.Replace("\n"+r.draft.Note+"\n", "\n"+r.inNote(earlier)+"\n", "\n", 1))
	case earlier.Line == 0:
		r.setNote(r.draft.Note + "\n" + r.inNote(earlier))
	case isSent:
		at := slices.Index(r.comments(), earlier.Comment)
		r.replaceComments(at, at+1)
	default:
		r.insertComment(earlier.Comment)
	}
}

func (f *Face) setNote(note string) {
	f.draft.Note, f.changed = strings.Trim(note, "\n"), true
}
