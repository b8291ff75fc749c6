package validator

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"

	"github.com/askform/askform/schema"
)

// ownSchema is a JSON Schema that a form's author wrote.
type ownSchema struct {
	root *jsonschema.Schema
	// patternSizes has the instructions of each pattern, by its text.
	patternSizes map[string]int
}

// maxSchemaParts is for all of a form's schemas together. Compiling grows faster than their number.
const maxSchemaParts = 1000

func (f *Form) compileOwn(q *question) []fault {
	refuse := func(code Code, rule string) []fault {
		return []fault{{code: code, path: []string{"schema"}, rule: rule}}
	}
	if q.Schema == nil { // That has been reported.
		return nil
	}
	f.schemaParts += schemaParts(q.Schema)
	if f.schemaParts > maxSchemaParts {
		return refuse(CodeTooLarge, fmt.Sprintf("takes the form's schemas past %d parts", maxSchemaParts))
	}
	if hasPasswordFormat(q.Schema) {
		return refuse(CodeConflict, asksSecret)
	}
	own := &ownSchema{patternSizes: map[string]int{}}
	var badPattern []fault
	compiler := newCompiler(foreignURL, q.Schema)
	compiler.DefaultDraft(jsonschema.Draft2020)
	compiler.UseRegexpEngine(func(pattern string) (jsonschema.Regexp, error) {
		if own.root != nil { // The format "regex" would compile an answer, at any cost.
			return notBlank{}, nil
		}
		if _, known := own.patternSizes[pattern]; !known {
			size, faults := f.checkPattern(&schema.Question{Pattern: pattern})
			if faults != nil {
				badPattern = refuse(faults[0].code, "the pattern "+show(pattern)+": "+faults[0].rule)
				return nil, errors.New("bad pattern")
			}
			own.patternSizes[pattern] = size
		}
		return compilePattern(pattern)
	})
	root, err := compiler.Compile(foreignURL)
	if badPattern != nil {
		return badPattern
	} else if err != nil {
		return refuse(CodeConflict, whyNotCompiled(err, q.Schema))
	}
	if rule := unfit(root, map[*jsonschema.Schema]bool{}); rule != "" {
		return refuse(CodeConflict, rule)
	}
	own.root = root
	if own.steps(nil) > maxSteps {
		return refuse(CodeTooLarge, "its references lead in a circle, or to more checks than can be made")
	}
	q.own = own
	return nil
}

// schemaParts counts whatever could be a schema.
func schemaParts(value any) (n int) {
	switch value := value.(type) {
	case bool:
		n = 1
	case []any:
		for _, entry := range value {
			n += schemaParts(entry)
		}
	case schema.Object:
		n = 1
		for _, m := range value {
			n += schemaParts(m.Value)
		}
	}
	return n
}

const (
	leadsOutside = "refers to something outside itself, which is never followed"
	asksSecret   = `asks for a secret, which a form would show and store: use the type "secret"`
)

// hasPasswordFormat looks in the text, since the library drops a format that it does not know.
func hasPasswordFormat(rules schema.Object) bool {
	return strings.Contains(schema.FormatJSON(rules), `"format":"password"`)
}

func whyNotCompiled(err error, rules schema.Object) string {
	if _, ok := errors.AsType[*jsonschema.LoadURLError](err); ok {
		return leadsOutside
	}
	if invalid, ok := errors.AsType[*jsonschema.SchemaValidationError](err); ok {
		if failure, ok := errors.AsType[*jsonschema.ValidationError](invalid.Err); ok {
			f := inOrder(ownFaults(nil, failure, rules), rules)[0]
			problem := place(f.path) + ": " + (&wording{stage: StageDefinition}).message(f)
			return "is not a JSON Schema of draft 2020-12, or of the one that its $schema names: " + problem
		}
	}
	return "is not a JSON Schema: " + printable(strings.ReplaceAll(err.Error(), foreignURL, ""))
}

// unfit says why a schema, or one that it leads to, cannot be asked with. The library
// has the metaschemas built in, so it would follow a reference to one.
func unfit(s *jsonschema.Schema, seen map[*jsonschema.Schema]bool) string {
	switch {
	case s == nil, seen[s]:
		return ""
	case !strings.HasPrefix(s.Location, foreignURL+"#"):
		return leadsOutside
	case s.DynamicRef != nil, s.RecursiveRef != nil:
		return "has a dynamic reference, whose cost cannot be told: use $ref"
	case s.WriteOnly:
		return asksSecret
	}
	seen[s] = true
	next := slices.Concat(onSameValue(s), onEveryMember(s), onEveryEntry(s), leading(s),
		[]*jsonschema.Schema{s.PropertyNames},
		slices.Collect(maps.Values(s.Properties)), slices.Collect(maps.Values(s.PatternProperties)))
	slices.SortFunc(next, func(a, b *jsonschema.Schema) int { return strings.Compare(locationOf(a), locationOf(b)) })
	for _, inner := range next {
		if rule := unfit(inner, seen); rule != "" {
			return rule
		}
	}
	return ""
}

func locationOf(s *jsonschema.Schema) string {
	if s == nil {
		return ""
	}
	return s.Location
}

func (own *ownSchema) check(value any) []fault {
	failure, _ := errors.AsType[*jsonschema.ValidationError](own.root.Validate(plain(value)))
	if failure == nil {
		return nil
	}
	return inOrder(ownFaults(nil, failure, value), value)
}

// ownFaults is [appendFailure] for a schema that may use any keyword.
func ownFaults(faults []fault, failure *jsonschema.ValidationError, root any) []fault {
	path := failure.InstanceLocation
	f := leafFault(failure.ErrorKind)
	switch k := failure.ErrorKind.(type) {
	case *kind.Schema, *kind.Group, *kind.Reference, *kind.AllOf:
		for _, cause := range failure.Causes {
			faults = ownFaults(faults, cause, root)
		}
		return faults
	case *kind.AnyOf, *kind.OneOf:
		if len(failure.Causes) > 0 {
			return ownFaults(faults, nearestBranch(failure), root)
		}
	case *kind.Required:
		for _, key := range k.Missing {
			faults = gather(faults, fault{code: CodeRequired, path: join(path, key)})
		}
		return faults
	case *kind.AdditionalProperties:
		for _, key := range k.Properties {
			faults = gather(faults, fault{code: CodeUnknownKey, path: join(path, key), got: key})
		}
		return faults
	case *kind.UniqueItems:
		f.code, path = CodeRepeated, join(path, strconv.Itoa(k.Duplicates[1]))
	case *kind.Const:
		f = fault{code: CodeNotAnOption, known: listedNames([]any{k.Want})}
	case *kind.Enum:
		f.known = listedNames(k.Want)
	case *kind.Type:
		f.want = k.Want[len(k.Want)-1] // Null comes first.
	case *kind.Format:
		f.want = k.Want
		if formatNames[k.Want] == "" {
			f.rule = "is not in the format " + printable(k.Want)
		}
	case *kind.Not, *kind.FalseSchema:
		f = fault{code: CodeConflict, rule: "is not allowed by the schema"}
	}
	if keywords := failure.ErrorKind.KeywordPath(); f.code == CodeConflict && f.rule == "" && len(keywords) > 0 {
		f.rule = "does not meet the schema's " + show(keywords[0])
	}
	f.path = path
	if f.got == nil {
		f.got = valueAt(root, path)
	}
	return gather(faults, f)
}

// nearestBranch picks the alternative that the value was most likely meant for: one whose
// type it has, and whose constants, such as a "kind", it matches.
func nearestBranch(failure *jsonschema.ValidationError) *jsonschema.ValidationError {
	var distance func(*jsonschema.ValidationError) int
	distance = func(e *jsonschema.ValidationError) (total int) {
		switch e.ErrorKind.(type) {
		case *kind.Type:
			if len(e.InstanceLocation) == len(failure.InstanceLocation) {
				return 10_000
			}
		case *kind.Const:
			return 100
		}
		for _, cause := range e.Causes {
			total += distance(cause)
		}
		return max(total, 1)
	}
	nearest, least := failure.Causes[0], distance(failure.Causes[0])
	for _, branch := range failure.Causes[1:] {
		if d := distance(branch); d < least {
			nearest, least = branch, d
		}
	}
	return nearest
}

// listedNames leaves out lists and objects, which are no longer in their author's order.
func listedNames(values []any) (names []string) {
	for _, value := range values {
		switch value := value.(type) {
		case string:
			names = append(names, value)
		case []any, map[string]any:
		default:
			names = append(names, schema.FormatJSON(value))
		}
	}
	return names
}
