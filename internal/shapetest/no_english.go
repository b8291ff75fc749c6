package shapetest

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"testing"

	"github.com/askform/askform/schema"
)

// NoEnglish returns a form in the pseudo-language, with every kind but those named. Its
// author writes Greek, so any word in plain letters that it shows has missed the catalogue.
func NoEnglish(t testing.TB, without ...schema.Kind) []byte {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	data, err := os.ReadFile(filepath.Join(filepath.Dir(here), "../words/testdata/no-english.json"))
	if err != nil {
		t.Fatal(err)
	}
	value, err := schema.ParseJSON(string(data))
	if err != nil {
		t.Fatal(err)
	}
	form := value.(schema.Object)
	fields := form.Get("fields").([]any)
	for _, kind := range schema.Kinds() {
		isKind := func(field any) bool { return field.(schema.Object).Get("type") == string(kind) }
		if !slices.ContainsFunc(fields, isKind) {
			t.Fatalf("no-english.json needs a question of the kind %s", kind)
		}
		if slices.Contains(without, kind) {
			fields = slices.DeleteFunc(fields, isKind)
		}
	}
	form.Set("fields", fields)
	return []byte(schema.FormatJSON(form))
}

// EnglishIn returns the words of a text that are in plain letters.
func EnglishIn(text string) []string {
	return regexp.MustCompile(`[A-Za-z]+`).FindAllString(text, -1)
}
