package paint

import (
	"regexp"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// Showing reverses the colours of what a pattern finds in a line.
func (t Text) Showing(pattern *regexp.Regexp) Text {
	plain := Unstyled(string(t))
	var ranges []lipgloss.Range
	for _, found := range pattern.FindAllStringIndex(plain, -1) {
		from, to := ansi.StringWidth(plain[:found[0]]), ansi.StringWidth(plain[:found[1]])
		ranges = append(ranges, lipgloss.NewRange(from, to, lipgloss.NewStyle().Reverse(true)))
	}
	return Text(lipgloss.StyleRanges(string(t), ranges...))
}
