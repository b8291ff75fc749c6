package widget

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/rounds"
	"github.com/askform/askform/schema"
)

// readingAids is what the element's script needs to help with reading a review: Aids in
// web/src/review/types.ts. An inline fragment has no such script, and drops it.
func (v *questionView) readingAids(document *content.Document) schema.Object {
	aids := schema.Object{
		{Key: "words", Value: v.sentencesUnder("reading.", "review.suggests", "review.everything")},
		{Key: "source", Value: sourceNotDrawn(document)},
	}
	if round := rounds.Of(v.Question); round != nil {
		aids.Set("round", roundData(round))
	}
	return aids
}

func (v *questionView) sentencesUnder(prefixes ...string) (sentences schema.Object) {
	for _, prefix := range prefixes {
		byKey := v.Under(prefix)
		for _, key := range slices.Sorted(maps.Keys(byKey)) {
			sentences = append(sentences, schema.Member{Key: key, Value: byKey[key]})
		}
	}
	return sentences
}

// sourceNotDrawn gives by number each line that cannot be read back from the page. A suggestion starts from it.
func sourceNotDrawn(document *content.Document) schema.Object {
	drawn := make([]bool, len(document.Source))
	content.Each(document.Blocks, func(n *content.Node) {
		for _, line := range n.Lines {
			source := document.Source[line.Number-1]
			// What indents a diff within a list is no part of its files.
			drawn[line.Number-1] = source == line.Text || n.File != nil && strings.HasSuffix(source, line.Text)
		}
	})
	lines := schema.Object{}
	for i, source := range document.Source {
		if !drawn[i] && source != "" {
			lines = append(lines, schema.Member{Key: strconv.Itoa(i + 1), Value: source})
		}
	}
	return lines
}

func roundData(round *rounds.Round) schema.Object {
	return schema.Object{
		{Key: "recorded", Value: round.Recorded},
		{Key: "changed", Value: listOf(slices.Sorted(maps.Keys(round.Changed)), lineNumber)},
		{Key: "gone", Value: listOf(round.Gone, goneData)},
		{Key: "dropped", Value: listOf(round.Dropped, func(path string) any { return content.Exact(path) })},
		{Key: "viewed", Value: listOf(round.Viewed, func(path string) any { return path })},
		{Key: "comments", Value: listOf(round.Comments, earlierData)},
	}
}

func goneData(gone rounds.Gone) any {
	return schema.Object{
		{Key: "line", Value: lineNumber(gone.Line)},
		{Key: "after", Value: gone.After},
		{Key: "lines", Value: listOf(gone.Lines, func(line string) any { return line })},
	}
}

func earlierData(earlier rounds.Earlier) any {
	return schema.Object{
		{Key: "comment", Value: earlier.Object()},
		{Key: "changed", Value: earlier.Changed},
		{Key: "unsent", Value: earlier.Unsent},
		{Key: "quote", Value: earlier.Quote},
		{Key: "path", Value: earlier.Path},
	}
}

func lineNumber(n int) any { return json.Number(strconv.Itoa(n)) }

func listOf[T any](items []T, valueOf func(T) any) []any {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = valueOf(item)
	}
	return list
}
