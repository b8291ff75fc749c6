package validator

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeOne] = &shape{
		spell:      (*question).spellPick,
		breaches:   (*question).checkPick,
		ask:        func(q *question) string { return q.words().Say("hint.option") },
		compare:    (*question).compareOption,
		names:      (*question).optionNames,
		spellField: (*question).spellListed,
	}
}

func (q *question) optionNames() []*match.Matcher {
	return []*match.Matcher{q.options}
}

func (q *question) compareOption(value any) (any, []fault) {
	value, faults := spellOption(value, q.options)
	if text, _ := value.(string); faults == nil && !slices.Contains(q.options.Values, text) {
		faults = []fault{{code: CodeNotAnOption, got: value, known: q.options.Values}}
	}
	return value, faults
}

// spellOption finds the option that a string, number or boolean names.
func spellOption(value any, options *match.Matcher) (any, []fault) {
	var name string
	switch given := value.(type) {
	case string:
		if options.Has(given) {
			return value, nil
		}
		name = given
	case json.Number:
		name = string(given)
	case bool:
		name = strconv.FormatBool(given)
	default:
		return value, nil
	}
	at, rivals := options.Find(name)
	if truth, ok := spellTruth(strings.TrimSpace(name)); ok && at < 0 && rivals == nil {
		at, rivals = options.Find(map[bool]string{true: "Yes", false: "No"}[truth])
	}
	switch {
	case at >= 0:
		return options.Values[at], nil
	case rivals != nil:
		return name, []fault{{code: CodeAmbiguous, got: value, known: rivals}}
	}
	return name, nil
}

// spellPick reads one option, or the person's own words in its place.
func (q *question) spellPick(answer any) (any, []fault) {
	value, faults := spellOption(answer, q.options)
	if faults != nil {
		return value, faults
	}
	if text, ok := value.(string); ok {
		if q.AllowEdit && text == schema.EditKey {
			return value, []fault{{code: CodeBlank, rule: `an edit needs its new wording, as {"edit": "…"}`}}
		}
		if at, _ := q.options.Find(text); at >= 0 || !q.AllowOther && !q.AllowEdit {
			return value, nil
		}
		value, faults = unwrap[schema.Object](text, maxAnswerEntries)
		if faults != nil {
			return value, faults
		}
	}
	own, ok := value.(schema.Object)
	if !ok || len(own) != 1 {
		return value, nil
	}
	key, wording := match.Fold(own[0].Key), spellText(own[0].Value)
	if key == schema.OtherKey && !q.AllowOther {
		rule := "this question takes only its options, but the person wrote " + show(wording)
		return value, []fault{{code: CodeNotAnOption, rule: rule}}
	}
	if isEmpty(wording) {
		wording = ""
	}
	return schema.Object{{Key: key, Value: wording}}, nil
}

func (q *question) checkPick(value any) []fault {
	name, isName := value.(string)
	switch {
	case !isName:
		_, isObject := value.(schema.Object)
		return check(value, follow(q.rules.pick(), isObject))
	case q.options.Has(name):
		return nil
	}
	return []fault{{code: CodeNotAnOption, got: value, known: q.options.Values}}
}

func optionMatcher(options []schema.Option) *match.Matcher {
	values, labels := make([]string, len(options)), make([]string, len(options))
	for i, option := range options {
		values[i], labels[i] = option.Value, option.Label
	}
	return match.New(values, labels)
}
