package content

import "strings"

// diffText is the lines of what may be a diff, without a tool's colours or a carriage return
// at their ends. Its methods know the marks by which tools begin a commit, a file and a hunk.
type diffText []string

func newDiffText(lines []string) diffText {
	text, colouring := make(diffText, len(lines)), colouringOf(lines)
	for i, line := range lines {
		text[i] = strings.TrimSuffix(colouring.offToolsLine(line), "\r")
	}
	return text
}

// opensDiff reports whether a text begins as only a diff does, or a commit that has one.
func opensDiff(source string) bool {
	const enough = 3 // lines, to know any mark
	lines := strings.SplitN(strings.TrimLeft(source, "\r\n"), "\n", enough+1)
	t := newDiffText(lines[:min(len(lines), enough)])
	return t.begins(0, "@@ -", "@@@ -", "*** Begin Patch") || t.isCommand(0) || t.isIndex(0) || t.isNamePair(0) ||
		t.commitAt(0) != noCommit
}

// holdsDiff also knows a diff that follows other text, such as a subject or a table of counts.
// After a fence, a diff is taken to be quoted by a Markdown text.
func holdsDiff(source string) bool {
	if opensDiff(source) {
		return true
	}
	t := newDiffText(strings.Split(source, "\n"))
	for i, line := range t {
		if indented := strings.TrimLeft(line, " \t"); hasAnyPrefix(indented, "```", "~~~") {
			return false
		}
		if t.isCommand(i) && t.isFact(i+1) || t.isNamePair(i) && t.isHeading(i+2) || t.isOtherFormat(i) {
			return true
		}
	}
	return false
}

// line gives "" past the end.
func (t diffText) line(i int) string {
	if i >= len(t) {
		return ""
	}
	return t[i]
}

func (t diffText) begins(i int, prefixes ...string) bool { return hasAnyPrefix(t.line(i), prefixes...) }

// find gives the first line from start, and before end, that passes a test. If none does, it gives end.
func (t diffText) find(start, end int, test func(i int) bool) int {
	for i := start; i < end; i++ {
		if test(i) {
			return i
		}
	}
	return end
}

func (t diffText) isFilled(i int) bool  { return t.line(i) != "" }
func (t diffText) isHeading(i int) bool { return t.begins(i, "@@") }
func (t diffText) isChange(i int) bool  { return t.begins(i, "+", "-") }

// opensFile knows the first line of a file's header.
func (t diffText) opensFile(i int) bool {
	return t.isCommand(i) || t.isIndex(i) || t.isNamePair(i) || t.isBinaryPair(i)
}

// isCommand knows the line with which a tool says what it compares.
func (t diffText) isCommand(i int) bool {
	return t.begins(i, gitCommand) || t.begins(i, pathCommands...) ||
		t.begins(i, "diff -", "diff '-") && (t.isNamePair(i+1) || t.begins(i+1, "Binary file "))
}

// isIndex knows the two lines with which Subversion and CVS name a file.
func (t diffText) isIndex(i int) bool { return t.begins(i, "Index: ") && t.begins(i+1, "====") }

func (t diffText) isNamePair(i int) bool { return t.begins(i, "--- ") && t.begins(i+1, "+++ ") }

func (t diffText) isBinaryPair(i int) bool {
	return t.begins(i, "Binary files ") && strings.HasSuffix(t[i], " differ")
}

// isFact knows what a header may say between its command and its pair of names.
func (t diffText) isFact(i int) bool {
	return t.begins(i, "index ", "mode ", "old mode ", "new mode ", "new file mode ", "deleted file mode ",
		"similarity index ", "dissimilarity index ", "rename from ", "rename to ", "copy from ", "copy to ",
		"Binary file ", "Binary files ", binaryPatch, "Cannot display: ", "svn:mime-type ",
		"RCS file: ", "retrieving revision ", "*** Move to: ")
}

// isOtherFormat knows a diff whose lines do not begin with their signs: the normal and context
// formats of diff, and a log that is drawn beside its graph.
func (t diffText) isOtherFormat(i int) bool {
	line := t.line(i)
	switch {
	case t.begins(i+1, "< ", "> ") && len(line) >= len("1c1"):
		edit := strings.Trim(line, digits+",")
		return (edit == "a" || edit == "c" || edit == "d") && isDigit(line[0]) && isDigit(line[len(line)-1])
	case t.begins(i, "*** "):
		return t.begins(i+1, "--- ") && t.begins(i+2, "********")
	case t.begins(i, "* commit "):
		return hasAnyPrefix(strings.TrimLeft(t.line(i+1), graphLines), "Author: ", "Merge: ")
	}
	return t.begins(i, "| ") && strings.HasPrefix(strings.TrimLeft(line, graphLines), gitCommand) &&
		!strings.HasSuffix(line, "|")
}

// commitStyle is a tool's way to begin a commit.
type commitStyle int

const (
	noCommit commitStyle = iota
	gitLog
	gitMail
	mercurialLog
	mercurialExport
	subversionLog
)

func (t diffText) commitAt(i int) commitStyle {
	switch {
	case t.namesHash(i, "commit ") && t.begins(i+1, "Author: ", "Merge: ", "tree ", "gpg: "):
		return gitLog
	case t.namesHash(i, "From ") && t.begins(i+1, "From: ", "Message-I"):
		return gitMail
	case t.begins(i, "changeset:   "):
		return mercurialLog
	case t.line(i) == "# HG changeset patch":
		return mercurialExport
	case t.isSubversionRule(i) && t.begins(i+1, "r") && strings.Contains(t[i+1], " | "):
		return subversionLog
	}
	return noCommit
}

func (t diffText) namesHash(i int, prefix string) bool {
	const shortest = 7
	rest, found := strings.CutPrefix(t.line(i), prefix)
	hash, _, _ := strings.Cut(rest, " ")
	return found && len(hash) >= shortest && strings.Trim(hash, hexDigits) == ""
}

// isSubversionRule knows the line that stands before each revision of a log, and after the last.
func (t diffText) isSubversionRule(i int) bool {
	const width = 72
	return len(t.line(i)) == width && strings.Trim(t[i], "-") == ""
}

// endsCounts knows the last line of the table that counts each file's changes.
func (t diffText) endsCounts(i int) bool {
	total := strings.TrimLeft(t.line(i), " "+digits)
	return t.begins(i, " ") && hasAnyPrefix(total, "file changed", "files changed") &&
		i > 0 && strings.Contains(t[i-1], " | ")
}

const (
	gitCommand  = "diff --git "
	binaryPatch = "GIT binary patch"
	graphLines  = `|\/ `
	digits      = "0123456789"
	hexDigits   = digits + "abcdef"
)

// pathCommands are followed by a path and nothing else. The starred ones are those of apply_patch.
var pathCommands = []string{
	"diff --cc ", "diff --combined ", "*** Update File: ", "*** Add File: ", "*** Delete File: ",
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}
