package session

import (
	"strconv"

	"github.com/askform/askform/internal/jsregexp"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func init() {
	shapes[schema.ShapeText] = shape{
		start: func(q *schema.Question) Entry {
			text, _ := q.Default.(string)
			return Entry{Text: text}
		},
		answer: func(q *schema.Question, entry Entry) any {
			if q.Kind == "date" {
				return dateAnswer(q, entry)
			}
			return entry.Text
		},
		hints: func(q *schema.Question, problems []validator.Problem) []string {
			if problems[0].Code == validator.CodeSyntax { // See dateAnswer.
				return []string{words.In(q.Lang).Misformatted("date")}
			}
			return firstHint(q, problems)
		},
		rules: textRules,
	}
}

func textRules(q *schema.Question) schema.Object {
	if q.Format == "date" {
		return dateRules(q)
	}
	lang := words.In(q.Lang)
	rules := requiring(q, lang.Say("hint.answer"))
	var patterns []any
	if q.MaxMatched > 0 { // First, since the validator looks no further.
		patterns = append(patterns, patternRule(jsregexp.AtMost(q.MaxMatched), lang.Unmatchable(q.MaxMatched, q.MaxLength)))
	}
	if q.Format != "" {
		patterns = append(patterns, patternRule(formats[q.Format], lang.Misformatted(q.Format)))
	}
	if q.Pattern != "" {
		patterns = append(patterns, patternRule(jsregexp.Translate(q.Pattern), lang.Mismatch(q.Pattern, q.HelpText)))
	}
	if patterns != nil {
		rules.Set("patterns", patterns)
	}
	if q.MaxLength > 0 {
		rules.Set("most", []any{q.MaxLength, lang.Say("hint.too_long", "n", strconv.Itoa(q.MaxLength))})
	}
	if q.MinLength > 0 {
		rules.Set("least", []any{q.MinLength, lang.Say("hint.too_short", "n", strconv.Itoa(q.MinLength))})
	}
	return rules
}

func patternRule(pattern jsregexp.Pattern, hint string) schema.Object {
	rule := schema.Object{{Key: "source", Value: pattern.Source}, {Key: "hint", Value: hint}}
	if pattern.Unless != "" {
		rule.Set("unless", pattern.Unless)
	}
	return rule
}

const (
	// A scheme, before something more that has no space in it.
	scheme = `^[a-zA-Z][a-zA-Z\d+.-]*:(?!//$)(?=[^\s\x85]+$)`
	day    = `(\d{4}-((?!02-29|02-30|(0[2469]|11)-31)(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01]))|` +
		`(\d\d(?!00)([02468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)`
	hourAndMinute = `([01]\d|2[0-3]):[0-5]\d`
)

// formats carry each format for the texts that people write. Unless leaves the
// corners of their standards to the validator.
var formats = map[string]jsregexp.Pattern{
	"email": {
		Source: `^(?!.{255}|[^@]{65}|\.|.*\.[.@])[\w.!#-'*+/=?^\x60{-~-]+@((?!-)[a-zA-Z\d-]{1,63}(?<!-)(\.|$))+$`,
		Unless: `^"|\]$`, // A quoted name, or an IP address.
	},
	"uri": {
		Source: scheme,
		Unless: scheme + `(?!//[\w.-]+(:\d+)?([/?#]([^\0- %\x7f]|%[\da-fA-F]{2})*)?$)`, // All but a host and a plain path.
	},
	"date-time": {
		Source: `^` + day + `[tT]` + hourAndMinute + `:[0-5]\d(\.\d+)?([zZ]|[+-]` + hourAndMinute + `)$`,
		Unless: `^.{10}[tT](.{6}60|.*[+-]\d(?!\d))`, // A leap second, or a sign where the library forgives one.
	},
}
