package validator

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/schema"
)

// compile checks a definition as a whole, and each question in turn. With faults, the
// form is nil, or good only for its source.
func compile(data []byte) (*Form, []fault) {
	source, faults := readDefinition(data)
	if source == nil {
		return nil, faults
	}
	rules := formRules()
	tidied, found := tidy(withoutNulls(source), rules.form)
	faults = append(faults, found...)
	def := tidied.(schema.Object)

	listKey := "questions"
	if def.Has("fields") {
		listKey, def = "fields", without(def, "questions")
	}
	entries, _ := def.Get(listKey).([]any)
	if len(entries) > schema.MaxQuestions {
		faults = under([]fault{questionLimit}, listKey)
	}
	if anyTooLarge(faults) {
		return nil, blame(faults, def, listKey)
	}
	faults = append(faults, check(def, rules.form)...)

	form := &Form{whole: model(def, source), source: def, ids: &match.Matcher{}}
	size := weight(without(slices.Clone(def), listKey)) - asSpans(form.whole.Content)
	for i, entry := range entries {
		var found []fault
		entries[i], found = form.addQuestion(entry)
		size += form.expansion(form.questions[i])
		if size > maxExpansion && !anyTooLarge(found) {
			found = append(found, expansionLimit)
		}
		faults = append(faults, under(found, listKey, strconv.Itoa(i))...)
		if size > maxExpansion || form.patternSize > maxPatternSize {
			break
		}
	}
	faults = append(faults, under(form.checkIDs(), listKey)...)
	if !anyTooLarge(faults) {
		faults = append(faults, checkContent(def, size)...)
	}
	if len(faults) == 0 {
		faults = under(form.shareSteps(), listKey)
	}
	return form, blame(inOrder(faults, def), def, listKey)
}

// readDefinition returns nil when there is nothing more to check.
func readDefinition(data []byte) (schema.Object, []fault) {
	text, err := schema.DecodeText(data)
	if err != nil {
		return nil, unreadable(err)
	}
	value, err := schema.ParseJSON(text)
	if err != nil {
		return nil, unreadable(err)
	}
	faults := inspect(value, schema.MaxOptions)
	value, found := unwrap[schema.Object](value, schema.MaxOptions)
	faults = append(faults, found...)
	source, ok := value.(schema.Object)
	switch {
	case !ok:
		const rule = `is not a form: expected an object with "title" and "fields"`
		return nil, []fault{{code: CodeWrongType, got: value, rule: rule}}
	case anyTooLarge(faults):
		return nil, blame(faults, source, "fields")
	case len(text) > maxExpansion/heaviestByte && verbatim(source) > maxExpansion:
		// Not worth checking, since its questions can only add to that.
		return nil, []fault{expansionLimit}
	}
	return source, faults
}

func model(def, source schema.Object) *schema.Form {
	form := &schema.Form{Steps: def.Get("layout") == "steps", Content: schema.ReadContent(def), Source: source}
	form.Title, _ = def.Get("title").(string)
	form.Description, _ = def.Get("description").(string)
	form.Lang, _ = def.Get("lang").(string)
	form.Agent, _ = def.Get("agent").(string)
	form.ID, _ = def.Get("form_id").(string)
	if form.ID == "" {
		form.ID = schema.HashID(source)
	}
	return form
}

// blame names each fault's field: the question that it lies in, or the unknown
// key at the top.
func blame(faults []fault, def schema.Object, listKey string) []fault {
	for i := range faults {
		f := &faults[i]
		switch {
		case len(f.path) >= 2 && f.path[0] == listKey:
			f.field, _ = valueAt(def, join(f.path[:2], "id")).(string)
			f.depth = 2
		case len(f.path) == 1 && f.code == CodeUnknownKey:
			f.field = f.path[0]
		}
	}
	return faults
}

// checkIDs holds ids to be distinct, and clear of the flat keys of others.
func (f *Form) checkIDs() []fault {
	var reserved []string
	for _, q := range f.questions {
		if q.ID != "" && q.hasFlatKeys() {
			reserved = append(reserved, q.ID+".")
			if q.shape.byItem {
				reserved = append(reserved, q.ID+"::")
			}
		}
	}
	var faults []fault
	seen := make(map[string]bool, len(f.questions))
	for i, q := range f.questions {
		report := func(code Code, rule string) {
			faults = append(faults, fault{code: code, path: []string{strconv.Itoa(i), "id"}, got: q.ID, rule: rule})
		}
		if q.ID == schema.Sentinel {
			report(CodeConflict, "marks a postback, and cannot be an id")
		}
		if seen[q.ID] && q.ID != "" {
			report(CodeRepeated, "is the id of an earlier question")
		}
		seen[q.ID] = true
		for _, prefix := range reserved {
			if strings.HasPrefix(q.ID, prefix) {
				report(CodeConflict, "begins with "+show(prefix)+", which is kept for the parts of that question")
			}
		}
	}
	return faults
}
