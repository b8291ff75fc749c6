package module

import (
	"slices"
	"testing"
)

func TestOnlyAChangeOfMeaningMakesANewModule(t *testing.T) {
	const source = "package a\n\n// One.\nconst b = 1 // Two.\n\n//go:embed c\nvar d string\n"
	for changed, same := range map[string]bool{
		"// Package a.\npackage a\nconst b = 1\n\n// Three.\n//go:embed c\nvar  d  string\n": true,
		"package a\nconst b = 2\n//go:embed c\nvar d string\n":                               false,
		"package a\nconst b = 1\n//go:embed e\nvar d string\n":                               false,
	} {
		if slices.Equal(essence("a.go", []byte(source)), essence("a.go", []byte(changed))) != same {
			t.Errorf("%q: want the same module: %v", changed, same)
		}
	}
	if got := essence("en.txt", []byte("# Comment\n\na = b\ninbox.c = d\n")); !slices.Equal(got, []string{"a = b"}) {
		t.Errorf("got %q", got)
	}
}
