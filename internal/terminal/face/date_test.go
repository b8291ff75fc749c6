package face

import (
	"strings"
	"testing"

	"github.com/askform/askform/internal/drafts"
	"github.com/askform/askform/internal/terminal/paint"
)

func TestADateIsShownBackInWords(t *testing.T) {
	form := compile(t, []byte(`{"title":"T","lang":"de","fields":[{"id":"a","text":"Q","type":"date"}]}`))
	f := New(form, drafts.Stored{}, Options{}, 79, 40)
	press(f, "3.4.2027")
	if lines, _ := f.View(); !strings.Contains(paint.Join(lines), "Samstag, 3. April 2027") {
		t.Errorf("it shows:\n%s", paint.Join(lines))
	}
	if press(f, "⏎"); !strings.Contains(f.Draft().Reply, `"a":"2027-04-03"`) {
		t.Errorf("it sends %q", f.Draft().Reply)
	}
}
