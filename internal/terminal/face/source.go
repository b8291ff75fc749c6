package face

import (
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/schema"
)

// sourceKey turns all of a form's content into its source, and back.
const sourceKey = "ctrl+o"

// paintContent draws content, or its source while the person wants that.
func (f *Face) paintContent(c schema.Content, width int) *paint.Document {
	if f.showsSource {
		return paint.Source(f.Language, c, width)
	}
	return paint.Draw(f.Language, c, width)
}

// toggleSource keeps the focus on the same line of a review, whose parts change.
func (f *Face) toggleSource() {
	at, line := f.focus, 0
	if r, ok := f.focusedReview(); ok && at.role == partRole {
		line = r.Parts[at.index].From
	}
	f.showsSource, f.held = !f.showsSource, nil
	clear(f.documents)
	if r, ok := f.focusedReview(); ok && line > 0 {
		at.index = r.partAt(line)
	}
	f.focusOn(at)
}

// sourceKeys offers the key once any content has been drawn.
func (f *Face) sourceKeys() []string {
	switch {
	case len(f.documents) == 0:
		return nil
	case f.showsSource:
		return []string{f.Say("terminal.key.drawn")}
	}
	return []string{f.Say("terminal.key.source")}
}
