package text

import (
	"slices"
	"strings"
	"unicode"

	"github.com/askform/askform/schema"
)

// Sight is what a person had before them as they typed. It settles what a number or a "y" can mean.
type Sight int

// The sights.
const (
	// Numbered is the text of [Render], which gives each option a number and says what "y" does.
	Numbered Sight = iota
	// Widget has a badge on an option, which a digit in any label may be taken for or take the place of.
	Widget
	// Labels has options with no numbers at all, as a drop-down does.
	Labels
)

// Answer reads what a person typed for one question. Nil leaves the question to its default.
func (s Sight) Answer(q *schema.Question, typed string) any {
	if read := shapes[q.Shape].readAsSeen; read != nil {
		return read(s, q, typed)
	}
	return shapes[q.Shape].read(q, typed)
}

// showsPlaces reports whether a number can stand for the option in that place.
func (s Sight) showsPlaces(options []schema.Option) bool {
	hasDigit := func(o schema.Option) bool { return strings.ContainsFunc(o.Label, unicode.IsDigit) }
	return s == Numbered || s == Widget && !slices.ContainsFunc(options, hasDigit)
}

// explains is false for an assent whose meaning for q only the instructions give.
func (s Sight) explains(q *schema.Question, word string) bool {
	return s == Numbered || !takesProposal(word) || word == wordYes && q.YesNo
}

// inCell is the sight of a row's field.
func (s Sight) inCell() Sight {
	if s == Widget {
		return Labels
	}
	return s
}
