package words

import "strings"

// Tone is how a tag is coloured.
type Tone int

// The tones.
const (
	Neutral Tone = iota
	Good
	Warn
	Bad
)

// ToneOf knows the words that authors commonly use for a status or a severity.
func ToneOf(tag string) Tone {
	switch strings.ToLower(tag) {
	case "irreversible", "destructive", "critical", "high", "blocked", "failed", "error":
		return Bad
	case "medium", "warning", "risk", "in_flight":
		return Warn
	case "done", "win", "passed", "ok":
		return Good
	}
	return Neutral
}
