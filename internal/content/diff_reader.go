package content

import (
	"slices"
	"strings"
)

// diffReader divides a diff into files, and the text around them: commit messages, tables of
// counts and signatures. A blank line between two of those belongs to neither.
type diffReader struct {
	diffText
	source    []string // the lines as they were given
	colouring colouring
	lines     []Line // one for each of the source, with its Text not yet through [Exact]
	at        int    // the line to read next

	// hasMessages is true once there has been text outside the files. More of it is then to be expected.
	hasMessages bool
	// goesOnAt is a line that is known to be in the file being read, so that no search is made twice.
	goesOnAt int
}

// diff gives a node for each file, and for each text between them. first is the number in the
// source of the first line. It takes a tool's colour codes out of d.Source too.
func (d *Document) diff(texts []string, first int) []Node {
	r := diffReader{diffText: newDiffText(texts), source: texts, colouring: colouringOf(texts)}
	r.lines = make([]Line, len(texts))
	for i, text := range texts {
		r.lines[i] = Line{Text: r.colouring.offToolsLine(text), Number: first + i}
	}
	nodes := r.read()
	for range nodes {
		d.count("")
	}
	for i, line := range r.lines {
		if line.Text != texts[i] {
			d.Source[line.Number-1] = strings.Replace(d.Source[line.Number-1], texts[i], line.Text, 1)
		}
		r.lines[i].Text = Exact(line.Text)
		d.count(r.lines[i].Text)
	}
	return nodes
}

func (r *diffReader) read() (nodes []Node) {
	for r.at = r.next(0, r.isFilled); r.at < len(r.lines); r.at = r.next(r.at, r.isFilled) {
		switch {
		case r.opensFile(r.at):
			nodes = append(nodes, r.file())
		case nodes == nil:
			nodes = append(nodes, r.opening())
		default:
			nodes = append(nodes, r.message(r.messageEnd()))
		}
	}
	return nodes
}

// next gives the first line from start that passes a test, or the end of the text.
func (r *diffReader) next(start int, test func(int) bool) int {
	return r.find(start, len(r.lines), test)
}

// opensPart knows the start of a file or of a commit.
func (r *diffReader) opensPart(i int) bool { return r.opensFile(i) || r.commitAt(i) != noCommit }

// opening reads the start of a text that does not begin with a file's header.
func (r *diffReader) opening() Node {
	mark := r.next(r.at, func(i int) bool { return r.opensPart(i) || r.isHeading(i) || r.isOtherFormat(i) })
	switch {
	case r.isOtherFormat(mark):
		return r.message(len(r.lines))
	case r.opensPart(mark):
		return r.message(r.messageEnd())
	}
	return r.file()
}

// message reads lines that are in no file, and so are no changes, whatever they begin with.
func (r *diffReader) message(end int) Node {
	start := r.at
	r.at, r.hasMessages = end, true
	for !r.isFilled(end - 1) {
		end--
	}
	return Node{Kind: Diff, Lines: r.lines[start:end:end]}
}

// messageEnd allows for a commit message that quotes a diff, or the start of another tool's commit.
func (r *diffReader) messageEnd() int {
	style := r.commitAt(r.at)
	if style == noCommit {
		return r.next(r.at+1, r.opensPart)
	}
	start := r.at + 1
	end := r.next(start, func(i int) bool { return r.commitAt(i) == style })
	if style == subversionLog {
		return r.find(start, end, r.isIndex)
	}
	if style == gitMail {
		rule := r.find(start, end, func(i int) bool { return r.line(i) == "---" })
		if counts := r.find(rule, end, r.endsCounts); counts < end {
			start = counts
		}
	}
	isMercurial := style == mercurialLog || style == mercurialExport
	isOwnCommand := func(i int) bool { return isMercurial && r.begins(i, "diff -r ") && r.isCommand(i) }
	for _, opensFile := range []func(int) bool{isOwnCommand, r.isCommand, r.isNamePair} { // the surest first
		if at := r.find(start, end, opensFile); at < end {
			return at
		}
	}
	return end
}

// file reads a header, if there is one, and then the hunks.
func (r *diffReader) file() Node {
	start := r.at
	var header diffHeader
	var hunk *hunkCounter // nil until the first begins
	if r.opensFile(start) {
		header, r.at = r.readHeader(start)
	} else {
		hunk = headlessHunk()
	}
	file := header.file()
	for i := start; i < r.at; i++ {
		r.lines[i].Change = Remark
		if header.onlyNames(r.line(i), file) {
			r.lines[i].Change = Naming
		}
	}
	file.Hunks = r.hunks(hunk)
	r.properties()

	lines := r.lines[start:r.at:r.at]
	if !slices.ContainsFunc(lines, func(l Line) bool { return l.Change != Naming }) {
		lines[0].Change = Remark // so that there is a line to comment on
	}
	return Node{Kind: Diff, Text: file.title(), File: file, Lines: lines}
}

// hunks reads to the end of a file's changes. counter is nil, unless a hunk begins here with no heading.
func (r *diffReader) hunks(counter *hunkCounter) (hunks []Hunk) {
	start := r.at
	for ; r.at < len(r.lines) && r.staysInFile(counter); r.at++ {
		isHeading := r.isHeading(r.at)
		switch {
		case isHeading:
			counter, start = readHeading(r.line(r.at)), r.at
		case counter == nil && r.begins(r.at, "+", "-", " "):
			counter, start = headlessHunk(), r.at
		}
		if isHeading || counter == nil {
			r.lines[r.at].Change = Remark
		} else {
			r.takeLine(counter)
		}
		if counter == nil {
			continue
		}
		if start == r.at {
			hunks = append(hunks, Hunk{Signs: len(counter.before)})
		}
		hunks[len(hunks)-1].Lines = r.lines[start : r.at+1 : r.at+1]
	}
	return hunks
}

func (r *diffReader) takeLine(counter *hunkCounter) {
	line := &r.lines[r.at]
	isSpacing := !r.isFilled(r.at) && !counter.promisesBoth() && !r.begins(r.goesOnAt, "+", "-", " ")
	if isSpacing {
		line.Change = Remark
		return
	}
	line.Change, line.Old, line.New = counter.take(r.line(r.at))
	line.Text = r.colouring.offFilesLine(r.source[r.at], line.Change)
}

// staysInFile reports whether the next line is still of the file's hunks. counter is that of the last, or nil.
func (r *diffReader) staysInFile(counter *hunkCounter) bool {
	i := r.at
	isComplete := counter == nil || counter.isComplete()
	isPromised := counter != nil && counter.promisesBoth()
	switch {
	case i < r.goesOnAt:
		return true
	case !isComplete && counter.headed && r.isNamePair(i):
		// A hunk may remove "-- a" and add "++ b". Before a heading they are names, unless the counts need just them.
		return !r.isHeading(i+2) || isPromised && counter.before[0].left+counter.after.left == 2
	case r.opensPart(i), r.opensProperties(i), r.isSignature(i, isComplete):
		return false
	case r.begins(i, "+", "-", " ", "@@", `\`), isPromised, !isComplete && r.isFilled(i):
		return true
	}
	goesOnAt, goesOn := r.findMore(isComplete)
	if goesOn {
		r.goesOnAt = goesOnAt
	}
	return goesOn
}

// findMore looks past a blank line, or past words after a complete hunk, for more of the same file.
// Models put "..." between changes, and give counts that are too low.
func (r *diffReader) findMore(isComplete bool) (at int, found bool) {
	endsFile := func(i int) bool {
		return i == len(r.lines) || r.opensPart(i) || r.opensProperties(i) || r.isSignature(i, isComplete)
	}
	at = r.next(r.at, r.isFilled)
	isOfHunk := r.begins(at, "+", "-", " ")
	if r.hasMessages {
		isOfHunk = r.isChange(at) && !r.begins(at, "- ") // A message may be a list, or be indented.
	}
	if isComplete && !isOfHunk {
		at = r.next(at, func(i int) bool { return endsFile(i) || r.isHeading(i) || !r.hasMessages && r.isChange(i) })
	}
	return at, !endsFile(at)
}

// isSignature knows the lines that close a mail and a Subversion log, which look like removed ones.
func (r *diffReader) isSignature(i int, afterCompleteHunk bool) bool {
	if !r.hasMessages {
		return false
	}
	if r.line(i) == "-- " {
		return afterCompleteHunk || r.isFilled(i+1) && isDigit(r.line(i + 1)[0]) // git's version
	}
	return afterCompleteHunk && r.isSubversionRule(i)
}

func (r *diffReader) opensProperties(i int) bool { return r.begins(i, "Property changes on: ") }

// properties reads what Subversion says of a file's properties. Its signed lines are no lines of the file.
func (r *diffReader) properties() {
	start := r.next(r.at, r.isFilled)
	if !r.opensProperties(start) {
		return
	}
	end := r.next(start, func(i int) bool { return r.opensPart(i) || r.isSubversionRule(i) })
	for ; r.at < end; r.at++ {
		r.lines[r.at].Change = Remark
	}
}
