package files

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/validator"
)

const (
	png        = "\x89PNG\r\n\x1a\n"
	pngAddress = "data:image/png;base64,iVBORw0KGgo="
	planReview = `{"title":"T","form_id":"mine",
		"fields":[{"id":"r","type":"review","text":"Q","content":{"file":"docs/plan.md"}}]}`
)

func writeAll(t *testing.T, folder string, texts map[string]string) {
	t.Helper()
	for name, text := range texts {
		path := filepath.Join(folder, name)
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600))
		if err != nil {
			t.Fatal(err)
		}
	}
}

func planIn(t *testing.T, folder string, use Use) (*validator.Form, *content.Document) {
	t.Helper()
	filled, err := Reader{Within: []string{folder}}.For(use, Shown{Definition: []byte(planReview)})
	if err != nil {
		t.Fatal(err)
	}
	form, err := validator.Compile(filled)
	if err != nil {
		t.Fatal(err)
	}
	return form, content.Read(form.Definition().Questions[0].Content)
}

func TestAPlansImagesAreReadAsFilesAre(t *testing.T) {
	top := t.TempDir()
	work := filepath.Join(top, "work")
	const plan = "![](./flow.png)\n\n![b](../art/my%20logo.png?raw=1) ![c][c]\n\n" +
		"![](gone.png) ![](../../out.png) ![](link.png) ![](words.png) ![](../.env)\n\n[c]: flow.png"
	writeAll(t, top, map[string]string{
		"work/docs/plan.md": plan, "work/docs/flow.png": png, "work/art/my logo.png": png, "out.png": png,
		"work/docs/words.png": "SECRET", "work/.env": "SECRET",
	})
	if err := os.Symlink(filepath.Join(top, "out.png"), filepath.Join(work, "docs/link.png")); err != nil {
		t.Fatal(err)
	}
	form, document := planIn(t, work, Check)
	if got := document.Images(); !slices.Equal(got, []string{pngAddress, pngAddress, pngAddress}) {
		t.Errorf("shown: %q", got)
	}
	missing := []string{"gone.png", "../../out.png", "link.png", "words.png"}
	if got := document.MissingImages(); !slices.Equal(got, missing) {
		t.Errorf("missing: %q", got)
	}
	result := form.Validate([]byte(`{"r":{"verdict":"approve","comments":[{"line":1,"text":"x"}]}}`))
	if text, _ := result.Responses.MarshalJSON(); !strings.Contains(string(text), `"quote":"![](./flow.png)"`) {
		t.Errorf("got %s", text)
	}
	if text, _ := form.Whole().Source.MarshalJSON(); strings.Contains(string(text), "SECRET") {
		t.Errorf("got %s", text)
	}
}

func TestTheIDAndTheKeptCopyCoverImages(t *testing.T) {
	t.Setenv("ASKFORM_HOME", t.TempDir())
	work := t.TempDir()
	writeAll(t, work, map[string]string{"docs/plan.md": "![](a.png)", "docs/a.png": png})
	shown, _ := planIn(t, work, Show)
	writeAll(t, work, map[string]string{"docs/a.png": png + "other"})
	judged, document := planIn(t, work, Judge)
	changed, _ := planIn(t, work, Check)
	id := shown.Whole().ID
	if judged.Whole().ID != id || changed.Whole().ID == id || document.Images()[0] != pngAddress {
		t.Errorf("%s, then %s and %s", id, judged.Whole().ID, changed.Whole().ID)
	}
}

func TestAnImageWithNoRoomIsMissing(t *testing.T) {
	work := t.TempDir()
	writeAll(t, work, map[string]string{
		"docs/plan.md":  "![](huge.png) ![](twice.png) ![](twice.png) ![](large.png) ![](next.png) ![](a.png)",
		"docs/huge.png": png + strings.Repeat("a", largest), "docs/a.png": png,
		"docs/twice.png": png + strings.Repeat("a", largest*3/4),
		"docs/large.png": png + strings.Repeat("a", largest-len(png)),
		"docs/next.png":  png + strings.Repeat("a", largest/2),
	})
	_, document := planIn(t, work, Check)
	if got := document.MissingImages(); !slices.Equal(got, []string{"huge.png", "twice.png", "twice.png", "next.png"}) {
		t.Errorf("missing: %q", got)
	}
}
