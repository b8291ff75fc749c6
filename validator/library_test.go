package validator

import (
	"errors"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"

	"github.com/askform/askform/schema"
)

// These tests hold jsonschema to two things that it does and does not promise.

func TestTheLibrarySkipsTheMetaschemaUnderItsOwnHost(t *testing.T) {
	untidy := schema.Object{{Key: "title", Value: true}} // Only the metaschema minds.
	if _, err := newCompiler(foreignURL, untidy).Compile(foreignURL); err == nil {
		t.Error("a foreign schema is no longer held to the metaschema")
	}
	if _, err := newCompiler(rulesURL, untidy).Compile(rulesURL); err != nil {
		t.Errorf("rulesURL saves nothing any more, so use foreignURL: %v", err)
	}
}

func TestTheLibraryHeedsWhatDirectChanges(t *testing.T) {
	const text = `{"$ref": "#/definitions/text"}`
	for rules, bad := range map[string]string{
		`"properties": {"a": ` + text + `}`: `{"a": true}`,
		`"additionalProperties": ` + text:   `{"a": true}`,
		`"propertyNames": ` + text:          `{"long": ""}`,
		`"items": ` + text:                  `[true]`,
		`"anyOf": [` + text + `]`:           `true`,
	} {
		definition, _ := schema.ParseJSON(`{"definitions": {"text": {"type": "string", "maxLength": 1}}, ` + rules + `}`)
		value, _ := schema.ParseJSON(bad)
		compiled := compileRules(definition.(schema.Object))
		if !passesThroughReference(t, compiled.Validate(plain(value))) {
			t.Errorf("%s: a reference leaves no trace, so this test shows nothing", rules)
		}
		if passesThroughReference(t, direct(compiled).Validate(plain(value))) {
			t.Errorf("%s: the reference is still followed", rules)
		}
	}
}

func passesThroughReference(t *testing.T, err error) bool {
	t.Helper()
	failure, ok := errors.AsType[*jsonschema.ValidationError](err)
	if !ok {
		t.Fatalf("a bad value gave %v", err)
	}
	_, isReference := failure.ErrorKind.(*kind.Reference)
	return isReference || slices.ContainsFunc(failure.Causes, func(cause *jsonschema.ValidationError) bool {
		return passesThroughReference(t, cause)
	})
}
