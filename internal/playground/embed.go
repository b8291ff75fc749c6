package playground

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/askform/askform/internal/ascii"
	"github.com/askform/askform/internal/output"
	"github.com/askform/askform/internal/output/manifest"
	"github.com/askform/askform/internal/readings"
	"github.com/askform/askform/internal/sensitive"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// embedCode is the editor's form, ready to go into a page.
type embedCode struct {
	IsValid bool `json:"isValid"`
	// Refusal says why some of the code, or all of it, is empty.
	Refusal string `json:"refusal"`
	Inline  string `json:"inline"`
	// PageStart is a page, up to the text of askform.js.
	PageStart string `json:"pageStart"`
	// BadAssets says what is wrong with the assets URL. Then the two that need one are empty.
	BadAssets string `json:"badAssets"`
	Linked    string `json:"linked"`
	Element   string `json:"element"`
}

// Embed returns the JSON of the embed code for the editor's text, and never for an earlier one.
// inline is the text of the build's inline.json, and instance an id for this showing.
func (p *Playground) Embed(text, inline, assets, instance string) (string, error) {
	if p.inline == nil {
		if err := json.Unmarshal([]byte(inline), &p.inline); err != nil {
			return "", err
		}
	}
	code := embedCode{Refusal: "The form has problems. Mend them to get its code."}
	form, err := readings.Compile([]byte(text), p.Readings)
	if err == nil {
		// As in the command, After writes the form's id into its JSON.
		code = embed(form.After(), p.inline, assets, instance)
	}
	encoded, err := json.Marshal(code)
	return string(encoded), err
}

func embed(form *validator.Form, inline *manifest.Inline, assets, instance string) embedCode {
	code := embedCode{IsValid: true}
	hasSecret := sensitive.Refuse(form) != nil
	if hasSecret {
		code.Refusal = "Of these, only the element can ask for a secret."
	} else {
		code.Inline, code.PageStart = output.Inline(inline, form, instance, false), output.PageStart(form, instance)
	}
	script, err := output.ScriptURL(assets)
	if err == nil {
		code.Element = elementCode(form, script)
	}
	if err == nil && !hasSecret {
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
<ask-form data-form='` + ascii.Script(spelled) + `'></ask-form>
<script>
  document.currentScript.previousElementSibling.addEventListener("askform:response", async (event) => {
    event.preventDefault(); // This page has taken the reply.
    console.log(await askform.validate(event.target.dataset.form, event.detail.text));
  });
</script>`
}
