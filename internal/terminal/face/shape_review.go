package face

import (
	"slices"
	"strconv"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeReview] = shape{drawsContent: true, placesHints: true, draw: func(v question, p *page) {
		v.review().draw(p)
	}}
}

const (
	verdictRow = 1
	// reviewMargin has the pointer, the sign of a line that has a comment, and that of one changed since the last round.
	reviewMargin = 3
	// spare is room for what follows a document on the page, so that a long one is not copied at each key.
	spare = 256
)

// The roles of the stops in a review's document. A comment's two fields have its index.
const (
	partRole       = "part"
	commentRole    = "comment"
	suggestionRole = "suggestion"
	earlierRole    = "earlier"
)

// review draws a document whose parts take comments, and the verdict below it.
type review struct {
	question
	*paint.Document
	*reading
}

func (v question) review() review {
	r := review{v, v.document(v.q.Content, v.width-reviewMargin), v.keptReading()}
	r.compare()
	return r
}

// focusedReview gives the review in whose document the focus is.
func (f *Face) focusedReview() (r review, ok bool) {
	at := f.focus.question
	if f.readings[at] == nil || f.focus.row != wholeRow {
		return r, false
	}
	return question{f, f.questions[at], at}.review(), true
}

func (r review) placeOf(role string, i int) place { return place{r.group(), role, i} }

func (r review) comments() []session.Comment { return r.entry(r.group()).Comments }

func (r review) draw(p *page) {
	r.dropBlankComments()
	p.gap()
	r.addRoundSummary(p)
	firstStop := len(p.stops)
	r.addDocument(p)
	r.markLanding(p.stops[firstStop:])
	p.gap()
	if count := len(r.comments()); count > 0 {
		p.say(paint.Faint.Of(r.Say("review.count", "n", strconv.Itoa(count))))
	}
	verdict, options := group{r.index, verdictRow}, len(p.stops)
	r.picker(verdict).addChips(p)
	// Never where one Enter too many would approve.
	if changes := p.stops[options+1]; !p.stops[options].landing {
		changes.landing, changes.wanting = true, true
	}
	r.addHint(p, verdict, 0)
}

// addDocument draws the parts that show. One that is chosen or has a comment always does.
func (r review) addDocument(p *page) {
	below, commented := map[int][]int{}, make([]bool, len(r.Parts))
	for i, c := range r.comments() {
		first, last := r.spanOf(c)
		below[last] = append(below[last], i)
		for at := first; at <= last; at++ {
			commented[at] = true
		}
	}
	first, last := r.selection()
	wanted := slices.Clone(commented)
	for at := first; at <= last; at++ {
		wanted[at] = true
	}
	shown := r.shownParts(wanted)
	p.lines, p.stops = slices.Grow(p.lines, len(r.Lines)+spare), slices.Grow(p.stops, len(r.Parts)+spare)
	ofLine := stop{key: r.key, keys: r.partKeys, enter: r.comment, write: r.comment, space: r.beginRange}
	ofFile := stop{key: r.key, keys: r.fileKeys, enter: r.comment, write: r.comment, space: r.toggleFold}
	stops, leftOut := make([]stop, len(r.Parts)), 0
	for i, part := range r.Parts {
		if !shown[i] {
			leftOut++
			continue
		}
		r.addBefore(p, i, leftOut)
		leftOut = 0
		lines := r.Lines[part.Top:part.Bottom]
		stops[i] = ofLine
		if r.isFileHeading(i) {
			stops[i], lines = ofFile, r.fileHeading(part.File)
		}
		stops[i].place, stops[i].top = r.placeOf(partRole, i), len(p.lines)
		for n, line := range lines {
			hasPointer, isChosen := n == 0 && stops[i].place == r.focus, first <= i && i <= last
			p.lines = append(p.lines, margin(hasPointer, isChosen, commented[i], r.hasChanged[i])+line)
		}
		stops[i].bottom = len(p.lines)
		p.stops = append(p.stops, &stops[i])
		r.addGone(p, i, true)
		for _, at := range r.earlierBelow[i] {
			r.addEarlier(p, at)
		}
		for _, at := range below[i] {
			r.addComment(p, at)
		}
	}
	r.addBefore(p, len(r.Parts), leftOut)
}

// addBefore draws what stands between a part and the last that showed: a sign for those left out, lines that
// are in no part, and what the last round had there. Past the last part, it ends the document.
func (r review) addBefore(p *page, i, leftOut int) {
	from, to := 0, len(r.Lines)
	if i > 0 {
		from = r.Parts[i-1].Bottom
	}
	if i < len(r.Parts) {
		to = r.Parts[i].Top
	}
	lastShown := i - 1 - leftOut
	switch {
	case lastShown < 0 && leftOut > 0 && r.isFileHeading(i):
		from = to
	case r.isFileHeading(lastShown) && r.isFolded(r.Parts[lastShown].File) && !r.isInFileOf(i, lastShown):
		if r.isFileHeading(i) { // Folded files make a close list.
			from = to
		}
	case leftOut > 0 && !r.isFileHeading(lastShown+1):
		p.lines = append(p.lines, paint.Faint.Of("   ⋯"))
	}
	for _, line := range r.Lines[from:to] {
		p.lines = append(p.lines, "   "+line)
	}
	r.addGone(p, i, false)
}

var (
	pointerSign   = paint.Chosen.Of(">┃")
	chosenSign    = paint.Accent.Of(" ┃")
	commentedSign = paint.Warn.Of(" •")
	changedSign   = paint.Chosen.Of("*")
)

func margin(hasPointer, isChosen, isCommented, isChanged bool) paint.Text {
	signs := paint.Text("  ")
	switch {
	case hasPointer:
		signs = pointerSign
	case isChosen:
		signs = chosenSign
	case isCommented:
		signs = commentedSign
	}
	if isChanged {
		return signs + changedSign
	}
	return signs + " "
}

// markLanding has Tab come back to where the person was. At first, that is the first line.
func (r review) markLanding(stops []*stop) {
	if r.focus.group == r.group() {
		r.noteLine(stops)
	}
	for i, s := range stops {
		if s.role != partRole || r.Parts[s.index].To < r.line {
			continue
		}
		opensFile := r.isFileHeading(s.index) && i+1 < len(stops) && stops[i+1].place == r.placeOf(partRole, s.index+1)
		if r.line > 0 || !opensFile || !r.isInFileOf(s.index+1, s.index) {
			s.landing = true
			return
		}
	}
}

// noteLine remembers the line that the focus is on, or that of the comment that it is on.
func (r review) noteLine(stops []*stop) {
	at := slices.IndexFunc(stops, func(s *stop) bool { return s.place == r.focus })
	for _, s := range slices.Backward(stops[:at+1]) {
		if s.role == partRole {
			r.line = r.Parts[s.index].From
			return
		}
	}
}
