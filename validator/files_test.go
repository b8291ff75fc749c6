package validator_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/askform/askform/validator"
)

func TestAFileIsReadOnce(t *testing.T) {
	reads := 0
	options := `"type":"single_select","options":` + numbered(2000, `{"label":"o%d","content":{"file":"a.bin"}}`)
	_, err := validator.CompileWithFiles(formOf(options), func(string) (string, error) {
		reads++
		return "", errors.New("is binary")
	})
	if err == nil || reads != 1 {
		t.Errorf("%d reads, and %v", reads, err)
	}
}

func TestOnlyAMarkdownFileHasItsImagesRead(t *testing.T) {
	const text = `![](a.png) ![](//host/b.png) ![](%5C%5Chost/c.png)
		![](https://a.test/d.png) ![](file:///e.png) ![](f.txt)`
	var asked []string
	_, err := validator.CompileWithFiles(
		formOf(
			reviewOf("![](string.png)"), `"type":"review","content":{"name":"n.md","text":"![](named.png)"}`,
			`"type":"review","content":{"file":"code/x.txt"}`, `"type":"review","content":{"file":"docs/x.md"}`,
		),
		func(path string) (string, error) {
			asked = append(asked, path)
			return text, nil
		})
	if err != nil || !slices.Equal(asked, []string{"code/x.txt", "docs/x.md", "docs/a.png"}) {
		t.Errorf("asked for %q, and got %v", asked, err)
	}
}

func TestAnImageCountsEachTimeThatItIsDrawn(t *testing.T) {
	image := `"data:image/png;base64,` + strings.Repeat("A", 1<<20) + `"`
	named := `{"name":"a.md","text":"` + strings.Repeat("![](a.png) ", 9) + `","images":{"a.png":` + image + `}}`
	if got := summary(verdict(formOf(`"type":"review","content":`+named), nil)); got != "too_large" {
		t.Errorf("got %s", got)
	}
}
