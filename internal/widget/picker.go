package widget

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/schema"
)

// More options than this get a filter.
const easilyListed = 12

// picker draws the options that share one name, as native radios or checkboxes
// inside cards.
type picker struct {
	*questionView
	name      string
	entry     session.Entry
	shortcuts []string
	byLabel   bool
}

func (v *questionView) picker() picker {
	p := picker{questionView: v, name: v.Question.ID, entry: v.start}
	p.shortcuts, p.byLabel = session.Shortcuts(v.Question)
	return p
}

// numbering is the mark of a fieldset whose options go by their labels, or "".
func (p picker) numbering() string {
	if p.byLabel {
		return "af-by-label"
	}
	return ""
}

// pick frames a question's cards with the tools that they need.
func (v *questionView) pick(cards ...app.UI) app.HTMLElem {
	return v.pickBelow(nil, cards...)
}

// pickBelow is pick, with something to read before the options.
func (v *questionView) pickBelow(preface app.UI, cards ...app.UI) app.HTMLElem {
	q := v.Question
	var filter app.UI
	if len(q.Options) > easilyListed {
		label := literal(v.Say("widget.filter"))
		filter = element("div", "af-while-open").Attr("data-af-filter", literal(v.Say("widget.filter.shown"))).Body(
			input("search", "af-field").Attr("aria-label", label).Attr("placeholder", label),
			element("small").Attr("role", "status"),
		)
	}
	parts := append([]app.UI{preface, filter, v.problem()}, cards...)
	if q.PicksSeveral() {
		return v.group(parts...).Class("af-many", "af-tick", v.picker().numbering())
	}
	return v.group(append(parts, v.clearButton())...).Class("af-one", v.picker().numbering())
}

// clearButton is for radios, which a person cannot untick.
func (v *questionView) clearButton() app.UI {
	if v.Question.Required {
		return nil
	}
	return button(v.Say("widget.clear"), "af-clear", "af-while-open")
}

// cards draws the options from the given index on, and Other.
func (p picker) cards(from int) []app.UI {
	var cards []app.UI
	for i := from; i < len(p.Question.Options); i++ {
		cards = append(cards, p.card(i, p.optionLabel(p.Question.Options[i])))
	}
	if canCompare(p.Question.Options[from:]) {
		cards = []app.UI{element("div", "af-compare").Body(cards...)}
	}
	return append(cards, p.other())
}

// canCompare reports whether two or more of the options have content.
func canCompare(options []schema.Option) bool {
	shows := func(o schema.Option) bool { return o.Content.Text != "" }
	first := slices.IndexFunc(options, shows)
	return first >= 0 && slices.ContainsFunc(options[first+1:], shows)
}

// optionLabel is an option's name, its badges and its description.
func (p proseWriter) optionLabel(o schema.Option, badges ...app.UI) []app.UI {
	badges = append(p.optionBadges(o), badges...)
	for _, voice := range o.Endorsements {
		badges = append(badges, badge(voice, "af-while-open"))
	}
	return append(p.labelled(o.Label, badges...), p.aside(o.Description))
}

func (p proseWriter) optionBadges(o schema.Option) []app.UI {
	var badges []app.UI
	if o.Recommended {
		badges = append(badges, badge(o.Badge, accent, "af-while-open"))
	}
	if o.UserPosition {
		badges = append(badges, badge(p.Say("badge.yours"), "af-while-open"))
	}
	return badges
}

// card draws option i. Controls of its own go in below, outside the label.
func (p picker) card(i int, label []app.UI, below ...app.UI) app.HTMLElem {
	o := p.Question.Options[i]
	toggle := p.toggle(i, slices.Contains(p.entry.Picked, o.Value)).Attr("value", literal(o.Value))
	below = slices.DeleteFunc(append(p.exhibits(o), below...), func(part app.UI) bool { return part == nil })
	card := p.cardOf(i, toggle, label, below)
	if o.Recommended {
		card.Class("af-recommended")
	}
	return card
}

// exhibits are an option's content and its preview, either of which may be nil.
func (v *questionView) exhibits(o schema.Option) []app.UI {
	return []app.UI{v.drawContent(o.Content, "af-while-open"), v.preview(o.Preview)}
}

// preview scrolls, so it is a stop for Tab.
func (v *questionView) preview(source string) app.UI {
	if source == "" {
		return nil
	}
	var shown app.UI = v.panel("pre", text(source)).Attr("tabindex", 0).Attr("dir", "ltr")
	if lines := content.CountLines(source); lines <= *v.diffRoom {
		if diff := content.Preview(source); diff != nil {
			shown, *v.diffRoom = documentWriter{Language: v.Language}.draw(diff), *v.diffRoom-lines
		}
	}
	return element("details", "af-preview", "af-while-open").Body(
		element("summary").Body(text(v.Say("widget.preview"))),
		shown,
	)
}

// other is the card whose field takes the person's own words, or nil.
func (p picker) other() app.UI {
	if !p.Question.AllowOther {
		return nil
	}
	last := len(p.Question.Options)
	field := p.ownWords().Attr("aria-label", literal(p.Say("widget.other.label")))
	return p.cardOf(last, p.ownToggle(last), []app.UI{text(p.Say("widget.other"))}, []app.UI{field}).Class("af-other")
}

// ownToggle is the option for which the field from ownWords speaks.
func (p picker) ownToggle(i int) app.UI {
	return p.toggle(i, p.entry.Own).Class("af-own")
}

// ownWords grows with its text, so that a sentence can be read back.
func (p picker) ownWords(marks ...string) app.HTMLElem {
	return element("textarea", append(marks, "af-own-words")...).Body(text(p.entry.Text))
}

func (p picker) toggle(i int, checked bool) app.HTMLElemSelfClosing {
	toggle := input("radio")
	if p.Question.PicksSeveral() {
		toggle = input("checkbox")
	} else if p.Question.Required && i == 0 { // One radio speaks for its group.
		toggle.Attr("required", true)
	}
	if checked {
		toggle.Attr("checked", true)
	}
	return toggle.Attr("name", literal(p.name))
}

func (p picker) cardOf(i int, toggle app.UI, label, below []app.UI) app.HTMLElem {
	card := element("label").Body(append([]app.UI{toggle}, label...)...)
	if len(below) > 0 {
		card = element("div", "af-compound").Body(append([]app.UI{card}, below...)...)
	}
	if i < len(p.Question.Options) && p.Question.Options[i].Label == p.shortcuts[i] {
		card.Class("af-bare")
	}
	return card.Class("af-option").Attr("data-af-key", p.shortcuts[i])
}

// chips sets short options side by side.
func chips(cards ...app.UI) app.UI {
	return element("div", "af-chips").Body(cards...)
}
