package content

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// hunkCounter numbers the lines of a hunk. Models write hunks with wrong counts or with no numbers
// at all, so a line's sign says what it is, and the counts only settle what a sign leaves open.
type hunkCounter struct {
	before  []side // the old file, or each parent of a merge
	after   side
	headed  bool // it has an "@@" line
	counted bool // that line gave numbers
}

// side follows one of a hunk's files.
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

// readSide takes "-12,3" or "+12".
func readSide(field, sign string) (s side, ok bool) {
	const bits = 30
	field, hasSign := strings.CutPrefix(field, sign)
	start, count, _ := strings.Cut(field, ",")
	next, err := strconv.ParseUint(start, 10, bits)
	left, _ := strconv.ParseUint(cmp.Or(count, "1"), 10, bits)
	return side{int(next), int(left)}, hasSign && err == nil
}

// mostParents bounds the work for each line. The widest merge in Linux has 66.
const mostParents = 100

func headlessHunk() *hunkCounter { return &hunkCounter{before: make([]side, 1)} }

// readHeading takes "@@ -1,2 +1,3 @@", which in a merge has one more "@" and range for each further parent.
func readHeading(heading string) *hunkCounter {
	uncounted := &hunkCounter{before: make([]side, 1), headed: true}
	ranges := strings.TrimLeft(heading, "@")
	parents := len(heading) - len(ranges) - 1
	if parents > mostParents {
		return uncounted
	}
	fields := strings.SplitN(strings.TrimLeft(ranges, " "), " ", parents+2)
	if len(fields) <= parents {
		return uncounted
	}
	after, counted := readSide(fields[parents], "+")
	h := &hunkCounter{after: after, headed: true, counted: counted}
	for _, field := range fields[:parents] {
		before, ok := readSide(field, "-")
		h.before = append(h.before, before)
		h.counted = h.counted && ok
	}
	if !h.counted {
		return uncounted
	}
	return h
}

// isComplete reports whether the hunk has had exactly the lines that it promised.
func (h *hunkCounter) isComplete() bool {
	return h.counted && h.after.left == 0 && !slices.ContainsFunc(h.before, func(s side) bool { return s.left != 0 })
}

// promisesBoth reports whether the old file and the new one each have a line to come.
func (h *hunkCounter) promisesBoth() bool { return h.before[0].left > 0 && h.after.left > 0 }

// take says what a line is, and counts it. An empty line is a kept one whose space an editor trimmed.
func (h *hunkCounter) take(text string) (change Change, before, after int) {
	signs := text[:min(len(text), len(h.before))]
	switch {
	case strings.Trim(signs, "+- ") != "":
		return Remark, 0, 0
	case strings.Contains(signs, "-"):
		return Removed, h.takeBefore(signs, '-'), 0
	case strings.Contains(signs, "+"):
		h.takeBefore(signs, ' ') // In a merge, a line that is new to one parent may come from another.
		return Added, 0, h.after.take()
	}
	return Kept, h.takeBefore(signs, ' '), h.after.take()
}

// takeBefore counts a line in each parent that has it, as the sign shows. It gives the number in the first.
func (h *hunkCounter) takeBefore(signs string, sign byte) (number int) {
	for i := range h.before {
		if i < len(signs) && signs[i] == sign || i >= len(signs) && sign == ' ' {
			number = cmp.Or(number, h.before[i].take())
		}
	}
	return number
}
