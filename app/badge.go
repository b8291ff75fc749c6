package app

import (
	"strings"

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

func badge(label string, marks ...string) app.UI {
	return element("i", marks...).Body(text(label))
}

// tagBadge colours the words that authors commonly use for a status or a
// severity, and leaves the rest plain.
func tagBadge(tag string) app.UI {
	label := words.Tag(tag)
	switch strings.ToLower(tag) {
	case "":
		return nil
	case "irreversible", "destructive", "critical", "high", "blocked", "failed", "error":
		return badge(label, bad)
	case "medium", "warning", "risk", "in_flight":
		return badge(label, warn)
	case "done", "win", "passed", "ok":
		return badge(label, good)
	}
	return badge(label)
}
