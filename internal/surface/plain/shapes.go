package plain

import (
	"github.com/askform/askform/internal/cells"
	"github.com/askform/askform/schema"
)

// shape is what every surface knows of one [schema.Shape].
type shape struct {
	// subquestions is nil unless the answer can be given as several picks.
	subquestions func(q *schema.Question, whole *schema.Form) []Subquestion

	onlyPicks     bool // see [TakesOnlyPicks]
	sharesOptions bool // see [SharesOptions]
	byItem        bool // see [AsksByItem]
	takesObject   bool // see [TakesObject]
	oneLine       bool // see [TakesOneLine]
	onePick       bool // see [TakesOnePick]

	// approves is true if the first option lets something go ahead.
	approves bool
	// numbersLines is true if an answer may name lines of the question's content.
	numbersLines bool
	// said, if set, words an answer.
	said func(q *schema.Question, answer any) string
}

var shapes = map[schema.Shape]shape{
	schema.ShapeNone:    {},
	schema.ShapeText:    {oneLine: true},
	schema.ShapeNumber:  {oneLine: true},
	schema.ShapeOne:     {onlyPicks: true, onePick: true},
	schema.ShapeMany:    {onlyPicks: true},
	schema.ShapeOrder:   {onlyPicks: true, subquestions: places, sharesOptions: true},
	schema.ShapeRulings: {onlyPicks: true, subquestions: openItems, byItem: true, takesObject: true},
	schema.ShapeReview:  {takesObject: true, approves: true, numbersLines: true},
	schema.ShapeFiles:   {},
	schema.ShapeSecret:  {takesObject: true},
	schema.ShapeValue:   {takesObject: true, said: sayJSON}, // Its fields are not picks.
	schema.ShapeRows:    {said: sayRows},
}

func sayJSON(_ *schema.Question, answer any) string {
	return schema.FormatJSON(answer)
}

func sayRows(q *schema.Question, answer any) string {
	rows, _ := answer.([]any)
	return cells.OnOneLine(cells.Lines(q, rows))
}

// TakesOnlyPicks reports whether a surface that can only offer options can ask all of q.
func TakesOnlyPicks(q *schema.Question) bool { return shapes[q.Shape].onlyPicks }

// SharesOptions reports whether an option that one of q's subquestions takes is lost to the
// others, so that they must be seen together.
func SharesOptions(q *schema.Question) bool { return shapes[q.Shape].sharesOptions }

// AsksByItem reports whether each of q's items takes an answer, and is not only there to be read.
func AsksByItem(q *schema.Question) bool { return shapes[q.Shape].byItem }

// TakesObject reports whether an answer to q may be a JSON object, other than one of own words.
func TakesObject(q *schema.Question) bool { return shapes[q.Shape].takesObject }

// TakesOneLine reports whether q is answered by typing a number or a short text.
func TakesOneLine(q *schema.Question) bool { return shapes[q.Shape].oneLine && q.Kind != "textarea" }

// TakesOnePick reports whether each of q's options is, by itself, a whole answer that approves nothing.
func TakesOnePick(q *schema.Question) bool { return shapes[q.Shape].onePick && Undecided(q) == "" }
