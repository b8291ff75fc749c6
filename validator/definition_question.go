package validator

import (
	"cmp"
	"encoding/json"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/schema"
)

// addQuestion checks one entry of "fields", and returns it tidied. It goes on
// past a bad key wherever it can, so that an agent hears of everything at once,
// and always adds a question, so that later ones keep their places.
func (f *Form) addQuestion(entry any) (any, []fault) {
	tidied, rules, faults := tidyQuestion(entry)
	def, _ := tidied.(schema.Object)
	if anyTooLarge(faults) {
		def = nil
	} else {
		faults = append(faults, checkOptions(def, rules)...)
		faults = append(faults, check(tidied, rules)...)
		faults = append(faults, strayKeys(def)...)
	}

	model, broken := f.whole.ReadQuestion(soundKeys(def, faults))
	faults = append(faults, kindFaults(broken)...)
	faults = append(faults, checkBounds(def)...)
	patternSize, found := f.checkPattern(model)
	faults = append(faults, found...)
	q := newQuestion(model)
	q.patternSize = patternSize
	if q.shape.prepare != nil {
		faults = append(faults, q.shape.prepare(f, q)...)
	}
	if found := f.spent.afford(q, def.Get("default")); found != nil {
		faults = append(faults, under(found, "default")...)
	} else if (def.Has("default") || def.Has("suggested")) && q.answerable() {
		faults = append(faults, q.checkProposals(def)...)
	}
	if q.InferredFrom != "" && q.isEmpty(def.Get("default")) {
		const rule = "explains a default, but there is none"
		faults = append(faults, fault{code: CodeConflict, path: []string{"inferred_from"}, rule: rule})
	}
	if condition, ok := def.Get("show_if").(schema.Object); ok {
		faults = append(faults, under(f.checkCondition(q, condition), "show_if")...)
	}
	f.add(q)
	return tidied, faults
}

func (f *Form) add(q *question) {
	f.questions = append(f.questions, q)
	q.Number = len(f.questions)
	f.whole.Questions = append(f.whole.Questions, q.Question)
	f.ids.Values = append(f.ids.Values, q.ID)
}

// tidyQuestion also returns the rules that the question must meet: the common
// ones and, if its type is known, those of its kind.
func tidyQuestion(entry any) (any, *jsonschema.Schema, []fault) {
	all := formRules()
	rules := cmp.Or(all.of(entry), all.question)
	entry, faults := tidy(entry, rules)
	if kind := all.of(entry); kind != nil && kind != rules { // The type itself needed tidying.
		again, found := tidy(entry, kind)
		entry, rules, faults = again, kind, append(faults, found...)
	}
	def, ok := entry.(schema.Object)
	if !ok {
		return entry, rules, faults
	}
	def = withoutNulls(def, "options")
	if def.Has("text") {
		def = without(def, "label")
	}
	options, _ := def.Get("options").([]any)
	for i, option := range options {
		switch option := option.(type) {
		case json.Number:
			options[i] = string(option)
		case schema.Object:
			options[i] = withoutNulls(option)
		}
	}
	return def, rules, faults
}

// checkOptions holds options to be distinct, and respells in place each key or
// value of def that names one.
func checkOptions(def schema.Object, rules *jsonschema.Schema) []fault {
	list := schema.ReadOptions(def)
	if len(list) == 0 {
		return nil
	}
	faults := repeatedOptions(list)
	var options *match.Matcher
	respell := func(name any, path ...string) any {
		if options == nil {
			options = optionMatcher(list)
		}
		value, found := spellOption(name, options)
		if text, ok := value.(string); ok && found == nil {
			if at, _ := options.Find(text); at < 0 {
				found = []fault{{code: CodeNotAnOption, got: text, known: options.Values}}
			}
		}
		faults = append(faults, under(found, path...)...)
		return value
	}
	optionName := formRules().optionName
	for i, m := range def {
		switch property := rules.Properties[m.Key]; {
		case property == nil:
		case property == optionName:
			def[i].Value = respell(m.Value, m.Key)
		case property.PropertyNames == optionName:
			object, _ := m.Value.(schema.Object)
			for j := range object {
				object[j].Key = respell(object[j].Key, m.Key, object[j].Key).(string)
			}
			faults = append(faults, under(repeatedKeys(object), m.Key)...)
		}
	}
	return faults
}

func repeatedOptions(options []schema.Option) []fault {
	var faults []fault
	values, labels := make(map[string]bool, len(options)), make(map[string]bool, len(options))
	for i, option := range options {
		repeated := option.Label
		if values[option.Value] {
			repeated = option.Value
		}
		if repeated != "" && (values[option.Value] || labels[option.Label]) {
			faults = append(faults, fault{code: CodeRepeated, path: []string{"options", strconv.Itoa(i)}, got: repeated})
		}
		values[option.Value], labels[option.Label] = true, true
	}
	return faults
}

// strayKeys tells a misspelt key from one that belongs to other kinds. With no
// known type, any kind's key will do.
func strayKeys(def schema.Object) []fault {
	name, _ := def.Get("type").(string)
	known := formRules().keys[name]
	var faults []fault
	for _, m := range def {
		if slices.Contains(known, m.Key) {
			continue
		}
		f := fault{code: CodeUnknownKey, path: []string{m.Key}, got: m.Key, known: known}
		switch takers := kindsTaking(m.Key); {
		case takers != nil && known == nil:
			continue
		case takers != nil:
			f = fault{code: CodeNotAllowed, path: f.path, want: name, known: takers}
		case known == nil:
			f.known = keysAt(formRules().question, nil)
		}
		faults = append(faults, f)
	}
	return faults
}

func kindsTaking(key string) []string {
	var takers []string
	for _, name := range schema.Kinds() {
		if slices.Contains(formRules().keys[string(name)], key) {
			takers = append(takers, string(name))
		}
	}
	return takers
}

// soundKeys returns def without the keys found wrong as a whole, and with the
// question's wording under "text".
func soundKeys(def schema.Object, faults []fault) schema.Object {
	if len(faults) == 0 && !def.Has("label") {
		return def
	}
	def = slices.Clone(def)
	for _, f := range faults {
		if len(f.path) == 1 {
			def = without(def, f.path[0])
		}
	}
	if label := def.Get("label"); label != nil {
		def = without(def, "label")
		def.Set("text", label)
	}
	return def
}

func kindFaults(broken []schema.Fault) []fault {
	var faults []fault
	for _, b := range broken {
		f := fault{code: CodeConflict, path: strings.Split(b.Path, "/")[1:], rule: b.Rule, known: b.Near}
		if b.Value != "" {
			f.got = b.Value
		}
		if b.Repeated {
			f.code = CodeRepeated
		}
		faults = append(faults, f)
	}
	return faults
}

func checkBounds(def schema.Object) []fault {
	low, high := rational(def.Get("minimum")), rational(def.Get("maximum"))
	if low != nil && high != nil && low.Cmp(high) > 0 {
		return []fault{{code: CodeConflict, path: []string{"minimum"}, rule: "is larger than maximum"}}
	}
	return nil
}

// rational returns nil for anything but a number.
func rational(value any) *big.Rat {
	number, ok := value.(json.Number)
	if !ok {
		return nil
	}
	r, _ := new(big.Rat).SetString(string(number))
	return r
}
