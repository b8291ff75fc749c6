package content

import "strings"

const codeStart = "\x1b["

// cutColour takes a terminal's colour code from the start of a text, if one is there.
func cutColour(text string) (rest string, found bool) {
	parameters, isCode := strings.CutPrefix(text, codeStart)
	rest, isColour := strings.CutPrefix(strings.TrimLeft(parameters, digits+";:"), "m")
	if !isCode || !isColour {
		return text, false
	}
	return rest, true
}

func withoutColour(line string) string {
	if !strings.Contains(line, codeStart) {
		return line
	}
	var out strings.Builder
	for line != "" {
		rest, found := cutColour(line)
		if !found {
			out.WriteByte(line[0])
			rest = line[1:]
		}
		line = rest
	}
	return out.String()
}

// colouring is the code with which a tool ends each span that it colours, or "" if it coloured nothing.
// A file may hold colour codes of its own. Those are a part of the change, and must stay in sight.
type colouring string

// colouringOf goes by the first line that has a diff's mark inside colour codes. In a diff with no
// colours, a file's own codes come after the sign.
func colouringOf(lines []string) colouring {
	for _, line := range lines {
		if !strings.HasPrefix(line, codeStart) {
			continue
		}
		last := strings.TrimSuffix(line[strings.LastIndex(line, codeStart):], "\r")
		rest, _ := cutColour(last)
		mark := strings.TrimLeft(withoutColour(line), graphLines)
		if rest == "" && hasAnyPrefix(mark, "diff ", "commit ", "Index: ", "@@", "+", "-") {
			return colouring(last)
		}
	}
	return ""
}

// offToolsLine takes the colours off a line that holds nothing from a file.
func (c colouring) offToolsLine(line string) string {
	if c == "" {
		return line
	}
	return withoutColour(line)
}

// offFilesLine takes off only the codes that the tool put on a line of a hunk.
func (c colouring) offFilesLine(line string, change Change) string {
	isChange := change == Added || change == Removed
	if c == "" || isChange && !strings.HasPrefix(line, codeStart) {
		return line
	}
	if isChange {
		spans := strings.Split(line, string(c))
		for i := range spans {
			spans[i], _ = cutColour(spans[i])
		}
		return strings.Join(spans, "")
	}
	body := strings.TrimSuffix(line, "\r")
	return strings.TrimSuffix(strings.TrimPrefix(body, string(c)), string(c)) + line[len(body):]
}
