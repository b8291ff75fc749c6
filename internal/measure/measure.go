// Package measure has what a number's unit and its step mean for what a person types. The validator
// goes by it, and so do the rules that are compiled for web/src/form/rules/measure.ts.
package measure

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// Affixes returns what may be typed before a number, and what after it. Either is the unit, or "".
// Letter case counts, since mW is not MW. A unit that begins as a number does could not be told from one.
func Affixes(unit string) (before, after string) {
	first, _ := utf8.DecodeRuneInString(unit)
	last, _ := utf8.DecodeLastRuneInString(unit)
	if unicode.IsDigit(first) || first == '.' || first == ',' {
		return "", ""
	}
	if unicode.Is(unicode.Sc, last) {
		return unit, unit
	}
	return "", unit
}

// Bare takes the unit off a typed number. Any other text stays as it is.
func Bare(typed, unit string) string {
	before, after := Affixes(unit)
	trimmed := strings.TrimSpace(typed)
	bare := strings.TrimSuffix(trimmed, after)
	if bare == trimmed {
		bare = strings.TrimPrefix(trimmed, before)
	}
	if bare == "" || bare == trimmed {
		return typed
	}
	return bare
}

// Shown gives a typed number with its unit, once.
func Shown(typed, unit string) string {
	if unit == "" || Bare(typed, unit) != typed {
		return typed
	}
	return typed + " " + unit
}

// StepHint is for a number that lies between two of q's steps.
func StepHint(q *schema.Question) string {
	lang := words.In(q.Lang)
	step := lang.Number(string(q.Step))
	if q.StepFrom == "" {
		return lang.Say("hint.step", "step", step)
	}
	return lang.Say("hint.step.from", "step", step, "low", lang.Number(string(q.StepFrom)))
}
