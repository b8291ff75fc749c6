package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/schema"
)

const (
	oneDigit     = 9  // more options than this need numbers of several digits
	easilyListed = 12 // more options than this get a filter
)

// picker draws the options that share one answer key, as native radios or
// checkboxes inside cards.
type picker struct {
	q      *schema.Question
	key    string
	picked any // the canonical answer that starts out chosen, or nil
}

// picker starts from the default. A recommendation is never chosen for the person.
func (v *questionView) picker() picker {
	return picker{q: v.Question, key: v.Question.ID, picked: v.Question.Default}
}

// pick frames a question's cards with the tools that they need.
func (v *questionView) pick(cards ...app.UI) app.HTMLElem {
	q := v.Question
	var filter app.UI
	if len(q.Options) > easilyListed {
		filter = element("div", "af-filter", "af-while-open").Body(
			input("search", "af-field").Attr("aria-label", "Filter options").Attr("placeholder", "Filter options"),
			element("small").Attr("role", "status"),
		)
	}
	group := v.group(slices.Concat([]app.UI{filter}, cards, []app.UI{clearButton(q)})...)
	return v.picker().numbered(group)
}

// numbered marks a fieldset whose options' numbers run past one digit.
func (p picker) numbered(fieldset app.HTMLElem) app.HTMLElem {
	if len(p.q.Options) > oneDigit || len(p.q.Options) == oneDigit && p.q.AllowOther {
		fieldset.Class("af-long-numbers")
	}
	return fieldset
}

// clearButton is for radios, which a person cannot untick.
func clearButton(q *schema.Question) app.UI {
	if q.Required || q.Shape == schema.ShapeMany || q.Shape == schema.ShapeNone {
		return nil
	}
	return button("Clear", "af-clear", "af-while-open")
}

// cards draws the options from the given index on, and Other.
func (p picker) cards(from int) []app.UI {
	var cards []app.UI
	for i := from; i < len(p.q.Options); i++ {
		cards = append(cards, p.card(i, optionLabel(p.q.Options[i])))
	}
	return append(cards, p.other())
}

// optionLabel is an option's name, its badges and its description.
func optionLabel(o schema.Option, badges ...app.UI) []app.UI {
	badges = append(optionBadges(o), badges...)
	for _, voice := range o.Endorsements {
		badges = append(badges, badge(voice, "af-while-open"))
	}
	return append(labelled(o.Label, badges...), hint(o.Description))
}

func optionBadges(o schema.Option) []app.UI {
	var badges []app.UI
	if o.Recommended {
		badges = append(badges, badge(o.Badge, accent, "af-while-open"))
	}
	if o.UserPosition {
		badges = append(badges, badge("Your approach", "af-while-open"))
	}
	return badges
}

// card draws option i. Controls of its own go in below, outside the label.
func (p picker) card(i int, label []app.UI, below ...app.UI) app.HTMLElem {
	o := p.q.Options[i]
	toggle := p.toggle(i, p.holds(func(answer any) bool { return answer == o.Value })).Attr("value", literal(o.Value))
	if o.Preview != "" {
		below = append([]app.UI{preview(o.Preview)}, below...)
	}
	card := cardOf(i, toggle, label, below)
	if o.Recommended {
		card.Class("af-recommended")
	}
	return card
}

// preview is nil when there is no content.
func preview(content string) app.UI {
	if content == "" {
		return nil
	}
	return element("details", "af-while-open").Body(
		element("summary").Body(text("Preview")),
		element("pre", "af-panel").Body(text(content)),
	)
}

// other is the card whose field takes the person's own words, or nil.
func (p picker) other() app.UI {
	if !p.q.AllowOther {
		return nil
	}
	words := ""
	chosen := p.holds(func(answer any) bool {
		own, ok := answer.(schema.Object)
		words, _ = own.Get(schema.OtherKey).(string)
		return ok
	})
	field := ownWords(schema.OtherKey, "Other, in your own words", words)
	return cardOf(len(p.q.Options), p.toggle(len(p.q.Options), chosen).Class("af-own"), prose("Other"), []app.UI{field}).Class("af-other")
}

// ownWords is a field whose text stands in for the toggle marked af-own in the
// same fieldset.
func ownWords(key, label, words string) app.UI {
	if needsTextarea(words) {
		return element("textarea").Attr("data-af-own-words", key).Attr("aria-label", literal(label)).Body(text(words))
	}
	return input("text").Attr("data-af-own-words", key).Attr("aria-label", literal(label)).Attr("value", literal(words))
}

func (p picker) holds(match func(answer any) bool) bool {
	if list, ok := p.picked.([]any); ok {
		return slices.ContainsFunc(list, match)
	}
	return match(p.picked)
}

func (p picker) toggle(i int, checked bool) app.HTMLElemSelfClosing {
	toggle := input("radio")
	if p.q.Shape == schema.ShapeMany {
		toggle = input("checkbox")
	} else if p.q.Required && i == 0 { // One radio speaks for its group.
		toggle.Attr("required", true)
	}
	if checked {
		toggle.Attr("checked", true)
	}
	return toggle.Attr("name", literal(p.key))
}

func cardOf(i int, toggle app.UI, label, below []app.UI) app.HTMLElem {
	card := element("label").Body(append([]app.UI{toggle}, label...)...)
	if len(below) > 0 {
		card = element("div", "af-compound").Body(append([]app.UI{card}, below...)...)
	}
	return card.Attr("data-af-option", i+1)
}

// chips sets short options side by side.
func chips(cards ...app.UI) app.UI {
	return element("div", "af-chips").Body(cards...)
}
