package face

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/askform/askform/internal/drafts"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/schema"
)

const (
	firstDiff = `--- a/main.go
+++ b/main.go
@@ -10,3 +20,3 @@
 func main() {
-	old()
+	start()
 }
--- a/go.sum
+++ b/go.sum
@@ -1 +1 @@
-hash one
+hash two
--- a/util.go
+++ b/util.go
@@ -1 +1,2 @@
 package util
+var Start = 1
`
	droppedFile = "--- a/gone.go\n+++ b/gone.go\n@@ -1 +1 @@\n-a\n+b\n"
)

// reviewOf opens a review at 80 by 24. more has further keys of its question.
func reviewOf(t *testing.T, text, more, draft string) *Face {
	t.Helper()
	form := compile(t, []byte(`{"title":"T","fields":[{"id":"a","text":"Q","type":"review",
		"content":`+schema.FormatJSON(text)+more+`}]}`))
	if previous := form.Definition().Questions[0].Previous; previous != nil {
		previous.Recorded = true
	}
	return New(form, drafts.Read(form.Definition(), draft), Options{}, 79, 23)
}

func secondRound(t *testing.T) *Face {
	t.Helper()
	previous := `,"previous":{"content":` + schema.FormatJSON(firstDiff+droppedFile) + `,"comments":[
		{"line":6,"text":"Rename it"},{"line":17,"text":"Why?"},{"line":22,"text":"Drop this"}]}`
	return reviewOf(t, strings.Replace(firstDiff, "start()", "begin()", 1), previous, "")
}

// sees checks the screen for each text, or for one that begins with "!" that it is absent.
func sees(t *testing.T, f *Face, texts ...string) {
	t.Helper()
	lines, _ := f.View()
	screen := paint.Unstyled(paint.Join(lines))
	for _, text := range texts {
		if wanted, absent := strings.CutPrefix(text, "!"); strings.Contains(screen, wanted) == absent {
			t.Fatalf("wanted %q in\n%s", text, screen)
		}
	}
}

func TestFindingOnesWayInAReview(t *testing.T) {
	for keys, texts := range map[string][]string{
		"":              {"▸ go.sum +1 −1 [lock file] [folded]", "!hash one", "Ctrl-F", "Ctrl-N/P", "Ctrl-T/R", "Ctrl-O"},
		"Ⓝ ":            {">┃ ▾ go.sum", "hash one"},
		"ⓃⓃⓃ":           {">┃ ▾ util.go", "There is none further down."},
		"ⓃⓃⓅ":           {">┃ ▸ go.sum"},
		"ⒻSTART":        {">┃ 21│ +    start()", "Find: START  [1/2]"},
		"Ⓕstart↓":       {">┃ 2│ +var Start", "[2/2]"},
		"Ⓕstart↑↑":      {">┃ 21│", "[1/2]"},
		"Ⓕstart⎋Ⓕ↓":     {">┃ 2│ +var Start"},
		"Ⓕstart⎋Ⓕh two": {">┃ 1│ +hash two", "[folded]"},
		"Ⓕ(*":           {"[not found]"},
		"↓a⏎ⓃⓃ↓↓b⏎Ⓡ":    {">┃ 20│  func main"},
		"↓a⏎ⓃⓃ↓↓bⓇⓉ":    {">┃ 1│  package util"},
		"↓↓⇓⇓⇓⇓⇓⏎":      {"Comment on lines 21 to 22 of main.go"},
		"↓↓Ⓖ":           {"A suggestion replaces lines that stay"},
		"ⓃⓃ↓↓⎋⇤":        {">┃ 1│  package util"},
	} {
		t.Run(keys, func(t *testing.T) {
			f := reviewOf(t, firstDiff, "", "")
			press(f, keys)
			sees(t, f, texts...)
		})
	}
}

func TestSuggestionsAndCommentsOnFiles(t *testing.T) {
	for keys, want := range map[string][]session.Comment{
		"↓↓⇓Ⓖ⌫⌫(1)⏎":    {{Line: 5, EndLine: 6, Suggests: true, Suggestion: "\tstart(1)"}},
		"↓↓↓WhyⒼⓊ⏎":     {{Line: 6, EndLine: 6, Text: "Why", Suggests: true}},
		"↓↓↓WhyⒼxⓍ?⏎":   {{Line: 6, EndLine: 6, Text: "Why?"}},
		"↓↓↓Ⓖx⌫⏎":       {},
		"ⓃPin it⏎Ⓕx y⎋": {{Line: 10, EndLine: 10, Text: "Pin it", WholeFile: true}},
	} {
		f := reviewOf(t, firstDiff, "", "")
		press(f, keys)
		if got := f.Draft().Entries["a"].Comments; !reflect.DeepEqual(got, want) || f.Draft().Note != "" {
			t.Errorf("%s: got %+v and the note %q", keys, got, f.Draft().Note)
		}
	}
}

func TestABrowsersDraftIsShownAndKeptWhole(t *testing.T) {
	f := reviewOf(t, firstDiff, "", `{"version":2,"state":"open","note":"","entries":{"a":{"viewed":["util.go"],"comments":[
		{"line":3,"end_line":3,"text":"All","whole_file":true},{"line":12,"end_line":12,"text":"","suggestion":"three"}]}}}`)
	f.Resize(79, 40)
	sees(t, f, "Comment on main.go", "+hash two", "three", "util.go +1 −0 [viewed] [folded]")
	press(f, "↑!↓ⓉⓄⓄ↓now⏎⎋1")
	want := session.Entry{Picked: []string{"approve"}, Viewed: []string{"util.go"}, Comments: []session.Comment{
		{Line: 3, EndLine: 3, Text: "All!", WholeFile: true},
		{Line: 12, EndLine: 12, Text: "now", Suggests: true, Suggestion: "three"},
	}}
	if got := f.Draft().Entries["a"]; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestALaterRound(t *testing.T) {
	f := secondRound(t)
	f.Resize(79, 50)
	sees(t, f, "~  │ +    start()", "*21│ +    begin()", "No longer in the diff: gone.go", "Earlier comment [changed]",
		"Earlier comment [untouched]", "util.go +1 −0 [untouched]", "!go.sum", "changed: 1 of 3", "Ctrl-D shows all")
	press(f, "Ⓓ")
	sees(t, f, "go.sum", "Ctrl-D shows changes", "Ctrl-O shows the source")
	press(f, "ⒹⓉⓉ")
	sees(t, f, ">  Earlier comment [untouched]")
	press(f, "Ⓡ⏎⏎")
	if draft := f.Draft(); len(draft.Entries["a"].Comments) > 0 || draft.Note != "" {
		t.Fatalf("sent unasked: %+v", draft)
	}
	press(f, "Ⓣ  Ⓣ ⓇⓇⓇ ⎋2✓")
	draft, want := f.Draft(), []session.Comment{{Line: 17, EndLine: 17, Text: "Why?"}}
	if !f.IsSent() || !slices.Equal(draft.Entries["a"].Comments, want) || draft.Note != "Comment on gone.go: Drop this" {
		t.Errorf("got %s", draft.Reply)
	}
}

func TestAReviewSuitsItsRoomAfterAnyKeys(t *testing.T) {
	keys, random := []rune("↑↓↓⇑⇓⇥⇤⏎⎋⌫⇟⇞  atⒹⒻⒼⓃⓄⓅⓇⓉⓊⓍ"), rand.New(rand.NewPCG(1, 2))
	plan := reviewOf(t, "# A\n\n- b\n\n---\n\n```\nc\n```", `,"previous":{"content":"# A\n\nd\n\n---","comments":[
		{"line":3,"text":"e"}]}`, "")
	for _, f := range []*Face{secondRound(t), plan, reviewOf(t, "---", `,"previous":{"content":"a"}`, "")} {
		for range 400 {
			if random.IntN(20) == 0 { // Or most of the keys would go into the note.
				f.Resize(20+random.IntN(70), 8+random.IntN(20))
				f.goTo(0)
			}
			press(f, string(keys[random.IntN(len(keys))]))
			if f.IsSent() {
				f.Reopen("")
			}
			lines, _ := f.View()
			for _, line := range lines {
				if line.Width() > f.width || len(lines) > f.height {
					t.Fatalf("%q does not suit %d by %d:\n%s", line, f.width, f.height, paint.Join(lines))
				}
			}
		}
	}
}
