package face

import (
	"strings"
	"testing"

	"github.com/askform/askform/internal/drafts"
	"github.com/askform/askform/internal/shapetest"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/schema"
)

// noDisk has no paths to offer.
type noDisk struct{ LocalFiles }

func (noDisk) Complete(string, bool) []string { return nil }

func TestNoEnglishIsLeft(t *testing.T) {
	form := compile(t, shapetest.NoEnglish(t))
	f := New(form, drafts.Stored{}, Options{LocalFiles: noDisk{}}, 100, 30)
	seen := map[string]bool{}
	look := func(lines []paint.Text) {
		for _, line := range lines {
			seen[strings.ReplaceAll(paint.Unstyled(string(line)), "[x]", "")] = true
		}
	}
	// Down through every stop, then a Submit that shows the hints, and round again with a comment.
	for _, key := range strings.Repeat("↓", 200) + "✓" + strings.Repeat("⇥", 40) {
		press(f, string(key))
		if f.focus.question < len(f.questions) && f.questions[f.focus.question].Shape == schema.ShapeReview && key == '⇥' {
			press(f, "⏎ω⏎")
		}
		lines, _ := f.View()
		look(lines)
	}
	look(Unsent(form.Whole(), f.Draft().Draft, 100))
	look(Answers(form.Whole(), form.Validate([]byte(`{"α":"No","λ":{"είναι μέρα":"reject"},"μ":"approve"}`)), 100))
	if len(seen) < 150 {
		t.Fatalf("only %d lines have shown", len(seen))
	}
	for line := range seen {
		if shapetest.EnglishIn(line) != nil {
			t.Errorf("English is left in %q", line)
		}
	}
}
