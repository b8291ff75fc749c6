package pane

import (
	"strings"
	"testing"

	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/internal/words"
)

func TestANarrowRowStillSaysWhoAsked(t *testing.T) {
	q := &queue{}
	q.lang = words.In("en")
	r := store.Summary{Title: "Move the billing database to the new cluster", Agent: "planner", Project: "billing"}
	got := paint.Unstyled(string(q.rowWithin(r, 40)))
	if !strings.HasPrefix(got, "Move the billing") || !strings.HasSuffix(got, "… · planner…") {
		t.Errorf("got %q", got)
	}
}
