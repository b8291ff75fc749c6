package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/words"
)

// The tones of a badge or a panel, as marks.
const (
	accent = "af-tone"
	good   = "af-tone af-signal af-good"
	warn   = "af-tone af-signal af-warn"
	bad    = "af-tone af-signal af-bad"
)

var toneMarks = map[words.Tone]string{words.Good: good, words.Warn: warn, words.Bad: bad}

func badge(label string, marks ...string) app.UI {
	return element("i", marks...).Body(text(label))
}

// tagBadge is nil for no tag.
func (p proseWriter) tagBadge(tag string) app.UI {
	if tag == "" {
		return nil
	}
	if tone := toneMarks[words.ToneOf(tag)]; tone != "" {
		return badge(p.Status(tag), tone)
	}
	return badge(p.Status(tag))
}
