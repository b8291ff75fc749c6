package surface_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/askform/askform/schema"
)

var (
	awkwardLabels = []string{
		"Redis", "Postgres", "Red, green", "Red", "green", "green, blue", "blue", `27" monitor`, `"Quoted"`, `Say "hi", then go`,
		"1", "2", "3", "17", "2, 3", "1.", "2. Redis", "v1.2", "go", "y", "n", "none", "all", "skip", "decline",
		"None of these", "Other", "other: this", "Note: none", "1: first", "Größe", "東京", "a;b", "A and B", "x > y",
		"*bold*", "<b>tag</b>", "`code`", `back\slash`, "[No preference]", "Fast (Recommended)", "[1]", "{}", "true",
	}
	awkwardTexts = []string{
		"Ana", "hello, world", `say "no"`, "42", "y", "skip", "12:30", "first line\nsecond line", "a\n\nb", "- item\n- item",
		"naïve ☃", "x = 1", "Redis, but managed", "see 9: later", "list:\n1. one\n2. two", "a\n2: b", "note: this", "`ls`",
	}
	ownWords = []string{"something else", "files, for now", `the "old" one`, "7 of them", "managed: yes"}
	wordings = []string{"Which one?", "Which one?", "which one?", `Pick "one", or 2?`, "What now?", "Size (1 of 2)", "Why: because"}
	shapes   = []string{
		"text_input", "textarea", "number", "date", "boolean", "single_select", "multi_select", "multi_select", "decision",
		"pushback", "confirm", "ranking", "triage", "assumption_review",
	}
)

// drawer makes forms, each with a valid set of answers.
type drawer struct{ *rand.Rand }

func (d drawer) chance(in int) bool     { return d.IntN(in) == 0 }
func (d drawer) one(of []string) string { return of[d.IntN(len(of))] }

func (d drawer) some(of []string, least, most int) []string {
	picked := make([]string, least+d.IntN(most-least+1))
	for i, at := range d.Perm(len(of))[:len(picked)] {
		picked[i] = of[at]
	}
	return picked
}

func (d drawer) form() (definition, answers map[string]any) {
	var fields []any
	answers = map[string]any{}
	for i := range 1 + d.IntN(5) {
		id := string(rune('a'+i)) + d.one([]string{"", "_rather_long_name", " Größe", "-x"})
		field := map[string]any{"id": id, "type": d.one(shapes), "text": d.one(wordings)}
		answer := d.question(field)
		if d.chance(5) && field["type"] != "confirm" {
			if field["required"] = false; d.chance(2) {
				answer = nil
			}
		}
		if i > 0 {
			if source := fields[d.IntN(i)].(map[string]any); source["type"] == "boolean" {
				field["show_if"] = map[string]any{"field": source["id"], "in": []string{"Yes"}}
				if answers[source["id"].(string)] != "Yes" {
					answer = nil
				}
			}
		}
		if fields = append(fields, field); answer != nil {
			answers[id] = answer
		}
	}
	return map[string]any{"title": "Drawn", "fields": fields}, answers
}

func (d drawer) question(field map[string]any) (answer any) {
	switch kind := field["type"]; kind {
	case "text_input", "textarea":
		return d.one(awkwardTexts)
	case "number":
		return json.Number(d.one([]string{"0", "2", "-3", "2.5", "1250", "12345678901234567890"}))
	case "date":
		return fmt.Sprintf("2027-%02d-%02d", 1+d.IntN(12), 1+d.IntN(28))
	case "boolean":
		return d.one([]string{"Yes", "Yes", "No"})
	case "confirm":
		field["consequences"] = []any{map[string]any{"label": d.one(awkwardLabels)}}
		return d.one([]string{"Approve", "Abort"})
	case "ranking":
		values := d.options(field, 2, 14)
		order := d.some(values, 2, len(values))
		if field["top_n"] = len(order); d.chance(2) {
			field["suggested"] = d.some(values, len(order), len(order))
		}
		return order
	case "triage":
		dispositions := d.some(awkwardLabels, 2, 6)
		field["dispositions"] = dispositions
		return d.rulings(field, "triage_items", func() any { return d.one(dispositions) })
	case "assumption_review":
		return d.rulings(field, "assumptions", func() any {
			return []any{"accept", "reject", map[string]any{schema.EditKey: d.one(ownWords)}}[d.IntN(3)]
		})
	}
	return d.choice(field)
}

func (d drawer) choice(field map[string]any) any {
	values := d.options(field, 1, 14)
	if field["type"] == "decision" || field["type"] == "pushback" {
		field["recommended"] = d.one(values)
	}
	var picks []any
	chosen := d.some(values, 1, len(values))
	for _, value := range values { // Tick boxes keep no order but the form's.
		if slices.Contains(chosen, value) {
			picks = append(picks, value)
		}
	}
	if d.chance(3) {
		if field["allow_other"] = true; d.chance(2) {
			picks = append(picks, map[string]any{schema.OtherKey: d.one(ownWords)})
		}
	}
	if field["type"] == "multi_select" {
		return picks
	}
	return picks[len(picks)-1]
}

func (d drawer) options(field map[string]any, least, most int) []string {
	if !d.chance(4) {
		most = 4
	}
	values := d.some(awkwardLabels, least, most)
	var options []any
	withValues := d.chance(4)
	for i, label := range slices.Clone(values) {
		if !withValues {
			options = append(options, label)
			continue
		}
		values[i] = "value" + strconv.Itoa(i)
		options = append(options, map[string]any{"label": label, "value": values[i], "description": d.one(awkwardTexts)})
	}
	field["options"] = options
	return values
}

func (d drawer) rulings(field map[string]any, key string, ruling func() any) any {
	var items []any
	rulings := map[string]any{}
	for i, label := range d.some(awkwardLabels, 1, 4) {
		item, itemKey := map[string]any{"label": label}, label
		if d.chance(2) {
			itemKey = "item" + strconv.Itoa(i)
			item["id"] = itemKey
		}
		items, rulings[itemKey] = append(items, item), ruling()
	}
	field[key] = items
	return rulings
}
