package face

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/askform/askform/internal/drafts"
	"github.com/askform/askform/internal/terminal/paint"
)

func TestTheSourceIsAKeyAway(t *testing.T) {
	form := compile(t, []byte(`{"title":"T","fields":[
		{"id":"a","type":"review","text":"Q","content":"# Plan\n\n1. **Mix**\n5) Bake\n\n![](a.png)"}]}`))
	f := New(form, drafts.Stored{}, Options{}, 120, 40)
	shows := func(texts ...string) {
		t.Helper()
		screen := paint.Unstyled(paint.Join(append(f.page.lines, f.footer(0)...)))
		for _, text := range texts {
			if !strings.Contains(screen, text) {
				t.Fatalf("no %q in\n%s", text, screen)
			}
		}
	}
	toggle := tea.KeyPressMsg{Code: 'o', Mod: tea.ModCtrl}
	press(f, "↓")
	shows(">┃ 1. Mix", "5) Bake", "[An image cannot be shown here: a.png]", "Ctrl-O shows the source")
	f.Update(toggle)
	shows(">┃ 3│ 1. **Mix**", "6│ ![](a.png)", "Ctrl-O hides the source")
	press(f, "↓hot")
	f.Update(toggle)
	press(f, "ter⏎")
	shows(">┃ 5) Bake", "Comment on line 4", "hotter")
}
