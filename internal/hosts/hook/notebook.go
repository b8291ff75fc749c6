package hook

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/words"
)

// cellDiff is the diff of one cell's source. One of the file would tell little, and cannot
// be known: Claude Code lays the JSON out afresh, and gives a new cell a random id.
func cellDiff(lang *words.Language, f file, c change, in inputs) (string, error) {
	// Into maps, since a struct would also take keys in another case.
	var notebook map[string]json.RawMessage
	var cells []inputs
	if json.Unmarshal([]byte(strings.TrimPrefix(f.text, byteOrderMark)), &notebook) != nil ||
		json.Unmarshal(notebook["cells"], &cells) != nil {
		return "", errUnknown
	}
	id, _ := in["cell_id"].(string)
	at := cellIndex(cells, id)
	if in["edit_mode"] == "insert" && (at >= 0 || id == "") {
		return hunks("", asLines(c.added), lang.Say("inbox.change.cell.new", "n", strconv.Itoa(at+2))), nil
	}
	if at < 0 {
		return "", errUnknown
	}
	source, isText := sourceOf(cells[at])
	outputs, _ := cells[at]["outputs"].([]any)
	before, after, number := asLines(source), asLines(c.added), strconv.Itoa(at+1)
	switch mode := in["edit_mode"]; {
	case !isText:
		return "", errUnknown
	case mode == "delete":
		return hunks(before, "", lang.Say("inbox.change.cell.deleted", "n", number)), nil
	case mode != nil && mode != "replace":
		return "", errUnknown
	case len(outputs) > 0:
		return hunks(before, after, lang.Say("inbox.change.cell.cleared", "n", number)), nil
	}
	return hunks(before, after, lang.Say("inbox.change.cell", "n", number)), nil
}

// cellIndex finds a cell by its id, or else by a name such as "cell-0". It gives -1 for none.
func cellIndex(cells []inputs, id string) int {
	if id == "" {
		return -1
	}
	at := slices.IndexFunc(cells, func(cell inputs) bool { return cell["id"] == id })
	digits, isNumbered := strings.CutPrefix(id, "cell-")
	number, err := strconv.ParseUint(digits, 10, 31)
	if at < 0 && isNumbered && err == nil && int(number) < len(cells) {
		return int(number)
	}
	return at
}

// sourceOf reads a source, which is a text or a list of texts.
func sourceOf(cell inputs) (_ string, isText bool) {
	parts, isList := cell["source"].([]any)
	if !isList {
		parts = []any{cell["source"]}
	}
	var source strings.Builder
	for _, part := range parts {
		text, isText := part.(string)
		if !isText {
			return "", false
		}
		source.WriteString(text)
	}
	return source.String(), true
}

// asLines ends a cell's last line, so that a diff does not speak of the end of a file.
func asLines(source string) string {
	if source == "" {
		return ""
	}
	return source + "\n"
}
