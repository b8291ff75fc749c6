// Package schema says what a form is: the model, its kinds of question, the
// JSON Schemas of definitions and answers, and the reply that a person sends.
//
// It decides nothing. Get a [Form] from validator.Compile, which checks the
// definition first, and treat it as read-only.
package schema

import (
	"encoding/json"
)

// The limits that a caller may need to keep to. Whatever exceeds one is refused with the code too_large.
const (
	MaxBytes     = 4 << 20
	MaxQuestions = 500
	MaxOptions   = 2000 // options, or items, in one question
)

// Form is a checked definition.
type Form struct {
	ID          string // form_id, or else a hash of the definition
	Title       string
	Description string
	Content     Content
	Agent       string // who is asking
	Lang        string // the BCP 47 tag of the person's language, or "" for English
	Steps       bool   // show one question at a time
	Questions   []*Question
	Source      Object // the definition as its author wrote it
}

// Kind is the "type" of a question, such as "decision". A kind is meaning laid
// over a [Shape].
type Kind string

// Shape is the structure of an answer. Code that handles answers goes by the
// shape, so that a new kind needs no change there. The values have no order.
type Shape int

// The shapes, each with the Go type of its canonical answer.
const (
	ShapeNone    Shape = iota // display only: takes no answer
	ShapeText                 // string
	ShapeNumber               // json.Number
	ShapeOne                  // an option's value, or Object{"other": text}
	ShapeMany                 // []any of the above
	ShapeOrder                // []any of option values, best first
	ShapeRulings              // Object from item key to an option's value, or to Object{"edit": text}
	ShapeReview               // Object with "verdict", and perhaps "comments"
	ShapeFiles                // []any of Object with "name", "size", "media_type", and perhaps "sha256" and "path"
	ShapeSecret               // Object{"path": text}
	ShapeValue                // any JSON value but null and blank text
)

// Content is something to look at. The zero value is none.
type Content struct {
	// Text is Markdown, unless there is a Name.
	Text string
	// Name is that of the file that Text is from, and says whether it is Markdown, a diff
	// or code. An image's Text is a data: address.
	Name string
	// Images has a data: address for each image that Markdown names by a path, under that path as
	// it is written. It is nil if there are none, and a pointer so that contents can be compared.
	Images *map[string]string
}

// The keys under which an answer carries the person's own words.
const (
	OtherKey = "other"
	EditKey  = "edit"
)

// Question is one entry of a form. Keys that its kind does not use are left out.
type Question struct {
	ID       string
	Number   int // its place in the whole form, from 1
	Kind     Kind
	Shape    Shape
	Text     string
	HelpText string
	Content  Content
	Required bool
	ShowIf   *Condition // nil when the question always shows
	Lang     string     // the form's

	Rationale      string
	RationaleTitle string // the kind's heading for Rationale, such as "Why"

	Default      any    // a canonical answer, or nil
	InferredFrom string // why Default is a guess
	Suggested    any    // the agent's order or rulings; never fills in an answer

	// Options are in the order shown: on most kinds, recommendation first. For
	// ShapeRulings they are the rulings that each item can get.
	Options    []Option
	AllowOther bool
	AllowEdit  bool   // the ruling "edit" carries new wording
	YesNo      bool   // there are two options, which mean yes and no
	Items      []Item // rows to rule on, progress items or consequences
	ItemsTitle string // the kind's heading for Items that are only to be read
	Style      string // list_style or progress_style

	MinLength, MaxLength int // in code points; 0 is no limit
	Pattern              string
	MaxMatched           int    // the most code points that Pattern is tried on; the validator sets it
	Format               string // "email", "uri", "date-time" or "date"

	PathKind    string   // "file", "directory" or "either", for text that names one
	PathOptions []string // paths to offer; any other will do too

	Minimum, Maximum json.Number // "" is no limit
	Integer          bool
	// A bound that is excluded is not itself an answer.
	MinimumExcluded, MaximumExcluded bool

	MinItems, MaxItems int // 0 is no limit; both are top_n for ShapeOrder

	Accept   []string // the extensions, such as ".log", and media types that a file may have; none is any
	MaxBytes int      // of each file

	// Control names the app's own control for a value, and Params are for that control.
	Control string
	Params  Object
	// Schema is the JSON Schema of a value. If it is that of a flat object, Fields has
	// a question for each property, whose ID is the property's name.
	Schema Object
	Fields []*Question

	// Previous is a review's last round, or nil.
	Previous *Previous

	// Rejected is the earlier answer, when that was wrong and the question is
	// being asked again. HelpText then begins with the reason.
	Rejected any

	Source   Object // the definition, with its spelling tidied
	ItemsKey string // where Source lists the Items
}

// Option is one thing to pick. Value is the answer, and Label is what shows.
type Option struct {
	Value        string
	Label        string
	Description  string
	Preview      string
	Content      Content
	Recommended  bool
	Badge        string   // the kind's word for Recommended
	UserPosition bool     // what the person had proposed
	Endorsements []string // who endorses it
}

// Item is a row of a question.
type Item struct {
	Key     string // its id, or else its label
	Label   string
	Detail  string
	Content Content
	Tag     string // a tag, status or severity
	Source  string
}

// Condition shows a question when the answer to the earlier question Field is,
// or includes, one of the canonical values In.
type Condition struct {
	Field string
	In    []any
}
