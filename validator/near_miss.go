package validator

import (
	"cmp"
	"slices"
	"strings"

	"github.com/askform/askform/schema"
)

// A form's writer often has another format in mind: JSON Schema, SurveyJS, HTML or AskUserQuestion.
// This file says how to write here what a name from there asks for. The form is still refused,
// since a name that is nearly ours may not mean quite the same.

// remedy is the advice for some names, which are parted by spaces and spelt as [bareName] gives them.
type remedy struct {
	names, advice string
	// kinds, if set, are the only ones that it suits.
	kinds string
}

const (
	textKinds     = "text_input textarea secret"
	countingKinds = "multi_select rows file"

	howToShowIf = `write "show_if": {"field": an earlier id, "in": [values]}, or with "not_in", "above" or "below"`
	howToRate   = `use "single_select" with options such as ["1","2","3","4","5"]; ` +
		`to rate several things, use "triage" with the scale as "dispositions"`
	howToGrid = `for a grid, use "type": "triage", with the rows as "triage_items": [{"label": …}] ` +
		`and the columns as "dispositions"`
	howToRows = `for a list that the person adds to, use "type": "rows", with a question for each column in "fields"`
	howToPick = `for several picks use "type": "multi_select", and for one "single_select"`
	howToText = `for words to read, use the form's "description" or "content", or a question's "help_text"`
)

func write(key string) string { return `write "` + key + `"` }

// The first remedy that suits is taken.
var formRemedies = []remedy{
	{names: "name heading header label text", advice: write("title")},
	{names: "subtitle intro introduction message instructions", advice: write("description")},
	{names: "elements items inputs controls components", advice: write("fields")},
	{names: "properties schema requestedschema", advice: `write "fields": a list of questions, each with its "id"`},
	{names: "pages sections groups steps", advice: `put all questions in "fields"; "layout": "steps" pages them`},
	{names: "required", advice: `each question is required unless it has "required": false`},
	{names: "type additionalproperties version metadata", advice: "leave it out"},
	{names: "submit submitlabel submittext completetext buttons", advice: "leave it out: the form has its own buttons"},
	{names: "id", advice: write("form_id")},
	{names: "locale language", advice: write("lang")},
	{names: "question options choices", advice: `a question's keys belong in an entry of "fields"`},
}

var questionRemedies = []remedy{
	{names: "items rows findings statements", kinds: "triage", advice: `write "triage_items": [{"label": …}]`},
	{names: "columns choices enum scale ratevalues", kinds: "triage", advice: write("dispositions")},
	{names: "items steps tasks", kinds: "progress", advice: write("progress_items")},
	{names: "items", kinds: "assumption_review", advice: write("assumptions")},
	{names: "items effects warnings", kinds: "confirm", advice: write("consequences")},
	{names: "items", kinds: "ranking multi_select single_select", advice: write("options")},
	{names: "items columns properties elements templateelements questions", kinds: "rows", advice: write("fields")},
	{names: "max maxitems maxselectedchoices limit", kinds: "ranking", advice: write("top_n")},
	{names: "min", kinds: textKinds, advice: write("min_length")},
	{names: "max", kinds: textKinds, advice: write("max_length")},
	{names: "min minimum", kinds: countingKinds, advice: write("min_items")},
	{names: "max maximum", kinds: countingKinds, advice: write("max_items")},
	{names: "ratemin", kinds: "number", advice: write("minimum")},
	{names: "ratemax", kinds: "number", advice: write("maximum")},
	{names: "min max", kinds: "single_select decision", advice: howToPick},
	{names: "multiple allowmultiple", kinds: "file", advice: `write "max_items", with the most files to take`},
	{names: "maxitems minitems", kinds: "single_select decision", advice: howToPick},
	{names: "default", kinds: "ranking assumption_review", advice: write("suggested")},
	{names: "default", kinds: "confirm review file secret", advice: "leave it out: only the person may answer this"},
	{names: "suggested", kinds: "single_select decision pushback deliberation progress", advice: write("recommended")},

	{names: "name key", advice: write("id")},
	{names: "title question prompt message", advice: write("text")},
	{names: "header", advice: `leave it out: a question has only its "text"`},
	{names: "description hint help helper placeholder tooltip", advice: write("help_text")},
	{names: "isrequired mandatory", advice: write("required")},
	{names: "optional", advice: `write "required": false`},
	{names: "defaultvalue value initial", advice: write("default")},
	{names: "enum choices values oneof anyof", advice: `write "options", on a "single_select" or a "multi_select"`},
	{names: "enumnames", advice: `give each of "options" as {"label": …, "value": …}`},
	{names: "multiselect multiple multi allowmultiple", advice: howToPick},
	{names: "uniqueitems", advice: "leave it out: an option can be picked only once"},
	{names: "hasother showotheritem other allowcustom", advice: `write "allow_other": true`},
	{names: "min minvalue mindate formatminimum earliest", advice: write("minimum")},
	{names: "max maxvalue maxdate formatmaximum latest", advice: write("maximum")},
	{names: "after notearlierthan minvalueexpression", advice: `write "not_before", with the id of an earlier date`},
	{names: "notafter before", advice: `write "maximum" for a fixed day, or for a range give its end "not_before"`},
	{names: "multipleof increment ratestep", advice: write("step")},
	{names: "units suffix prefix currency", advice: write("unit")},
	{names: "minselectedchoices minselections minrows minrowcount minpanelcount", advice: write("min_items")},
	{names: "maxselectedchoices maxselections maxrows maxrowcount maxpanelcount maxfiles", advice: write("max_items")},
	{names: "acceptedtypes", advice: write("accept")},
	{names: "maxsize", advice: write("max_bytes")},
	{names: "regex", advice: write("pattern")},
	{names: "validators validation", advice: `put each rule on the question itself, such as "minimum" or "pattern"`},
	{names: "visibleif showwhen if when condition dependson dependencies enableif requiredif", advice: howToShowIf},
	{names: "hideif", advice: `write "show_if": {"field": an earlier id, "not_in": [values]}`},
	{names: "inputtype", advice: `use the "type" "number" or "date", or on a "text_input" a "format" such as "email"`},
	{names: "multiline", advice: `for several lines, use "type": "textarea"`},
	{names: "rows", kinds: textKinds, advice: "leave it out: a textarea grows with its text"},
	{names: "rows columns", advice: howToGrid + "; " + howToRows},
	{names: "fields items properties templateelements", advice: howToRows},
	{names: "scale ratevalues ratecount ratemin ratemax", advice: howToRate},
}

var typeRemedies = []remedy{
	{names: "string text input textfield shorttext tel phone time", advice: `use "text_input"`},
	{names: "email", advice: `use "text_input" with "format": "email"`},
	{names: "url uri", advice: `use "text_input" with "format": "uri"`},
	{names: "datetime datetimelocal", advice: `use "date", or "text_input" with "format": "date-time"`},
	{names: "daterange", advice: `use two "date" questions, the second with "not_before": the first one's id`},
	{names: "comment longtext paragraph multiline", advice: `use "textarea"`},
	{names: "password", advice: `use "secret"`},
	{names: "integer int", advice: `use "number" with "integer": true`},
	{names: "float decimal currency money slider range", advice: `use "number", with any bounds, "step" and "unit"`},
	{names: "bool yesno toggle switch", advice: `use "boolean"`},
	{names: "select radio radiogroup dropdown enum choice singlechoice imagepicker", advice: `use "single_select"`},
	{names: "checkbox", advice: `use "multi_select" for a list of them, or "boolean" for one`},
	{names: "checkboxes multiselect multichoice tagbox", advice: `use "multi_select"`},
	{names: "multiplechoice", advice: howToPick},
	{names: "rating scale likert nps stars", advice: howToRate},
	{names: "matrix grid", advice: howToGrid},
	{names: "array list", advice: `for several picks, use "multi_select"; ` + howToRows},
	{names: "table repeater matrixdynamic paneldynamic", advice: howToRows},
	{names: "object group panel section multipletext", advice: `give each part a question of its own in "fields"`},
	{names: "html info markdown note heading", advice: howToText},
	{names: "upload image attachment", advice: `use "file"`},
}

var conditionRemedies = []remedy{
	{names: "id question name", advice: write("field")},
	{names: "equals eq is value values const enum contains includes anyof", advice: `write "in", with a list of values`},
	{names: "not notequals ne neq isnot", advice: `write "not_in", with a list of values`},
	{names: "gt greaterthan after exclusiveminimum", advice: write("above")},
	{names: "lt lessthan before exclusivemaximum", advice: write("below")},
	{names: "gte min minimum atleast", advice: `write "above", which leaves out the bound itself`},
	{names: "lte max maximum atmost", advice: `write "below", which leaves out the bound itself`},
	{names: "operator op", advice: howToShowIf},
}

// entryRemedies are for an option or an item.
var entryRemedies = []remedy{
	{names: "text title name", advice: write("label")},
	{names: "recommended", advice: `name the option in the question's "recommended"`},
	{names: "selected checked default", advice: `name the option in the question's "default"`},
}

// entrySynonyms stand for whichever of their keys an option or an item has.
var entrySynonyms = [][]string{{"value", "id", "const", "key"}, {"description", "detail", "details", "hint"}}

var formatRemedies = []remedy{
	{names: "date", advice: `use "type": "date"`},
	{names: "url", advice: write("uri")},
	{names: "password", advice: `use "type": "secret"`},
	{names: "tel phone time", advice: `use a "pattern", and explain it in "help_text"`},
}

// bareName is the same for visibleIf, visible_if and visible-if.
func bareName(name string) string {
	return strings.NewReplacer("_", "", "-", "", " ", "").Replace(strings.ToLower(name))
}

func adviceFrom(remedies []remedy, name, kind string) string {
	name = bareName(name)
	for _, r := range remedies {
		suits := r.kinds == "" || slices.Contains(strings.Fields(r.kinds), kind)
		if suits && slices.Contains(strings.Fields(r.names), name) {
			return r.advice
		}
	}
	return ""
}

// adviseOnForm adds advice to the faults of a form's own keys.
func adviseOnForm(faults []fault) []fault {
	for i, f := range faults {
		if f.code == CodeUnknownKey && len(f.path) == 1 {
			faults[i].advice = adviceFrom(formRemedies, f.path[0], "")
		}
	}
	return faults
}

// adviseOnQuestion adds advice to the faults of one question's keys. Their paths start at the question.
func adviseOnQuestion(faults []fault, def schema.Object) []fault {
	kind, _ := def.Get("type").(string)
	for i, f := range faults[:min(len(faults), maxListed)] {
		faults[i].advice = cmp.Or(f.advice, adviceOn(f, kind))
	}
	return faults
}

func adviceOn(f fault, kind string) string {
	if len(f.path) > 2 && f.path[0] == "fields" { // A column is a question too.
		f.path, kind = f.path[2:], ""
	}
	if len(f.path) == 0 {
		return ""
	}
	first, last := f.path[0], f.path[len(f.path)-1]
	value, _ := f.got.(string)
	isStray := f.code == CodeUnknownKey || f.code == CodeNotAllowed
	isBareEntry := f.code == CodeWrongType && f.want == "object" && len(f.path) == 2 && value != ""
	switch {
	case first == "default":
		return adviceOnDefault(f, kind)
	case isStray && len(f.path) == 1:
		return adviceFrom(questionRemedies, last, kind)
	case isStray && first == "show_if":
		return adviceFrom(conditionRemedies, last, kind)
	case isStray:
		return cmp.Or(adviceFrom(entryRemedies, last, kind), synonymAmong(f.known, last))
	case f.code == CodeNotAnOption && first == "type":
		return adviceFrom(typeRemedies, value, kind)
	case f.code == CodeNotAnOption && first == "format":
		return adviceFrom(formatRemedies, value, kind)
	case first == "show_if" && (f.code == CodeRequired && last == "in" || f.code == CodeWrongType && len(f.path) == 1):
		return howToShowIf
	case first == "show_if" && f.code == CodeNotAnOption && bareName(value) == "other":
		return `own words are in no list: to follow up on them, list all the options under "not_in"`
	case first == "not_before" && (asDay(value) != "" || value == "today"):
		return `for a fixed day, write "minimum", such as "2027-03-15"`
	case isBareEntry && first == "fields":
		return `write each as a question, with "id", "type" and "text"`
	case isBareEntry:
		return `write each as {"label": …}`
	case f.code == CodeRequired && first == "consequences":
		return `list what approving does, as [{"label": …}]; for a plain yes or no, use "type": "boolean"`
	}
	return ""
}

func adviceOnDefault(f fault, kind string) string {
	switch {
	case f.code == CodeNotAllowed:
		return adviceFrom(questionRemedies, "default", kind)
	case f.code == CodeRequired && kind == "rows":
		return `a default is a whole answer: fill in that field, or give it "required": false`
	case f.code == CodeRequired && kind == "triage":
		return `to propose rulings for only some items, write "suggested"`
	}
	return ""
}

func synonymAmong(known []string, key string) string {
	for _, synonyms := range entrySynonyms {
		at := slices.IndexFunc(synonyms, func(synonym string) bool { return slices.Contains(known, synonym) })
		if at >= 0 && slices.Contains(synonyms, bareName(key)) {
			return write(synonyms[at])
		}
	}
	return ""
}
