package validator

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/askform/askform/schema"
)

// wording turns the faults of one result into sentences for an agent.
type wording struct {
	stage  Stage
	budget int // what is left to spend on suggestions
	// brief leaves out advice, and cuts quotations short.
	brief bool
	// listed is the start of the last list of right values that was given.
	listed *string
}

// shapesWithParts are those whose problems say where in the answer they lie.
var shapesWithParts = []schema.Shape{
	schema.ShapeRulings, schema.ShapeReview, schema.ShapeFiles, schema.ShapeValue, schema.ShapeRows,
}

// problem returns the fault as data, and as one sentence that names its field.
func (w *wording) problem(f fault) (Problem, string) {
	p := Problem{Field: f.field, Code: f.code, Message: w.message(f)}
	where, worded := f.path, place
	if w.stage == StageDefinition {
		p.Path = pointer(f.path)
		if f.field != "" {
			where = f.path[f.depth:]
		}
	} else {
		p.Hint, p.Item = hint(f), f.item()
		if f.q != nil && !slices.Contains(shapesWithParts, f.q.Shape) {
			where = nil
		} else if f.q != nil && f.q.shape.place != nil {
			worded = f.q.shape.place
		}
	}
	if len(where) > 0 && f.code != CodeUnknownKey {
		p.Message = worded(where) + ": " + p.Message
	} else if len(where) > 1 {
		p.Message = worded(where[:len(where)-1]) + ": " + p.Message
	}
	if f.field == "" {
		return p, p.Message
	}
	return p, "'" + printable(f.field) + "': " + p.Message
}

func (w *wording) message(f fault) string {
	if f.advice == "" || w.brief {
		return w.complaint(f)
	}
	if f.code != CodeNotAllowed {
		f.known = nil
	}
	return w.complaint(f) + "; " + f.advice
}

func (w *wording) complaint(f fault) string {
	got := show(f.got)
	if w.brief {
		got = shorten(schema.FormatJSON(f.got), longestBrief)
	}
	if f.rule != "" {
		if f.got == nil {
			return f.rule
		}
		return got + " " + f.rule + w.suggestion(f)
	}
	switch f.code {
	case CodeRequired:
		if w.stage == StageDefinition {
			return "this key is required"
		}
		return "an answer is required"
	case CodeUnknownKey:
		return "unknown key " + got + w.advice(f, "the keys are")
	case CodeNotAllowed:
		return "does not apply to the type " + f.want + ", only to " + strings.Join(f.known, ", ")
	case CodeRepeatedKey:
		return "this key is given more than once"
	case CodeRepeated:
		return got + " is given more than once"
	case CodeWrongType:
		return "expected " + typeName(f.want) + ", got " + got
	case CodeNotAnOption:
		return got + " is not an option" + w.advice(f, "the options are") + ownWordsAdvice(f)
	case CodeAmbiguous:
		return got + " could mean " + w.quoteSome(f.known, " or ")
	case CodeBlank:
		return "must not be blank"
	case CodePattern:
		return got + " does not match the pattern " + printable(f.want)
	case CodeFormat:
		return got + " is not " + formatNames[f.want]
	case CodeBelowMinimum:
		return got + " is below the minimum of " + f.want
	case CodeAboveMaximum:
		return got + " is above the maximum of " + f.want
	case CodeTooShort:
		return "needs at least " + counted(f.want, "character") + ", got " + got
	case CodeTooLong:
		return "takes at most " + counted(f.want, "character") + ", got " + got
	case CodeTooFew:
		return "needs at least " + counted(f.want, "item") + ", got " + got
	case CodeTooMany:
		return "takes at most " + counted(f.want, "item") + ", got " + got
	default:
		return got + " is not valid here"
	}
}

var formatNames = map[string]string{
	"date":      "a real date with a four-digit year and no time, such as 2027-03-15",
	"date-time": "a date and time, such as 2027-03-15T09:30:00Z",
	"email":     "an email address, such as name@example.com",
	"uri":       "a full address, such as https://example.com",
}

func typeName(jsonType string) string {
	switch jsonType {
	case "integer":
		return "a whole number"
	case "boolean":
		return "true or false"
	case "array":
		return "a list"
	case "object":
		return "an object"
	case "null":
		return "null"
	}
	return "a " + jsonType
}

func ownWordsAdvice(f fault) string {
	if _, bare := f.got.(string); bare && f.q != nil && f.q.AllowOther {
		return ` (own words are sent as {"other": "…"})`
	}
	return ""
}

func (w *wording) suggestion(f fault) string {
	if w.brief {
		return ""
	}
	got, _ := f.got.(string)
	if near := nearest(got, f.known, &w.budget); near != "" {
		return "; did you mean " + show(near) + "?"
	}
	return ""
}

// advice names the nearest right value, or else the first few, unless it just has.
func (w *wording) advice(f fault, lead string) string {
	if near := w.suggestion(f); near != "" || len(f.known) == 0 || w.brief || w.listed == &f.known[0] {
		return near
	}
	w.listed = &f.known[0]
	return "; " + lead + " " + w.quoteSome(f.known, ", ")
}

func counted(n, noun string) string {
	if n == "1" {
		return "1 " + noun
	}
	return n + " " + noun + "s"
}

// The most bytes of one quotation, in a whole message and in a brief one, and of a list.
const (
	longestQuote = 500
	longestBrief = 60
	longestList  = 1000
)

// show writes a value as JSON, cut where it would swamp the message.
func show(value any) string {
	return shorten(schema.FormatJSON(value), longestQuote)
}

func shorten(text string, most int) string {
	start, rest := cut(text, most)
	if rest == 0 {
		return text
	}
	return start + "… (" + counted(strconv.Itoa(rest), "more character") + ")"
}

// cut returns up to most bytes of text, and how many characters follow them.
func cut(text string, most int) (start string, rest int) {
	if len(text) <= most {
		return text, 0
	}
	for most > 0 && !utf8.RuneStart(text[most]) {
		most--
	}
	return text[:most], utf8.RuneCountInString(text[most:])
}

// printable is show without the quotes.
func printable(text string) string {
	return strings.NewReplacer(`\"`, `"`, `\\`, `\`).Replace(strings.TrimSuffix(show(text)[1:], `"`))
}

// quoteSome lists the first values, and counts the others.
func (w *wording) quoteSome(values []string, separator string) string {
	const most = 30
	room, longest := longestList, longestQuote
	if w.brief {
		room, longest = 2*longestBrief, longestBrief
	}
	var quoted []string
	for i, value := range values {
		if i == most || room <= 0 {
			return fmt.Sprintf("%s and %d more", strings.Join(quoted, separator), len(values)-i)
		}
		quoted = append(quoted, shorten(schema.FormatJSON(value), longest))
		room -= len(quoted[i])
	}
	return strings.Join(quoted, separator)
}

// place writes a path as options[1].label.
func place(path []string) string {
	var b strings.Builder
	for i, step := range path {
		if _, err := strconv.Atoi(step); err == nil && i > 0 {
			b.WriteString("[" + step + "]")
			continue
		}
		if i > 0 {
			b.WriteByte('.')
		}
		b.WriteString(printable(step))
	}
	return b.String()
}

func pointer(path []string) string {
	var b strings.Builder
	for _, step := range path {
		b.WriteString("/" + strings.ReplaceAll(strings.ReplaceAll(step, "~", "~0"), "/", "~1"))
	}
	return b.String()
}
