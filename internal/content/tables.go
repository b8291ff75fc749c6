package content

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// tables has goldmark find the cells in a copy of the source, in which code has no pipes. Cells are
// only offsets, so their words still come from the source itself.
type tables struct {
	cells  *allowance // goldmark fills out every short row
	masked []byte
}

func (t tables) Transform(paragraph *ast.Paragraph, _ text.Reader, pc parser.Context) {
	lines, widest := paragraph.Lines(), 0
	for i := range lines.Len() {
		row := t.masked[lines.At(i).Start:lines.At(i).Stop]
		maskPipesInCode(row)
		widest = max(widest, bytes.Count(row, []byte("|")))
	}
	if widest > 0 && t.cells.spend(widest*lines.Len()) {
		extension.NewTableParagraphTransformer().Transform(paragraph, text.NewReader(t.masked), pc)
	}
}

func maskPipesInCode(row []byte) {
	if !bytes.Contains(row, []byte("|")) {
		return
	}
	runs := backtickRuns(row)
	for i := 0; i < len(runs); i++ {
		opener := runs[i]
		if opener.closer == 0 || bytes.HasSuffix(row[:opener.start], []byte(`\`)) {
			continue
		}
		code := row[opener.stop:runs[opener.closer].start]
		endsItsCell := opener.stop-opener.start == 1 && bytes.HasPrefix(code, []byte(" | ")) && len(code) > len(" | ")
		if !endsItsCell {
			copy(code, bytes.ReplaceAll(code, []byte("|"), []byte("x")))
			i = opener.closer
		}
	}
}

// backticks is a run of them. closer is the index of the next run that is as long, or 0.
type backticks struct{ start, stop, closer int }

func backtickRuns(text []byte) (runs []backticks) {
	latest := map[int]int{} // by length
	for at := 0; ; {
		skip := bytes.IndexByte(text[at:], '`')
		if skip < 0 {
			return runs
		}
		start := at + skip
		at = len(text) - len(bytes.TrimLeft(text[start:], "`"))
		if before, ok := latest[at-start]; ok {
			runs[before].closer = len(runs)
		}
		latest[at-start] = len(runs)
		runs = append(runs, backticks{start: start, stop: at})
	}
}
