package fromschema

import (
	"encoding/json"
	"errors"
	"math/big"
	"slices"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Value returns the answer in the schema's own terms, and whether to send it.
// Own words are no part of it.
func (p *Property) Value(verdict validator.Result) (value any, send bool) {
	if answer := verdict.Responses.Get(p.ID); answer != nil && p.IsNested() {
		return answer, true
	}
	switch answer := verdict.Responses.Get(p.ID).(type) {
	case nil:
		return p.leftEmpty()
	case json.Number:
		if r, ok := new(big.Rat).SetString(string(answer)); ok && p.node.kind() == "integer" {
			return json.Number(r.Num().String()), true
		}
		return answer, true
	case string:
		switch {
		case p.IsChoice():
			return p.values[answer], true
		case p.node.kind() == "boolean":
			return answer == "Yes", true
		}
		return answer, true
	case []any:
		var list []any
		for _, pick := range answer {
			if name, ok := pick.(string); ok {
				list = append(list, p.values[name])
			}
		}
		return list, list != nil
	}
	return nil, false
}

func (p *Property) leftEmpty() (value any, send bool) {
	switch {
	case p.node.nullable():
		// Were it left out, the default that the person cleared would come back.
		return nil, p.Required || p.node.keys.Has("default")
	case p.Required && !p.NeedsAnswer():
		return p.empty(), true
	}
	return nil, false
}

// rules returns the JSON Schema for a value that is not null. That it is among
// the options has been settled by the form.
func (p *Property) rules() schema.Object {
	rules := slices.DeleteFunc(slices.Clone(p.node.keys), func(m schema.Member) bool {
		isRule := m.Key == "type" || isLimit(m) || slices.Contains(listLimits, m.Key)
		return !isRule && (m.Key != "format" || !p.hasCheckedFormat())
	})
	if p.format() == "int32" { // Java would fail to read a larger one.
		rules.Set("allOf", []any{schema.Object{
			{Key: "minimum", Value: json.Number("-2147483648")},
			{Key: "maximum", Value: json.Number("2147483647")},
		}})
	}
	return rules
}

// Check holds the answers to the properties' own rules, some of which a form cannot
// state. If one fails, the error is a [*validator.Error] that keeps the others.
func Check(properties []*Property, verdict validator.Result) error {
	return check(properties, verdict, true)
}

// CheckRules reports a keyword whose value JSON Schema does not allow.
func CheckRules(properties []*Property) error {
	err := check(properties, validator.Result{}, false)
	if bad, ok := errors.AsType[*validator.Error](err); ok {
		return errors.New(bad.Result.Problems[0]) // Not a verdict: nobody has replied.
	}
	return err
}

func check(properties []*Property, verdict validator.Result, answered bool) error {
	rules, values, needed := schema.Object{}, schema.Object{}, []any{}
	for _, p := range properties {
		rules = append(rules, schema.Member{Key: p.ID, Value: p.rules()})
		if value, send := p.Value(verdict); answered && send && value != nil {
			values = append(values, schema.Member{Key: p.ID, Value: value})
		}
		if answered && p.NeedsAnswer() {
			needed = append(needed, p.ID)
		}
	}
	all := schema.Object{{Key: "properties", Value: rules}, {Key: "required", Value: needed}}
	err := validator.CheckSchema(all, values)
	if bad, ok := errors.AsType[*validator.Error](err); ok {
		return Refuse(bad.Result, verdict)
	}
	return err
}

// Refuse returns the error for a verdict whose answers cannot be sent. It adds to the
// refusal all that the person gave: under Rejected if it is at fault, else under Accepted.
func Refuse(refusal, verdict validator.Result) error {
	refusal.Accepted, refusal.Rejected = slices.Clone(verdict.Accepted), slices.Clone(verdict.Rejected)
	refusal.Note = verdict.Note
	for _, problem := range refusal.Errors {
		if problem.Field != "" {
			refusal.Rejected.Set(problem.Field, "")
		}
	}
	for _, m := range verdict.Responses {
		text, isText := m.Value.(string)
		switch {
		case slices.Contains(verdict.Defaulted, m.Key):
		case !refusal.Rejected.Has(m.Key):
			refusal.Accepted = append(refusal.Accepted, m)
		case isText:
			refusal.Rejected.Set(m.Key, text)
		default:
			refusal.Rejected.Set(m.Key, schema.FormatJSON(m.Value))
		}
	}
	if refusal.Accepted == nil {
		refusal.Accepted = schema.Object{}
	}
	return &validator.Error{Result: refusal}
}
