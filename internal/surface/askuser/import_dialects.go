package askuser

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/schema"
)

// dialect is one host's question tool. They all take {"questions": […]}, and are
// told apart by their other keys.
type dialect struct {
	name     string
	keys     []string // of a question, besides "question" and "options"
	envelope []string // beside "questions"; none changes what is asked

	bareOptions bool   // its options are strings
	asksText    bool   // a question without options takes text
	keyedBy     string // the question's key that its answer goes under; "" for its place

	// output writes the tool's result. There is an answer for every question, or for none.
	output func(r *Request, answers []toolAnswer, note string) schema.Object
}

// toolAnswer is what the person gave for one question.
type toolAnswer struct {
	key   string
	texts []string // labels, and own words
	many  bool
	own   bool // there are own words
}

// dialects are in order of precedence, for an input that fits several.
var dialects = []*dialect{
	{
		name: "Claude", keys: []string{"header", "multiSelect"},
		envelope: []string{"answers", "annotations", "metadata"},
		keyedBy:  "question", output: claudeOutput,
	},
	{name: "Gemini CLI", keys: []string{"header", "multiSelect", "type", "placeholder"}, output: geminiOutput},
	{
		name: "Codex", keys: []string{"header", "id", "isOther", "isSecret"},
		envelope: []string{"call_id", "turn_id", "threadId", "turnId", "itemId"},
		asksText: true, keyedBy: "id", output: codexOutput,
	},
	{name: "kaboo", keys: []string{"multiple"}, bareOptions: true, keyedBy: "question", output: kabooOutput},
	{
		name: "opencode", keys: []string{"header", "multiple", "custom"},
		envelope: []string{"id", "sessionID", "tool"},
		asksText: true, output: opencodeOutput,
	},
}

func inputKeys() []string {
	keys := []string{"questions", "_meta"}
	for _, d := range dialects {
		keys = append(keys, d.envelope...)
	}
	return keys
}

func questionKeys() []string {
	keys := []string{"question", "options"}
	for _, d := range dialects {
		keys = append(keys, d.keys...)
	}
	return keys
}

// dialectOf returns the first dialect that has every key in use.
func dialectOf(input schema.Object, questions []importedQuestion) (*dialect, error) {
	fitting := slices.Clone(dialects)
	var telling []string // the keys that ruled some out
	narrow := func(key string, known func(*dialect) []string) {
		before := len(fitting)
		fitting = slices.DeleteFunc(fitting, func(d *dialect) bool { return !slices.Contains(known(d), key) })
		if len(fitting) < before {
			telling = append(telling, strconv.Quote(key))
		}
	}
	for _, m := range input {
		if m.Key != "questions" && m.Key != "_meta" {
			narrow(m.Key, func(d *dialect) []string { return d.envelope })
		}
	}
	for _, q := range questions {
		for _, m := range q.source {
			if m.Key != "question" && m.Key != "options" {
				narrow(m.Key, func(d *dialect) []string { return d.keys })
			}
		}
		if options, _ := q.source.Get("options").([]any); len(options) == 0 || slices.ContainsFunc(options, isObject) {
			fitting = slices.DeleteFunc(fitting, func(d *dialect) bool { return d.bareOptions })
		}
	}
	if len(fitting) == 0 {
		keys := strings.Join(telling, ", ")
		return nil, fmt.Errorf("no one question tool has the keys %s, so the shape of its answers is unknown", keys)
	}
	return fitting[0], nil
}

func isObject(value any) bool {
	_, ok := value.(schema.Object)
	return ok
}

// claudeOutput repeats the questions. The note goes with the first.
func claudeOutput(r *Request, answers []toolAnswer, note string) schema.Object {
	byText := schema.Object{}
	for _, a := range answers {
		for i, text := range a.texts {
			if a.many && (strings.Contains(text, ", ") || strings.Contains(text, `"`)) {
				a.texts[i] = schema.FormatJSON(text)
			}
		}
		byText.Set(a.key, strings.Join(a.texts, ", "))
	}
	questions := make([]any, len(r.questions))
	for i, q := range r.questions {
		questions[i] = q.source
	}
	output := schema.Object{{Key: "questions", Value: questions}, {Key: "answers", Value: byText}}
	if note != "" {
		first := textOf(r.questions[0].source, "question")
		output.Set("annotations", schema.Object{{Key: first, Value: schema.Object{{Key: "notes", Value: note}}}})
	}
	return output
}

func geminiOutput(_ *Request, answers []toolAnswer, note string) schema.Object {
	byPlace := schema.Object{}
	for i, a := range answers {
		byPlace.Set(strconv.Itoa(i), strings.Join(a.texts, ", "))
	}
	return noted(schema.Object{{Key: "answers", Value: byPlace}}, note)
}

// codexOutput writes own words as Codex's dialog does. The note goes with the
// first answer; with none, it would pass for one.
func codexOutput(_ *Request, answers []toolAnswer, note string) schema.Object {
	const otherRow, typed = "None of the above", "user_note: "
	byID := schema.Object{}
	for _, a := range answers {
		if a.own {
			a.texts = []string{otherRow, typed + a.texts[0]}
		}
		if note != "" {
			a.texts, note = append(a.texts, typed+note), ""
		}
		byID.Set(a.key, schema.Object{{Key: "answers", Value: a.list()}})
	}
	return noted(schema.Object{{Key: "answers", Value: byID}}, note)
}

func kabooOutput(_ *Request, answers []toolAnswer, note string) schema.Object {
	byText := schema.Object{}
	for _, a := range answers {
		byText.Set(a.key, a.texts[0])
		if a.many {
			byText.Set(a.key, a.list())
		}
	}
	return noted(byText, note)
}

func opencodeOutput(_ *Request, answers []toolAnswer, note string) schema.Object {
	lists := make([]any, len(answers))
	for i, a := range answers {
		lists[i] = a.list()
	}
	return noted(schema.Object{{Key: "answers", Value: lists}}, note)
}

func (a toolAnswer) list() []any {
	list := make([]any, len(a.texts))
	for i, text := range a.texts {
		list[i] = text
	}
	return list
}

func noted(output schema.Object, note string) schema.Object {
	if note != "" {
		output = append(output, schema.Member{Key: "_meta", Value: plain.NoteMeta(note)})
	}
	return output
}
