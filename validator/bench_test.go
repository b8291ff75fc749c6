package validator_test

import (
	"bytes"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/askform/askform/schema"
)

func BenchmarkValidate(b *testing.B) {
	form, answers := compile(b, exampleFile(b, "everything")), exampleFile(b, "everything.answers")
	for b.Loop() {
		form.Validate(answers)
	}
}

func BenchmarkCompile(b *testing.B) {
	definition := exampleFile(b, "everything")
	for b.Loop() {
		compile(b, definition)
	}
}

// The Library benchmarks are for scale: jsonschema, used as its manual shows, does the
// part of the same work that a JSON Schema can state.

func decode(b *testing.B, text []byte) any {
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		b.Fatal(err)
	}
	return value
}

func benchmarkLibrary(b *testing.B, rules schema.Object, text []byte) {
	c := jsonschema.NewCompiler()
	c.AssertFormat()
	if err := c.AddResource("rules.json", decode(b, []byte(schema.FormatJSON(rules)))); err != nil {
		b.Fatal(err)
	}
	compiled := c.MustCompile("rules.json")
	for b.Loop() {
		if err := compiled.Validate(decode(b, text)); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkLibraryValidate(b *testing.B) {
	benchmarkLibrary(b, compile(b, exampleFile(b, "everything")).Whole().AnswerSchema(), exampleFile(b, "everything.answers"))
}

func BenchmarkLibraryCompile(b *testing.B) {
	benchmarkLibrary(b, schema.FormSchema(), exampleFile(b, "everything"))
}
