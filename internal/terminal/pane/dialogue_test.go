package pane

import (
	"slices"
	"testing"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/schema"
)

func TestAReplyKeepsTheCommentsFromAnotherFace(t *testing.T) {
	q := &schema.Question{ID: "plan", Shape: schema.ShapeReview}
	drafted := session.Comment{Line: 1, EndLine: 1, Text: "From the browser"}
	slip := session.Comment{Line: 2, EndLine: 2, Text: "Typo"}
	mended := session.Comment{Line: 3, EndLine: 3, Text: "Typo"}
	d := dialogue{openRequest: &openRequest{}, commented: map[string][]session.Comment{}}
	d.held.Entries = map[string]session.Entry{q.ID: {Comments: []session.Comment{drafted}}}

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
}
