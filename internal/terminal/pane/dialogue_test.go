package pane

import (
	"slices"
	"testing"

	"github.com/askform/askform/internal/rounds"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func TestAReplyKeepsTheCommentsFromAnotherFace(t *testing.T) {
	q := &schema.Question{ID: "plan", Shape: schema.ShapeReview}
	drafted := session.Comment{Line: 1, EndLine: 1, Text: "From the browser"}
	slip := session.Comment{Line: 2, EndLine: 2, Text: "Typo"}
	mended := session.Comment{Line: 3, EndLine: 3, Text: "Typo"}
	d := dialogue{openRequest: &openRequest{}, commented: map[string][]session.Comment{}}
	d.held.Entries = map[string]session.Entry{q.ID: {Comments: []session.Comment{drafted}, Viewed: []string{"a.go"}}}

	for _, step := range []struct{ typed, want []session.Comment }{
		{nil, []session.Comment{drafted}},
		{[]session.Comment{slip}, []session.Comment{drafted, slip}},
		{[]session.Comment{mended}, []session.Comment{drafted, mended}},
		{[]session.Comment{drafted}, []session.Comment{drafted}},
	} {
		d.enter(q, session.Entry{Picked: []string{schema.Approve}, Comments: step.typed})
		if got := d.held.Entry(q).Comments; !slices.Equal(got, step.want) {
			t.Errorf("after %v: got %v", step.typed, got)
		}
	}
	if got := d.held.Entry(q).Viewed; !slices.Equal(got, []string{"a.go"}) {
		t.Errorf("the viewed files are %v", got)
	}
}

func TestALaterRoundIsToldByLine(t *testing.T) {
	q := &schema.Question{
		Content: schema.Content{Text: "# Plan\n\n- Test\n- Build\n- Wait\n- Ship on Monday\n"},
		Previous: &schema.Previous{
			Recorded: true,
			Content:  schema.Content{Text: "# Plan\n\n- Build\n- Ship\n"},
			Comments: []any{session.Comment{Line: 4, EndLine: 4, Text: "When?"}.Object()},
			Unsent:   []any{session.Comment{Line: 3, EndLine: 3, Text: "With\nmake"}.Object()},
		},
	}
	want := []string{
		"What has changed: line 3, lines 5 to 6",
		"In the last round (line 5):\n    - Ship",
		"Earlier comment (line 4, untouched, Not sent):\n    With\n    make",
		"Earlier comment (lines 5 to 6, changed):\n    When?",
	}
	if got := tellRound(words.English, rounds.Of(q)); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
