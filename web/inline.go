package web

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/askform/askform/app"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// A model types every byte of an inline fragment. So it gets only the script
// pieces and the style rules that its form's marks call for, and each mark
// becomes a bare attribute of a letter or two.
func inlineFragment(form *validator.Form, instance string) string {
	tags := app.PreRender(form)
	// The hash keeps a draft from being restored into a different form.
	placeholders := strings.NewReplacer("INSTANCE_ID", instance, "DRAFT_KEY", instance+schema.HashID(form.Definition().Source)[:6])
	whole, abridged := assemble(tags, instance, placeholders), assemble(abridge(tags), instance, placeholders)
	if len(abridged) < len(whole) {
		return abridged
	}
	return whole
}

func assemble(tags []app.Tag, instance string, placeholders *strings.Replacer) string {
	marks, names := shortNames{}, map[string]bool{}
	marks.of("af-closed") // Many rules have it, so it gets a single letter.
	tags = slices.Clone(tags)
	for i, tag := range tags {
		names[tag.Name] = true
		tags[i].Attributes = shortAttributes(tag.Attributes, marks)
	}

	// The script first, because it sets marks that the style looks for.
	code := placeholders.Replace(shorten(scriptFor(marks), marks))
	style := shorten(styleFor(func(name string) bool { return names[name] || marks[name] != "" }), marks)

	// The template's end closes what is still open.
	return "<ask-form id=" + instance + "><template><style>" + style + "</style>" + strings.TrimSuffix(markup(tags), "</div></div>") + "</template>" +
		fallback + "</ask-form><script>" + code + "</script>"
}

func shortAttributes(attributes [][2]string, marks shortNames) [][2]string {
	var short [][2]string
	for _, a := range attributes {
		if a[0] == "class" {
			for mark := range strings.FieldsSeq(a[1]) {
				short = append(short, [2]string{marks.of(mark)})
			}
			continue
		}
		if mark, ok := strings.CutPrefix(a[0], "data-"); ok {
			a[0] = marks.of(mark)
		}
		short = append(short, a)
	}
	return short
}

// abridge puts a ditto mark on each toggle whose value is its label, and leaves
// that value out, with its type and name if they are those of the input before
// it. The script fills them in.
func abridge(tags []app.Tag) []app.Tag {
	tags = slices.Clone(tags)
	var before [][2]string
	for i, tag := range tags {
		if tag.Name != "input" {
			continue
		}
		value := [2]string{"value", tag.Text}
		sameGroup := slices.ContainsFunc(before, func(a [2]string) bool { return a[0] == "name" && slices.Contains(tag.Attributes, a) })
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

var (
	markInCode  = lazyPattern(`(\.|data-|--)(af-[a-z-]+)`)
	pieceMarker = lazyPattern(`/\*! piece ([a-z -]+) \*/`)
)

// shortNames hands out a, b, … z, a1, b1, …, none of which HTML has taken.
type shortNames map[string]string

func (names shortNames) of(name string) string {
	if names[name] == "" {
		short := string(rune('a' + len(names)%26))
		if round := len(names) / 26; round > 0 {
			short += strconv.Itoa(round)
		}
		names[name] = short
	}
	return names[name]
}

// shorten renames the marks and the variables in a script or a stylesheet.
func shorten(code string, marks shortNames) string {
	variables := shortNames{}
	return markInCode().ReplaceAllStringFunc(code, func(match string) string {
		at := strings.Index(match, "af-")
		switch prefix, name := match[:at], match[at:]; prefix {
		case ".":
			return "[" + marks.of(name) + "]"
		case "--":
			return prefix + variables.of(name)
		default:
			return marks.of(name)
		}
	})
}

func scriptFor(marks shortNames) string {
	var script strings.Builder
	radiosOnly := true
	for _, piece := range scriptPieces() {
		if slices.ContainsFunc(piece.marks, func(mark string) bool { return marks[mark] != "" }) {
			script.WriteString(piece.code)
			radiosOnly = radiosOnly && piece.marks[0] == "af-card"
		}
	}
	if radiosOnly {
		return string(built("radios.js"))
	}
	return script.String()
}

// scriptPiece is code that a form needs only if it has one of the marks.
type scriptPiece struct {
	marks []string
	code  string
}

var scriptPieces = sync.OnceValue(func() []scriptPiece {
	script := string(built("inline.js"))
	pieces := []scriptPiece{{marks: []string{"af-card"}}}
	from := 0
	for _, at := range pieceMarker().FindAllStringSubmatchIndex(script, -1) {
		pieces[len(pieces)-1].code = script[from:at[0]]
		pieces, from = append(pieces, scriptPiece{marks: strings.Fields(script[at[2]:at[3]])}), at[1]
	}
	pieces[len(pieces)-1].code = script[from:]
	return pieces
})
