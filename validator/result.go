package validator

import "github.com/askform/askform/schema"

// Status is the outcome of judging.
type Status string

// The outcomes. Only Answered carries answers that a caller may act on.
const (
	Answered   Status = "answered"
	Valid      Status = "valid" // a good form, judged alone
	Invalid    Status = "invalid"
	Declined   Status = "declined"
	Cancelled  Status = "cancelled"
	Unanswered Status = "unanswered"
	Pending    Status = "pending" // still waiting in the inbox
)

// Stage says what an [Invalid] result found fault with.
type Stage string

// The stages.
const (
	StageDefinition Stage = "definition"
	StageAnswers    Stage = "answers"
)

// Result is a verdict. Its JSON is the same from Go, the command line and the
// browser; a list or object that does not belong to the status is left out.
type Result struct {
	Success bool   `json:"success"` // Status is Answered or Valid
	Status  Status `json:"status"`
	Stage   Stage  `json:"stage,omitzero"`

	// Responses holds the canonical answers, in form order.
	Responses schema.Object `json:"responses,omitzero"`
	// Defaulted lists the responses that are the form's, not the person's.
	Defaulted []string `json:"defaulted,omitzero"`

	// Accepted holds the good answers of a form that is not yet answered, so
	// that only the rest need be asked again. The good rulings of a question that
	// lacks others are under flat keys. It never holds a default.
	Accepted schema.Object `json:"accepted,omitzero"`
	// Rejected holds in full, as text, what was given and not accepted: by id or
	// flat key, and under "" what answers no question. It has "" for a question
	// that must be asked before it can be left out.
	Rejected schema.Object `json:"rejected,omitzero"`
	// Problems has one sentence for each entry of Errors.
	Problems []string  `json:"problems,omitzero"`
	Errors   []Problem `json:"errors,omitzero"`

	Note string `json:"note,omitzero"`
	// Summary says on one line what was asked and answered, for whoever coordinates
	// the form's agent. A form that names no agent has none.
	Summary string `json:"summary,omitzero"`
	// RequestID names a [Pending] question, to go on waiting for it.
	RequestID string `json:"request_id,omitzero"`

	// Hidden lists the questions whose show_if the answers did not meet.
	Hidden []string `json:"-"`
	// Unlisted has the problems of single items that Errors had no room for, with no
	// Message, so that a page can mark every row.
	Unlisted []Problem `json:"-"`
}

// Problem is one thing wrong with a form or a reply.
type Problem struct {
	// Field is the question's id, or an unknown key. It is empty when the
	// problem lies with the whole.
	Field string `json:"field"`
	Code  Code   `json:"code"`
	// Message is worded for the agent, with a suggestion where one is near.
	Message string `json:"message"`
	// Hint is worded for the person, to stand beside the question. Problems of
	// a definition have none.
	Hint string `json:"hint,omitzero"`
	// Path is a JSON Pointer into a bad definition.
	Path string `json:"path,omitzero"`
	// Item is the key of the item or the property that is at fault, if it is one alone.
	Item string `json:"-"`
}

// Code names a kind of problem. Codes are stable; messages are not.
type Code string

// Codes for forms and replies alike.
const (
	CodeSyntax       Code = "syntax"
	CodeTooLarge     Code = "too_large"
	CodeRequired     Code = "required"
	CodeUnknownKey   Code = "unknown_key"
	CodeRepeatedKey  Code = "repeated_key"
	CodeRepeated     Code = "repeated"
	CodeWrongType    Code = "wrong_type"
	CodeNotAnOption  Code = "not_an_option"
	CodeAmbiguous    Code = "ambiguous"
	CodeBlank        Code = "blank"
	CodeTooShort     Code = "too_short"
	CodeTooLong      Code = "too_long"
	CodeTooFew       Code = "too_few"
	CodeTooMany      Code = "too_many"
	CodeBelowMinimum Code = "below_minimum"
	CodeAboveMaximum Code = "above_maximum"
	CodeOffStep      Code = "off_step"
	CodePattern      Code = "pattern"
	CodeFormat       Code = "format"
	CodeConflict     Code = "conflict"
)

// Codes for one stage only.
const (
	CodeNotAllowed Code = "not_allowed" // a key that belongs to other kinds
	CodeFile       Code = "file"        // content or a typed path names a file that cannot be read, or may not be
	CodeWrongForm  Code = "wrong_form"  // a reply to another form
	CodeExpired    Code = "expired"     // a reply to an imported request that is past its deadline
)

// refusal stands for an answer that was turned down as it came in. Only its typed words are kept.
type refusal fault

// fault is a problem as data. It is worded last, and only if it is reported.
type fault struct {
	code  Code
	field string
	path  []string // from the root of the definition, or of the answer
	depth int      // how much of path leads to the question
	q     *question

	got   any      // the offending value or key
	want  string   // a bound, a type, a format or a pattern
	known []string // what would have been right, or the rival readings
	rule  string   // stands in for the code's usual wording
	hint  string   // likewise, for the person
	// advice tells a form's writer how to get what they seem to want, in place of any suggestion.
	advice string
	typed  string // the person's words, if they belong to no question
	more   int    // how many further faults were counted, and not kept
}
