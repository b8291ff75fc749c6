// Package paint turns text and content into lines for a terminal. Whatever it is
// given stays text: the only escape sequences in its lines are its own colours.
package paint

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/words"
)

// Text is safe to print. Get it from [Plain], [Prose] or a [Style], never by conversion.
type Text string

// Style is a look. It uses the terminal's own sixteen colours, so it suits any theme,
// and nothing is told by a style alone.
type Style ansi.Style

// The styles.
var (
	Normal Style
	Bold   = Style(ansi.Style{}.Bold())
	Faint  = Style(ansi.Style{}.Faint())
	Accent = Style(ansi.Style{}.ForegroundColor(ansi.Cyan))
	Chosen = Style(ansi.Style{}.ForegroundColor(ansi.Cyan).Bold())
	Good   = Style(ansi.Style{}.ForegroundColor(ansi.Green))
	Warn   = Style(ansi.Style{}.ForegroundColor(ansi.Yellow))
	Bad    = Style(ansi.Style{}.ForegroundColor(ansi.Red))
	Code   = Style(ansi.Style{}.ForegroundColor(ansi.Magenta))
)

// Plain spells out what a terminal would obey.
func Plain(text string) Text {
	text = strings.ReplaceAll(strings.ToValidUTF8(text, "�"), "\r\n", "\n")
	return Text(strings.ReplaceAll(content.Legible(text), "\t", "    "))
}

// Of is [Plain] in a style.
func (s Style) Of(text string) Text {
	if len(s) == 0 || text == "" {
		return Plain(text)
	}
	return Text(ansi.Style(s).Styled(string(Plain(text))))
}

// Prose is an author's text, with what stands between backticks as code. The backticks
// stay, for a terminal without colour.
func (s Style) Prose(text string) Text {
	parts := strings.Split(text, "`")
	if len(parts)%2 == 0 {
		return s.Of(text)
	}
	var out strings.Builder
	for i, part := range parts {
		if i%2 == 1 {
			out.WriteString(string(Code.Of("`" + part + "`")))
		} else {
			out.WriteString(string(s.Of(part)))
		}
	}
	return Text(out.String())
}

// Prose is [Style.Prose] with no style.
func Prose(text string) Text {
	return Normal.Prose(text)
}

// Badge follows a label. It is empty if its own label is.
func (s Style) Badge(label string) Text {
	if label == "" {
		return ""
	}
	return " " + s.Of("["+label+"]")
}

// Tag is the badge of an item's status or severity.
func Tag(lang *words.Language, tag string) Text {
	return StyleOf(words.ToneOf(tag)).Badge(lang.Status(tag))
}

// StyleOf gives a tone its colour.
func StyleOf(tone words.Tone) Style {
	return map[words.Tone]Style{words.Good: Good, words.Warn: Warn, words.Bad: Bad}[tone]
}

// Unstyled takes the escape sequences out of what a library has drawn.
func Unstyled(drawn string) string {
	return ansi.Strip(drawn)
}

// Width is in columns. Terminals differ on joined emoji, so it is the wider reading.
func (t Text) Width() int {
	return max(ansi.StringWidth(string(t)), ansi.StringWidthWc(string(t)))
}

// Pad fills t out to a width.
func (t Text) Pad(width int) Text {
	return t + Repeat(" ", width-t.Width())
}

// Cut shortens t to one line of a width. It is for what can also be read whole elsewhere.
func (t Text) Cut(width int) Text {
	return Text(ansi.TruncateWc(strings.ReplaceAll(string(t), "\n", " "), width, "…"))
}

// Wrap breaks t between words where it can. Each line stands alone, with its styles.
func (t Text) Wrap(width int) []Text {
	width = max(width, 2)
	if !strings.Contains(string(t), "\n") && t.Width() <= width {
		return []Text{t}
	}
	var out strings.Builder
	restyler := lipgloss.NewWrapWriter(&out)
	_, _ = restyler.Write([]byte(hardWrap(ansi.WrapWc(string(t), width, ""), width))) // A builder takes all.
	_ = restyler.Close()
	return split(out.String())
}

// Exact breaks code at a width, and keeps every space.
func (s Style) Exact(code string, width int) []Text {
	lines := split(hardWrap(string(Plain(code)), max(width, 2)))
	for i, line := range lines {
		lines[i] = s.Of(string(line))
	}
	return lines
}

func hardWrap(text string, width int) string {
	return ansi.Hardwrap(ansi.HardwrapWc(text, width, true), width, true)
}

func split(text string) (lines []Text) {
	for line := range strings.SplitSeq(text, "\n") {
		lines = append(lines, Text(line))
	}
	return lines
}

// Repeat gives nothing for a count below one.
func Repeat(t Text, count int) Text {
	return Text(strings.Repeat(string(t), max(count, 0)))
}

// Hang puts a marker before the first line, and indents the others to match.
func Hang(marker Text, lines []Text) []Text {
	hung, indent := make([]Text, len(lines)), Repeat(" ", marker.Width())
	for i, line := range lines {
		hung[i], marker = marker+line, indent
	}
	return hung
}

// Beside sets columns of the given widths next to each other.
func Beside(gap Text, widths []int, columns ...[]Text) []Text {
	height := 0
	for _, column := range columns {
		height = max(height, len(column))
	}
	lines := make([]Text, height)
	for y := range lines {
		for x, column := range columns {
			var cell Text
			if y < len(column) {
				cell = column[y]
			}
			if x < len(columns)-1 {
				cell = cell.Pad(widths[x]) + gap
			}
			lines[y] += cell
		}
	}
	return lines
}

// Join gives lines as one text to print.
func Join(lines []Text) string {
	var out strings.Builder
	for i, line := range lines {
		if i > 0 {
			out.WriteByte('\n')
		}
		out.WriteString(string(line))
	}
	return out.String()
}
