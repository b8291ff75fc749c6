package validator

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"

	"github.com/askform/askform/schema"
)

// Nothing is fetched from either. The library checks each schema against its
// metaschema, which is half the work of compiling, unless it lies under its own host.
// The schemas of package schema have tests for that. The library does not promise
// the exception, so a test holds it to that too.
const (
	rulesURL   = "https://json-schema.org/askform"
	foreignURL = "askform:///rules"
)

// noLoader refuses every reference; the library's own would read files.
type noLoader struct{}

func (noLoader) Load(url string) (any, error) {
	return nil, fmt.Errorf("references are not followed: %s", url)
}

// notBlank is the pattern \S, which most texts are held to.
type notBlank struct{}

func (notBlank) String() string               { return `\S` }
func (notBlank) MatchString(text string) bool { return strings.TrimLeft(text, "\t\n\f\r ") != "" }

func compilePattern(pattern string) (jsonschema.Regexp, error) {
	if pattern == (notBlank{}).String() {
		return notBlank{}, nil
	}
	return compileProgram(pattern)
}

func newCompiler(url string, rules schema.Object) *jsonschema.Compiler {
	c := jsonschema.NewCompiler()
	c.UseLoader(noLoader{})
	c.AssertFormat()
	c.UseRegexpEngine(compilePattern)
	c.DefaultDraft(jsonschema.Draft7)
	if err := c.AddResource(url, plain(rules)); err != nil {
		panic(err)
	}
	return c
}

// compileRules takes a schema that package schema built from a checked
// question, so a failure is a bug here and not bad input.
func compileRules(rules schema.Object) *jsonschema.Schema {
	return newCompiler(rulesURL, rules).MustCompile(rulesURL)
}

// CheckSchema holds a value against a JSON Schema that is not a form's, such as that
// of an imported request. References are not followed. If the value fails, the
// error is an [*Error].
func CheckSchema(rules schema.Object, value any) error {
	if faults := inspect([]any{rules, value}, maxAnswerEntries); faults != nil {
		return &Error{invalid(StageAnswers, faults)}
	}
	compiled, err := newCompiler(foreignURL, rules).Compile(foreignURL)
	if err != nil {
		return err
	}
	faults := check(value, compiled)
	for i, f := range faults {
		if len(f.path) > 0 {
			faults[i].field, faults[i].path = f.path[0], nil
		}
	}
	if faults != nil {
		return &Error{invalid(StageAnswers, faults)}
	}
	return nil
}

// plain converts a value to the maps that the library wants.
func plain(value any) any {
	switch entries := value.(type) {
	case schema.Object:
		object := make(map[string]any, len(entries))
		for _, m := range slices.Backward(entries) {
			object[m.Key] = plain(m.Value)
		}
		return object
	case []any:
		if !slices.ContainsFunc(entries, isNested) {
			return value
		}
		list := make([]any, len(entries))
		for i, entry := range entries {
			list[i] = plain(entry)
		}
		return list
	}
	return value
}

func isNested(value any) bool {
	switch value.(type) {
	case schema.Object, []any:
		return true
	}
	return false
}

// check validates a value. The faults' paths start at value, and they come in its order.
func check(value any, rules *jsonschema.Schema) []fault {
	err := rules.Validate(plain(value))
	if err == nil {
		return nil
	}
	failure, _ := errors.AsType[*jsonschema.ValidationError](err)
	return inOrder(appendFailure(nil, failure, rules, value), value)
}

func appendFailure(faults []fault, failure *jsonschema.ValidationError, rules *jsonschema.Schema, root any) []fault {
	path := failure.InstanceLocation
	switch k := failure.ErrorKind.(type) {
	case *kind.Schema, *kind.Group, *kind.Reference, *kind.AllOf:
		for _, cause := range failure.Causes {
			faults = appendFailure(faults, cause, rules, root)
		}
		return faults
	case *kind.AnyOf:
		return appendFailure(faults, meantBranch(failure), rules, root)
	case *kind.Required:
		for _, key := range k.Missing {
			faults = append(faults, fault{code: CodeRequired, path: join(path, key)})
		}
		return faults
	case *kind.AdditionalProperties:
		known := keysAt(rules, path)
		for _, key := range k.Properties {
			faults = append(faults, fault{code: CodeUnknownKey, path: join(path, key), got: key, known: known})
		}
		return faults
	case *kind.UniqueItems:
		path = join(path, strconv.Itoa(k.Duplicates[1]))
		return append(faults, fault{code: CodeRepeated, path: path, got: valueAt(root, path)})
	case *kind.PropertyNames: // Used at the top level only.
		return append(faults, fault{code: CodeUnknownKey, path: []string{k.Property}, got: k.Property})
	}
	f := leafFault(failure.ErrorKind)
	f.path = path
	if f.got == nil {
		f.got = valueAt(root, path)
	}
	return append(faults, f)
}

// meantBranch picks the alternative whose type the value has, else the first.
func meantBranch(failure *jsonschema.ValidationError) *jsonschema.ValidationError {
	for _, branch := range failure.Causes {
		leaf := branch
		for len(leaf.Causes) == 1 {
			leaf = leaf.Causes[0]
		}
		_, wrongType := leaf.ErrorKind.(*kind.Type)
		if !wrongType || len(leaf.InstanceLocation) > len(failure.InstanceLocation) {
			return branch
		}
	}
	return failure.Causes[0]
}

func leafFault(failure jsonschema.ErrorKind) fault {
	counts := func(code Code, got, want int) fault {
		return fault{code: code, got: json.Number(strconv.Itoa(got)), want: strconv.Itoa(want)}
	}
	switch k := failure.(type) {
	case *kind.Type:
		return fault{code: CodeWrongType, want: k.Want[0]}
	case *kind.Enum:
		return fault{code: CodeNotAnOption, known: enumNames(k.Want)}
	case *kind.Format, *kind.Not: // "not" only ever tightens a format.
		return fault{code: CodeFormat}
	case *kind.Pattern:
		if k.Want == (notBlank{}).String() {
			return fault{code: CodeBlank}
		}
		return fault{code: CodePattern, want: k.Want}
	case *kind.MinLength:
		return counts(CodeTooShort, k.Got, k.Want)
	case *kind.MaxLength:
		return counts(CodeTooLong, k.Got, k.Want)
	case *kind.MinItems:
		return counts(CodeTooFew, k.Got, k.Want)
	case *kind.MinProperties:
		return counts(CodeTooFew, k.Got, k.Want)
	case *kind.MaxItems:
		return counts(CodeTooMany, k.Got, k.Want)
	case *kind.Minimum:
		return fault{code: CodeBelowMinimum, want: decimal(k.Want)}
	case *kind.Maximum:
		return fault{code: CodeAboveMaximum, want: decimal(k.Want)}
	case *kind.ExclusiveMinimum:
		return fault{code: CodeBelowMinimum, rule: "must be more than " + decimal(k.Want)}
	case *kind.ExclusiveMaximum:
		return fault{code: CodeAboveMaximum, rule: "must be less than " + decimal(k.Want)}
	}
	return fault{code: CodeConflict}
}

func decimal(r *big.Rat) string {
	places, _ := r.FloatPrec()
	return r.FloatString(places)
}

func enumNames(values []any) []string {
	names := make([]string, len(values))
	for i := range names {
		names[i], _ = values[i].(string)
	}
	return names
}
