package validator

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// reviewed is a review's content, by line.
type reviewed struct {
	lines  []string
	places map[int]content.Place
}

func newReviewed(c schema.Content) reviewed {
	document := content.Parse(c.Name, c.Text)
	return reviewed{document.Source, document.Places()}
}

// spellComment adds what the comment is on. That is always taken from the content, whatever the reply says.
func (r reviewed) spellComment(lang *words.Language, value any, room int) (any, []fault) {
	given, ok := value.(schema.Object)
	if !ok {
		return value, nil
	}
	comment := spellCommentWords(given)
	first, faults := r.spellLine(lang, comment, "line")
	last, found := r.spellLine(lang, comment, "end_line")
	faults = append(faults, found...)
	isOnFile := comment.Get("whole_file") == true
	switch {
	case faults != nil || first == 0:
		return comment, faults
	case last != 0 && last < first:
		backwards := fault{code: CodeConflict, path: []string{"end_line"}, rule: "comes before line"}
		backwards.hint = lang.Say("hint.range")
		return comment, []fault{backwards}
	case last == first, isOnFile:
		comment = without(comment, "end_line")
	}
	if isOnFile {
		if file := r.places[first].File; file != nil && file.Path != "" {
			comment.Set("path", abridge(file.Path, room))
		}
		return comment, nil
	}
	last = max(first, last)
	comment.Set("quote", r.quote(first, last, room))
	return append(comment, r.placeInFile(first, last, comment.Has("suggestion"), room)...), nil
}

// spellCommentWords keeps of a comment what a person gives. A suggestion keeps its indents and blank lines.
func spellCommentWords(given schema.Object) schema.Object {
	comment := inKeyOrder(given, "line", "end_line", "whole_file", "text", "suggestion")
	for _, key := range []string{"quote", "path", "file_line", "file_end_line"} {
		comment = without(comment, key)
	}
	if comment.Get("whole_file") == false {
		comment = without(comment, "whole_file")
	}
	if text, ok := comment.Get("text").(string); ok {
		comment.Set("text", strings.TrimSpace(unixLines(text)))
	}
	if suggestion, ok := comment.Get("suggestion").(string); ok {
		comment.Set("suggestion", unixLines(suggestion))
	}
	if comment.Has("suggestion") && comment.Get("text") == "" {
		comment = without(comment, "text")
	}
	return comment
}

// placeInFile gives the keys that say where some lines of a diff lie. A suggestion replaces those that the
// file will have, so it gets the first and the last of them. On removed lines alone, it gets no last.
func (r reviewed) placeInFile(first, last int, suggests bool, room int) (keys schema.Object) {
	// A range may begin at a file's or a hunk's heading, which has no line in the file.
	place, end := r.places[first], 0
	for n := first; n <= last && place.File != nil && r.places[n].File == place.File; n++ {
		next := r.places[n]
		isReplaced := suggests && next.Line != 0 && !next.IsRemoved
		if place.Line == 0 || isReplaced && end == 0 {
			place = next
		}
		if isReplaced {
			end = next.Line
		}
		if place.Line != 0 && !suggests {
			break
		}
	}
	if place.Path != "" {
		keys.Set("path", abridge(place.Path, room))
	}
	if place.Line != 0 {
		keys.Set("file_line", json.Number(strconv.Itoa(place.Line)))
	}
	if end != 0 {
		keys.Set("file_end_line", json.Number(strconv.Itoa(end)))
	}
	return keys
}

// spellLine respells the number under key in place, and returns it. It is 0 if absent or at fault.
func (r reviewed) spellLine(lang *words.Language, comment schema.Object, key string) (int, []fault) {
	given := comment.Get(key)
	if given == nil {
		return 0, nil
	}
	written, _ := given.(string)
	number, _ := given.(json.Number)
	n, err := strconv.Atoi(strings.TrimSuffix(strings.TrimSpace(cmp.Or(written, string(number))), ".0"))
	count := strconv.Itoa(len(r.lines))
	f := fault{path: []string{key}, got: given, rule: "is no line of the content, which has lines 1 to " + count}
	f.hint = lang.Say("hint.line", "n", count)
	switch {
	case err != nil:
		f.code = CodeWrongType
	case n < 1:
		f.code = CodeBelowMinimum
	case n > len(r.lines):
		f.code = CodeAboveMaximum
	default:
		comment.Set(key, json.Number(strconv.Itoa(n)))
		return n, nil
	}
	return 0, []fault{f}
}

func (r reviewed) quote(first, last, room int) string {
	var quote strings.Builder
	for n := first; n <= last && quote.Len() <= room; n++ {
		if n > first {
			quote.WriteByte('\n')
		}
		quote.WriteString(abridge(r.lines[n-1], room))
	}
	return abridge(quote.String(), room)
}
