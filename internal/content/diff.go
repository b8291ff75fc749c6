package content

import (
	"cmp"
	"strconv"
	"strings"
)

// Models write diffs by hand, with wrong counts or no numbers at all, and parsers that
// are made for applying them refuse those. Here a line's first character decides.

// opensDiff reports whether a text begins as only a unified diff does.
func opensDiff(text string) bool {
	first, rest, _ := strings.Cut(strings.TrimLeft(text, "\r\n"), "\n")
	return strings.HasPrefix(first, "diff --git ") || strings.HasPrefix(first, "@@ -") ||
		strings.HasPrefix(first, "--- ") && strings.HasPrefix(rest, "+++ ")
}

// side follows one of a hunk's two files.
type side struct {
	next int // the number of its next line, or 0 if that is not known
	left int // how many lines the hunk still promises
}

func (s *side) take() int {
	s.left--
	if s.next == 0 {
		return 0
	}
	s.next++
	return s.next - 1
}

// readSide takes "12,3" or "12".
func readSide(field string) side {
	start, count, _ := strings.Cut(field, ",")
	next, _ := strconv.ParseUint(start, 10, 30)
	left, _ := strconv.ParseUint(cmp.Or(count, "1"), 10, 30)
	if next == 1<<30-1 {
		return side{}
	}
	return side{int(next), int(left)}
}

// diff gives a node for each file. first is the number in the source of the first line.
func (d *Document) diff(texts []string, first int) []Node {
	var files []Node
	var before, after side
	inHeader := false // a file has begun, and its first hunk has not
	begin := func() {
		files, before, after = append(files, Node{Kind: Diff}), side{}, side{}
		d.count("")
	}
	for i, text := range texts {
		// A hunk's last two lines may remove "-- a" and add "++ b".
		namesFile := strings.HasPrefix(text, "--- ") && i+1 < len(texts) && strings.HasPrefix(texts[i+1], "+++ ") &&
			(before.left <= 0 || after.left <= 0 || i+2 < len(texts) && strings.HasPrefix(texts[i+2], "@@") && before.left+after.left > 2)
		if files == nil || strings.HasPrefix(text, "diff --git ") || namesFile && !inHeader {
			begin()
			inHeader = namesFile || strings.HasPrefix(text, "diff --git ")
		}
		file, line := &files[len(files)-1], Line{Text: Exact(text), Number: first + i, Change: Remark}
		switch {
		case strings.HasPrefix(text, "@@"):
			before, after, inHeader = side{}, side{}, false
			if fields := strings.SplitN(text, " ", 4); len(fields) > 2 && strings.HasPrefix(fields[1], "-") && strings.HasPrefix(fields[2], "+") {
				before, after = readSide(fields[1][1:]), readSide(fields[2][1:])
			}
		case inHeader && !isChange(text):
			if namesFile {
				file.Text = Exact(pathOf(text, texts[i+1]))
			} else if at := strings.LastIndex(text, " b/"); at >= 0 && strings.HasPrefix(text, "diff --git ") {
				file.Text = Exact(text[at+len(" b/"):])
			}
		case strings.HasPrefix(text, "+"):
			line.Change, line.New, inHeader = Added, after.take(), false
		case strings.HasPrefix(text, "-"):
			line.Change, line.Old, inHeader = Removed, before.take(), false
		case strings.HasPrefix(text, " ") || text == "" && before.left > 0: // Editors trim the space.
			line.Change, line.Old, line.New = Kept, before.take(), after.take()
		}
		file.Lines = append(file.Lines, line)
		d.count(line.Text)
	}
	for i := range files {
		markNaming(&files[i])
	}
	return files
}

// isChange knows an added or removed line where a header's line might be.
func isChange(text string) bool {
	return (strings.HasPrefix(text, "+") || strings.HasPrefix(text, "-")) && !strings.HasPrefix(text, "+++ ") && !strings.HasPrefix(text, "--- ")
}

// pathOf takes a header's "--- " and "+++ " lines.
func pathOf(minus, plus string) string {
	const none = "/dev/null"
	name := func(line string) string {
		name, _, _ := strings.Cut(line[len("+++ "):], "\t") // A time may follow.
		if unquoted, err := strconv.Unquote(name); err == nil {
			return unquoted
		}
		return name
	}
	from, to := name(minus), name(plus)
	if to == none {
		return strings.TrimPrefix(from, "a/")
	}
	if from == none || strings.HasPrefix(from, "a/") {
		return strings.TrimPrefix(to, "b/")
	}
	return to
}

func markNaming(file *Node) {
	p := file.Text
	for i, line := range file.Lines {
		if line.Change != Remark || strings.HasPrefix(line.Text, "@@") || p == "" {
			return
		}
		switch hashes, isIndex := strings.CutPrefix(line.Text, "index "); line.Text {
		case "diff --git a/" + p + " b/" + p, "--- a/" + p, "+++ b/" + p, "--- " + p, "+++ " + p:
			file.Lines[i].Change = Naming
		default:
			if isIndex && strings.Trim(hashes, "0123456789abcdef. ") == "" {
				file.Lines[i].Change = Naming
			}
		}
	}
}

// Tally counts the lines that a file's diff adds and removes.
func (n Node) Tally() (added, removed int) {
	for _, line := range n.Lines {
		if line.Change == Added {
			added++
		}
		if line.Change == Removed {
			removed++
		}
	}
	return added, removed
}

// InFile is the line's number in the file as it will be, or for a removed line as it was.
func (l Line) InFile() int { return cmp.Or(l.New, l.Old) }

// Place is where a line of a diff lies. Either may be unknown, and so zero.
type Place struct {
	Path string
	Line int // as [Line.InFile] gives it
}

// Places returns the place of each line of d that is in a diff, by its number in the source.
func (d *Document) Places() map[int]Place {
	places := map[int]Place{}
	Each(d.Blocks, func(n *Node) {
		for _, line := range n.Lines {
			if n.Kind == Diff {
				places[line.Number] = Place{n.Text, line.InFile()}
			}
		}
	})
	return places
}
