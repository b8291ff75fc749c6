package text

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeReview] = shape{read: review, advice: reviewAdvice, adviceSuffices: true, spansLines: true}
}

// commentStarts has the pattern for each catalogue, by its name.
var commentStarts sync.Map

// commentStart is "line 12:" or "lines 12-14:", at the start of a line or after a semicolon.
func commentStart(lang *words.Language) *regexp.Regexp {
	if known, ok := commentStarts.Load(lang.Name()); ok {
		return known.(*regexp.Regexp)
	}
	// These are looked for in the text as it was typed, so they are not folded.
	anyOf := func(key string) string {
		spellings := strings.Split(words.English.Say(key)+"|"+lang.Say(key), "|")
		for i, spelling := range spellings {
			spellings[i] = regexp.QuoteMeta(strings.TrimSpace(spelling))
		}
		return strings.Join(spellings, "|")
	}
	pattern := regexp.MustCompile(`(?im)(?:^|[;；؛])[ \t]*(?:[-*] +)?(?:` + anyOf("reply.line") + `) ?(\p{Nd}{1,9})` +
		`(?: ?(?:[-–~〜～]|` + anyOf("reply.place.to") + `) ?l?(\p{Nd}{1,9}))?[ \x{a0}\x{202f}]?[:：]`)
	commentStarts.Store(lang.Name(), pattern)
	return pattern
}

// Comments reads a review's typed comments, each of which runs until the next. It also
// returns what stands before the first.
func Comments(lang *words.Language, typed string) (before string, comments []any) {
	const tooMany = schema.MaxOptions + 2 // Enough for the validator to refuse.
	starts := commentStart(lang).FindAllStringSubmatchIndex(typed, tooMany)
	before = typed
	for i := len(starts) - 1; i >= 0; i-- {
		at := starts[i]
		comment := schema.Object{{Key: "line", Value: lineNumber(typed[at[2]:at[3]])}}
		if at[4] >= 0 {
			comment.Set("end_line", lineNumber(typed[at[4]:at[5]]))
		}
		comment = append(comment, commentWords(before[at[1]:])...)
		comments, before = append([]any{comment}, comments...), before[:at[0]]
	}
	return strings.TrimSpace(before), comments
}

// commentWords takes a closing block of code that is labelled "suggestion" for the lines' replacement.
func commentWords(typed string) schema.Object {
	typed = strings.TrimSpace(typed)
	text, rest, opens := strings.Cut("\n"+typed, "\n```suggestion\n")
	suggestion, after, closes := strings.Cut("\n"+rest, "\n```")
	if !opens || !closes || after != "" {
		return schema.Object{{Key: "text", Value: typed}}
	}
	return schema.Object{{Key: "text", Value: text}, {Key: "suggestion", Value: strings.TrimPrefix(suggestion, "\n")}}
}

func lineNumber(digits string) json.Number {
	digits = asciiDigits(digits)
	return json.Number(strings.TrimLeft(digits[:len(digits)-1], "0") + digits[len(digits)-1:])
}

// verdictIn gives the verdict that all of typed names, or "". A mere yes is none: the
// question may have been "Anything to change?".
func verdictIn(q *schema.Question, typed string) string {
	name := strings.Trim(typed, "`.!: \t。！")
	for _, o := range q.Options {
		if strings.EqualFold(name, o.Value) || strings.EqualFold(name, o.Label) {
			return o.Value
		}
	}
	for _, lang := range []*words.Language{words.In(q.Lang), words.English} {
		if lang.Is("reply.approve", name) {
			return schema.Approve
		} else if lang.Is("reply.request_changes", name) {
			return schema.RequestChanges
		}
	}
	return ""
}

// review takes a verdict from a line of its own, with no indent. Comments alone request changes.
func review(q *schema.Question, typed string) any {
	if typed == "" || keyword(words.In(q.Lang), typed) == wordSkip && !q.Required {
		return q.Cleared()
	}
	if strings.HasPrefix(typed, "{") {
		return typed // The validator reads JSON.
	}
	verdicts, rest := cutVerdicts(q, typed)
	before, comments := Comments(words.In(q.Lang), rest)
	if verdict := verdictIn(q, before); verdict != "" { // As in "approve; line 3: typo".
		verdicts, before = append(verdicts, verdict), ""
	}
	verdicts = slices.Compact(verdicts)
	switch {
	case before != "":
		return schema.Unread{Text: typed, Reason: `is not "approve", "request changes" or comments such as ` +
			`"line 12: text"; other words go on a line that begins "note:"`}
	case len(verdicts) > 1:
		return schema.Unread{Text: typed, Readings: verdicts[:2]}
	case len(verdicts) == 0:
		verdicts = []string{schema.RequestChanges}
	}
	return schema.Object{{Key: "verdict", Value: verdicts[0]}, {Key: "comments", Value: comments}}
}

// cutVerdicts leaves a verdict's word in its comment when more of the comment follows it.
func cutVerdicts(q *schema.Question, typed string) (verdicts []string, rest string) {
	lines := strings.Split(typed, "\n")
	between := true // What follows the line is a comment, a verdict or nothing.
	for i, text := range slices.Backward(lines) {
		if verdict := verdictIn(q, text); verdict != "" && between && indent(text) == 0 {
			verdicts, lines[i] = append(verdicts, verdict), ""
		} else if strings.TrimSpace(text) != "" {
			between = opensComment(words.In(q.Lang), text)
		}
	}
	slices.Reverse(verdicts)
	return verdicts, strings.Join(lines, "\n")
}

func opensComment(lang *words.Language, text string) bool {
	const longestOpening = 60
	at := commentStart(lang).FindStringIndex(text[:min(len(text), longestOpening)])
	return at != nil && at[0] == 0
}

func reviewAdvice(w *writer, _ *schema.Question, _ *chooser, key string) []string {
	example := func(lines string) string {
		return w.Say("review.typed", "lines", lines, "text", w.Say("text.how.review.comment"))
	}
	approve := key + w.Word("reply.approve")
	return []string{w.Say("text.how.review", "approve", approve, "example", key+example("1"), "range", key+example("1-3"))}
}
