package validator

import (
	"github.com/santhosh-tekuri/jsonschema/v6"
	"slices"

	"github.com/askform/askform/schema"
)

// References let a small schema stand for any amount of work, and the library cannot be
// stopped once it has begun. So the work is counted first, as if every branch were taken,
// in the steps that pattern.go counts.

const (
	// perSubschema allows a reply some 80,000 checks of a value against a subschema.
	perSubschema = 1000
	// perCompared is for each value that is compared, hashed or counted through.
	perCompared = 10
	// deepestSubschema keeps the library within a browser's stack.
	deepestSubschema = 128
)

// steps is the most that checking a value can take. It stops counting once past maxSteps.
func (own *ownSchema) steps(value any) int64 {
	c := stepCounter{own: own}
	c.visit(own.root, value, 0)
	return c.total
}

type stepCounter struct {
	own   *ownSchema
	total int64
}

func (c *stepCounter) visit(s *jsonschema.Schema, value any, depth int) {
	if s == nil || c.total > maxSteps {
		return
	}
	c.total += perSubschema + perCompared*int64(len(s.Required)+len(s.Dependencies)+len(s.DependentRequired))
	if depth > deepestSubschema {
		c.total += maxSteps
	}
	for _, names := range s.DependentRequired {
		c.total += perCompared * int64(len(names))
	}
	for _, dependency := range s.Dependencies {
		names, _ := dependency.([]string)
		c.total += perCompared * int64(len(names))
	}
	if s.Enum != nil {
		c.total += int64(len(s.Enum.Values)) * comparing(value)
	}
	if s.Const != nil || s.UniqueItems {
		const pairwise = 20 // The library compares so many entries with each other, and hashes more.
		c.total += pairwise * comparing(value)
	}
	c.visitAll(onSameValue(s), value, depth)
	c.visitParts(s, value, depth)
}

func (c *stepCounter) visitAll(all []*jsonschema.Schema, value any, depth int) {
	for _, s := range all {
		c.visit(s, value, depth+1)
	}
}

func (c *stepCounter) visitParts(s *jsonschema.Schema, value any, depth int) {
	switch value := value.(type) {
	case string:
		c.total += int64(len(value))
		c.match(s.Pattern, value)
	case []any:
		first, every := leading(s), onEveryEntry(s)
		for i, entry := range value {
			c.total += perCompared
			if i < len(first) {
				c.visit(first[i], entry, depth+1)
			}
			c.visitAll(every, entry, depth)
		}
	case schema.Object:
		every := onEveryMember(s)
		for _, m := range value {
			c.total += perCompared
			if c.total > maxSteps {
				return
			}
			c.visit(s.PropertyNames, m.Key, depth+1)
			c.visit(s.Properties[m.Key], m.Value, depth+1)
			c.visitAll(every, m.Value, depth)
			for pattern, inner := range s.PatternProperties {
				c.match(pattern, m.Key)
				c.visit(inner, m.Value, depth+1)
			}
		}
	}
}

func (c *stepCounter) match(pattern jsonschema.Regexp, text string) {
	if pattern != nil {
		c.total += int64(c.own.patternSizes[pattern.String()]) * int64(len(text))
	}
}

// comparing is the cost of comparing a value with another. The library parses both numbers each time.
func comparing(value any) int64 {
	total := int64(perCompared)
	switch value := value.(type) {
	case string:
		total += int64(len(value)) / 64
	case []any:
		for _, entry := range value {
			total += comparing(entry)
		}
	case schema.Object:
		for _, m := range value {
			total += comparing(m.Key) + comparing(m.Value)
		}
	default:
		total *= 20
	}
	return total
}

// The next four list the subschemas that s applies. Any of them may be nil.

func onSameValue(s *jsonschema.Schema) []*jsonschema.Schema {
	all := slices.Concat([]*jsonschema.Schema{s.Ref, s.Not, s.If, s.Then, s.Else}, s.AllOf, s.AnyOf, s.OneOf)
	for _, inner := range s.DependentSchemas {
		all = append(all, inner)
	}
	for _, dependency := range s.Dependencies {
		all = append(all, asSchema(dependency))
	}
	return all
}

func onEveryMember(s *jsonschema.Schema) []*jsonschema.Schema {
	return []*jsonschema.Schema{asSchema(s.AdditionalProperties), s.UnevaluatedProperties}
}

func onEveryEntry(s *jsonschema.Schema) []*jsonschema.Schema {
	return []*jsonschema.Schema{
		asSchema(s.Items), asSchema(s.AdditionalItems), s.Items2020, s.Contains, s.UnevaluatedItems,
	}
}

// leading has one for each of a list's first entries.
func leading(s *jsonschema.Schema) []*jsonschema.Schema {
	if older, ok := s.Items.([]*jsonschema.Schema); ok {
		return older
	}
	return s.PrefixItems
}

func asSchema(value any) *jsonschema.Schema {
	s, _ := value.(*jsonschema.Schema)
	return s
}
