package module

import (
	"maps"
	"strings"
	"testing"
	"testing/fstest"
)

func TestALibraryIsTrimmedOnlyAsItWasWhenTheChangesWereWritten(t *testing.T) {
	l := library{
		sum: "h1:a", folders: []string{"."}, omit: []string{"server.go"},
		edits: []edit{{"a.go", "eager", "lazy"}}, add: map[string]string{"b.go": "added"},
	}
	release := func(a string) fstest.MapFS {
		return fstest.MapFS{"a.go": {Data: []byte(a)}, "a_test.go": {}, "server.go": {}, "cli/c.go": {}}
	}
	want := map[string]string{"a.go": "is lazy", "b.go": "added"}
	if got := must(l.trimmed(release("is eager"), "h1:a"))(t); !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}

	serverless := release("is eager")
	delete(serverless, "server.go")
	for complaint, c := range map[string]struct {
		files fstest.MapFS
		sum   string
	}{
		"another release": {release("is eager"), "h1:b"},
		"0 times":         {release("is keen"), "h1:a"},
		"2 times":         {release("eager, eager"), "h1:a"},
		"no server.go":    {serverless, "h1:a"},
	} {
		if _, err := l.trimmed(c.files, c.sum); err == nil || !strings.Contains(err.Error(), complaint) {
			t.Errorf("want %q, got %v", complaint, err)
		}
	}
}
