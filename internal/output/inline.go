package output

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/output/manifest"
	"github.com/askform/askform/internal/widget"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Inline writes an inline fragment. A model types every byte, so it gets only the script
// pieces and the styles that its form's marks call for, and each mark becomes a bare
// attribute of a letter or two. Only an instance that the caller has named can have a
// draft from an earlier release.
func Inline(code *manifest.Inline, form *validator.Form, instance string, named bool) string {
	tags := widget.PreRender(form)
	// The hash keeps a draft from being restored into a different form.
	key := instance + schema.HashID(form.Definition().Source)[:6]
	assemble := func(tags []widget.Tag) string {
		marks := map[string]bool{"af-version1": named}
		tags = slices.Clone(tags)
		for i, tag := range tags {
			tags[i].Attributes = shortAttributes(code, tag.Attributes, marks)
		}
		pieces := "[" + strings.Join(needed(code.Pieces, marks), ",") + "]"
		blanks := strings.NewReplacer("INSTANCE_ID", instance, "DRAFT_KEY", key, "PIECES", pieces)
		script := blanks.Replace(strings.Join(needed(code.Script, marks), ""))

		// The template's end closes what is still open.
		style := "<style>" + strings.Join(needed(code.Styles, marks), "") + "</style>"
		card := style + strings.TrimSuffix(markup(tags), "</div></div>")
		card, isFilled := template(card)
		if !isFilled {
			script = `{let t=document.querySelector("#` + instance + `>template");` +
				`t.innerHTML=JSON.parse(t.dataset.markup)}` + script
		}
		notice := escape(words.In(form.Whole().Lang).Say("widget.no_form"))
		return "<ask-form id=" + instance + ">" + card + notice + "</ask-form><script>(()=>{" + script + "})()</script>"
	}
	whole, abridged := assemble(tags), assemble(abridge(tags))
	if len(abridged) < len(whole) {
		return abridged
	}
	return whole
}

func needed(all []manifest.Part, marks map[string]bool) (code []string) {
	for _, part := range all {
		if slices.ContainsFunc(part.Marks, func(mark string) bool { return marks[mark] }) {
			code = append(code, part.Code)
		}
	}
	return code
}

// shortAttributes notes each mark in seen. One that no code looks for is left out.
func shortAttributes(code *manifest.Inline, attributes [][2]string, seen map[string]bool) [][2]string {
	var short [][2]string
	add := func(mark, value string) {
		seen[mark] = true
		if code.Marks[mark] != "" {
			short = append(short, [2]string{code.Marks[mark], value})
		}
	}
	for _, a := range attributes {
		if a[0] == "class" {
			for mark := range strings.FieldsSeq(a[1]) {
				add(mark, "")
			}
		} else if mark, ok := strings.CutPrefix(a[0], "data-"); ok {
			add(mark, a[1])
		} else {
			short = append(short, a)
		}
	}
	return short
}

// abridge puts a ditto mark on each toggle whose value is its label, and leaves
// that value out, with its type and name if they are those of the input before
// it. The script fills them in.
func abridge(tags []widget.Tag) []widget.Tag {
	tags = slices.Clone(tags)
	var before [][2]string
	for i, tag := range tags {
		if tag.Name != "input" {
			continue
		}
		value := [2]string{"value", tag.Text}
		sameGroup := slices.ContainsFunc(before, func(a [2]string) bool {
			return a[0] == "name" && slices.Contains(tag.Attributes, a)
		})
		before = tag.Attributes
		if slices.Contains(tag.Attributes, value) {
			rest := slices.DeleteFunc(slices.Clone(tag.Attributes), func(a [2]string) bool {
				return a == value || sameGroup && (a[0] == "name" || a[0] == "type")
			})
			tags[i].Attributes = slices.Concat(rest, [][2]string{{"class", "af-ditto"}})
		}
	}
	return tags
}
