package session_test

import (
	"testing"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/validator"
)

func TestDecliningSendsTheCommentsInTheNote(t *testing.T) {
	form, err := validator.Compile([]byte(`{"title":"T","fields":[
		{"id":"go","type":"boolean","text":"Go?"},
		{"id":"plan","type":"review","text":"Good?","content":"a\n\nb\nc"},
		{"id":"hidden","type":"review","text":"And this?","content":"a","show_if":{"field":"go","in":["Yes"]}}]}`))
	if err != nil {
		t.Fatal(err)
	}
	on := func(line, end int, text string) session.Comment {
		return session.Comment{Line: line, EndLine: end, Text: text}
	}
	draft := session.Draft{Note: "No time", Entries: map[string]session.Entry{
		"go":     {Picked: []string{"No"}},
		"plan":   {Comments: []session.Comment{on(1, 1, "why?"), on(2, 2, " "), on(3, 4, "cut")}},
		"hidden": {Comments: []session.Comment{on(1, 1, "out of sight")}},
	}}
	declined, postback := session.Declining(form, draft)
	result := form.Validate([]byte(postback))
	const want = "No time\n\nGood?\nComment on line 1: why?\nComment on lines 3 to 4: cut"
	if result.Status != validator.Declined || result.Note != want || declined.Note != want {
		t.Errorf("got %+v", result)
	}
	if declined.Entries["plan"].Comments != nil || declined.Entries["hidden"].Comments == nil || draft.Entries["plan"].Comments == nil {
		t.Errorf("the draft became %+v, and is now %+v", declined, draft)
	}
}

func TestACommentIsNamedByTheLinesOfOneSide(t *testing.T) {
	form, err := validator.Compile([]byte(`{"title":"T","fields":[{"id":"r","type":"review","text":"Good?",
		"content":"--- a/f.go\n+++ b/f.go\n@@ -10,2 +20,2 @@\n-old\n+new\n same\n"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	got := session.CommentLines(form.Definition().Questions[0], []session.Comment{
		{Line: 4, EndLine: 6, Text: "both"}, {Line: 4, EndLine: 4, Text: "gone"},
	})
	if got != "Comment on lines 20 to 21 of f.go: both\nComment on line 10 of f.go (removed): gone" {
		t.Errorf("got %s", got)
	}
}
