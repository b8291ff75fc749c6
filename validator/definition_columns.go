package validator

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/schema"
)

// columnKinds are those that fit into one cell of a row.
var columnKinds = []string{"text_input", "number", "date", "boolean", "single_select"}

// notInColumns are the keys that a cell has no room for, or that would answer a row for the person.
var notInColumns = []string{
	"default", "inferred_from", "recommended", "rationale", "content", "show_if",
	"allow_other", "path_kind", "path_options",
}

// readColumns checks a list's "fields" as the questions of a form of their own.
func (f *Form) readColumns(q *question) (faults []fault) {
	if q.Columns != nil {
		q.row = Derive(schema.Form{Lang: q.Lang, Questions: q.Columns})
		return nil
	}
	row := &Form{whole: &schema.Form{Lang: q.Lang}, ids: &match.Matcher{}, patternSize: f.patternSize}
	entries, _ := q.Source.Get("fields").([]any)
	for i, entry := range entries {
		def, found := asColumn(entry)
		_, more := row.addQuestion(def)
		faults = append(faults, under(append(found, more...), strconv.Itoa(i))...)
	}
	f.patternSize = row.patternSize
	faults = append(faults, row.checkIDs()...)
	if len(faults) > 0 || len(entries) == 0 {
		return under(faults, "fields")
	}
	for _, column := range row.questions {
		if column.patternSize > 0 { // Any number of rows may share the steps, so each gets the least.
			column.MaxMatched = alwaysMatched
		}
	}
	q.row, q.Columns = row, row.whole.Questions
	return nil
}

// asColumn returns what is left of an entry of "fields" without all that a column cannot have.
func asColumn(entry any) (rest any, faults []fault) {
	def, ok := entry.(schema.Object)
	if !ok {
		return entry, nil
	}
	def = slices.Clone(withoutNulls(def))
	kind, _ := def.Get("type").(string)
	if formRules().kinds[kind] != nil && !slices.Contains(columnKinds, kind) {
		rule := "does not fit into a row, which takes " + strings.Join(columnKinds, ", ")
		standIn := schema.Object{
			{Key: "id", Value: def.Get("id")}, {Key: "type", Value: "text_input"}, {Key: "text", Value: kind},
		}
		return standIn, []fault{{code: CodeNotAllowed, path: []string{"type"}, got: kind, rule: rule}}
	}
	for _, key := range notInColumns {
		if !def.Has(key) {
			continue
		}
		refused := fault{code: CodeNotAllowed, path: []string{key}, rule: "does not apply within a row"}
		if key == "default" {
			refused.advice = `to fill in some rows, give the list itself a "default": [{id: answer}]`
		}
		def, faults = without(def, key), append(faults, refused)
	}
	options := schema.ReadOptions(def)
	if slices.ContainsFunc(options, func(o schema.Option) bool { return o.Preview != "" || o.Content.Text != "" }) {
		const rule = "can have no preview or content within a row"
		faults = append(faults, fault{code: CodeNotAllowed, path: []string{"options"}, rule: rule})
	}
	return def, faults
}
