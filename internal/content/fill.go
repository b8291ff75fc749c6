package content

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// Fill puts values into the gaps of a Markdown text, so that each reads as it is and adds no markup.
// Escapes cannot do that, since most of them stay. So a value that might be markup is written as code.
//
// gaps has the start and the end of each gap, in order. replace gives a part of the text with the
// values in its gaps.
func Fill(markdown string, gaps [][]int, replace func(string) string) string {
	if len(gaps) == 0 || opensDiff(markdown) {
		return replace(markdown)
	}
	var out strings.Builder
	done := 0
	for _, s := range stretchesOf([]byte(markdown), gaps) {
		out.WriteString(markdown[done:s.start])
		out.WriteString(s.fill(replace))
		done = s.stop
	}
	return out.String() + markdown[done:]
}

// stretch is a part of a text that has gaps, and is written anew as a whole.
type stretch struct {
	start, stop int
	text        []byte // without the backticks of a span
	isSpan      bool
	// fence begins a block of code, and margin is what stands before each of that block's lines.
	fence, margin string
}

// stretchesOf joins those that touch, whose backticks would otherwise run together.
func stretchesOf(source []byte, gaps [][]int) (joined []stretch) {
	all := codeIn(source)
	for _, gap := range gaps {
		start := len(bytes.TrimRight(source[:gap[0]], `\`)) // A backslash would escape a backtick.
		all = append(all, stretch{start: start, stop: gap[1], text: bytes.Clone(source[start:gap[1]])})
	}
	slices.SortStableFunc(all, func(a, b stretch) int { return cmp.Compare(a.start, b.start) })
	for _, s := range all {
		if len(joined) == 0 || s.start > joined[len(joined)-1].stop {
			joined = append(joined, s)
		} else if last := &joined[len(joined)-1]; s.start == last.stop {
			last.stop, last.text, last.isSpan = s.stop, append(last.text, s.text...), last.isSpan || s.isSpan
		}
	}
	return slices.DeleteFunc(joined, func(s stretch) bool {
		at := sort.Search(len(gaps), func(i int) bool { return gaps[i][0] >= s.start })
		return at == len(gaps) || gaps[at][0] >= s.stop
	})
}

// codeIn finds the spans and the fenced blocks.
func codeIn(source []byte) (code []stretch) {
	_ = ast.Walk(parseMarkdown(source), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		switch {
		case !entering:
		case n.Kind() == ast.KindCodeSpan:
			code = append(code, spanIn(source, n))
		case n.Kind() == ast.KindFencedCodeBlock && n.Lines().Len() > 0:
			code = append(code, fenceIn(source, n.Lines()))
		}
		return ast.WalkContinue, nil
	})
	return code
}

func spanIn(source []byte, span ast.Node) stretch {
	first, last := span.FirstChild().(*ast.Text).Segment, span.LastChild().(*ast.Text).Segment
	start := bytes.LastIndexByte(source[:first.Start], '`')
	stop := last.Stop + bytes.IndexByte(source[last.Stop:], '`')
	return stretch{
		start:  len(bytes.TrimRight(source[:start], "`")),
		stop:   len(source) - len(bytes.TrimLeft(source[stop:], "`")),
		text:   []byte(strings.ReplaceAll((&markdown{source: source}).flatten(span), "\n", " ")),
		isSpan: true,
	}
}

// fenceIn gives a block from its first fence to the end of its last, if it has one.
func fenceIn(source []byte, lines *text.Segments) stretch {
	lineStart := func(at int) int { return bytes.LastIndexByte(source[:at], '\n') + 1 }
	top, bottom := lineStart(lineStart(lines.At(0).Start)-1), lines.At(lines.Len()-1).Stop
	start := top + bytes.IndexAny(source[top:], "`~")
	fence := source[start : len(source)-len(bytes.TrimLeft(source[start:], string(source[start])))]
	stop := bottom
	if next, _, _ := bytes.Cut(source[bottom:], []byte("\n")); bytes.HasPrefix(bytes.TrimLeft(next, " \t>"), fence) {
		stop += len(bytes.TrimRight(next, " \t\r"))
	}
	margin := strings.Map(func(r rune) rune {
		if r == '>' || r == '\t' {
			return r
		}
		return ' '
	}, string(source[top:start]))
	block := bytes.Clone(source[start:stop])
	return stretch{start: start, stop: stop, text: block, fence: string(fence), margin: margin}
}

func (s stretch) fill(replace func(string) string) string {
	if s.fence != "" {
		return s.fillFence(replace)
	}
	lines := strings.Split(strings.ReplaceAll(replace(string(s.text)), "\r\n", "\n"), "\n")
	for i, line := range lines {
		if line != "" && (s.isSpan || mightBeMarkup().MatchString(line)) {
			lines[i] = asCode(line)
		}
	}
	return strings.Join(lines, "  \n")
}

// fillFence keeps each line within the block, and makes the fences longer than any in the values.
func (s stretch) fillFence(replace func(string) string) string {
	mark := s.fence[:1]
	var filled []string
	longest := 0
	for line := range strings.SplitSeq(string(s.text), "\n") {
		if with := replace(line); with != line {
			longest = max(longest, longestRun(with, mark[0]))
			line = strings.ReplaceAll(with, "\n", "\n"+s.margin)
		}
		filled = append(filled, line)
	}
	more := strings.Repeat(mark, max(0, longest+1-len(s.fence)))
	if last := len(filled) - 1; strings.HasSuffix(string(s.text), s.fence) {
		filled[last] += more
	}
	return more + strings.Join(filled, "\n")
}

// mightBeMarkup knows a line that could make markup or begin a diff, alone or with what stands beside it.
var mightBeMarkup = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("[`*\\[\\]<|\\\\]|~~|\\b_|_\\b|^[\\s#>+=:@-]|^diff -|^\\d+[.)](?:\\s|$)|\\s#+$")
})

func asCode(line string) string {
	fence := strings.Repeat("`", longestRun(line, '`')+1)
	if strings.TrimSpace(line) != "" && (isAny(firstRune(line), "` ") || isAny(lastRune(line), "` ")) {
		line = " " + line + " " // Markdown takes one space from each end.
	}
	return fence + line + fence
}

func longestRun(text string, mark byte) (longest int) {
	length := 0
	for i := range len(text) {
		length++
		if text[i] != mark {
			length = 0
		}
		longest = max(longest, length)
	}
	return longest
}
