package playground

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"github.com/askform/askform/internal/ascii"
	"github.com/askform/askform/internal/output"
	"github.com/askform/askform/internal/output/manifest"
	"github.com/askform/askform/internal/sensitive"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// embedCode is the form that is showing, ready to go into a page.
type embedCode struct {
	// Refusal says why no page can carry the form. Then the rest is empty.
	Refusal string `json:"refusal"`
	Inline  string `json:"inline"`
	// PageStart is a page, up to the text of askform.js.
	PageStart string `json:"pageStart"`
	// BadAssets says what is wrong with the assets URL. Then the two that need one are empty.
	BadAssets string `json:"badAssets"`
	Linked    string `json:"linked"`
	Element   string `json:"element"`
}

// Embed returns the JSON of the embed code for the form that is showing. inline is the
// text of the build's inline.json, and instance an id for this showing.
func (p *Playground) Embed(inline, assets, instance string) (string, error) {
	if p.inline == nil {
		if err := json.Unmarshal([]byte(inline), &p.inline); err != nil {
			return "", err
		}
	}
	var code embedCode
	if p.shown != nil {
		// As in the command, After writes the form's id into its JSON.
		code = embed(p.shown.form.After(), p.inline, assets, instance)
	}
	text, err := json.Marshal(code)
	return string(text), err
}

func embed(form *validator.Form, inline *manifest.Inline, assets, instance string) embedCode {
	if refusal, ok := errors.AsType[*validator.Error](sensitive.Refuse(form)); ok {
		return embedCode{Refusal: refusal.Result.Problems[0]}
	}
	code := embedCode{Inline: output.Inline(inline, form, instance, false), PageStart: output.PageStart(form, instance)}
	script, err := output.ScriptURL(assets)
	if err == nil {
		code.Element = elementCode(form, script)
		code.Linked, err = output.Linked{
			Whole: form.Whole(), Shown: form, Instance: instance, Assets: assets, Files: inline.Assets,
		}.ForPage()
	}
	if err != nil {
		code.BadAssets = err.Error()
	}
	return code
}

// elementCode is laid out to be read and changed. The characters that could end its
// attribute, or that a page's charset could garble, stand only in JSON's strings, which can spell them out.
func elementCode(form *validator.Form, script string) string {
	var definition bytes.Buffer
	_ = json.Indent(&definition, []byte(schema.FormatJSON(form.Whole().Source)), "", "  ") // askform wrote it.
	spelled := strings.NewReplacer("'", `\u0027`, "&", `\u0026`, "<", `\u003c`).Replace(definition.String())
	return output.ScriptTag(script) + `
<script>
  addEventListener("askform:response", async ({ target, detail }) => {
    console.log(await askform.validate(target.dataset.form, detail.text));
  });
</script>
<ask-form data-form='` + ascii.Script(spelled) + `'></ask-form>`
}
