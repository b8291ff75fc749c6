package askuser

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/askform/askform/schema"
)

func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// notesOnly is the host's answer for a question with a note and no pick.
const notesOnly = "(notes only)"

// placeholders are what hosts write where an answer would be.
var placeholders = []string{noPreference, notesOnly, "(no option selected)", "(No answer provided)"}

// notice is a way in which a host says that its dialog ended without answers.
type notice struct {
	action  schema.Action // none, unless the person dismissed it
	pattern func() *regexp.Regexp
	// wordsAfter, if the notice has it, comes before what the person wrote.
	wordsAfter string
	// typable is true if a person's own answer might begin so, as a pasted error does.
	typable bool
}

func opensWith(pattern string) func() *regexp.Regexp {
	return lazily(`^(?:Error: )?(?:` + pattern + `)`)
}

var notices = []notice{
	{
		action:     schema.Cancel,
		pattern:    opensWith(`(?:The u|U)ser doesn['’]t want to (?:proceed with this tool use|take this action right now)`),
		wordsAfter: "the user said:",
	},
	{
		action:     schema.Cancel,
		pattern:    opensWith(`The user wants to clarify these questions`),
		wordsAfter: "Questions asked:",
	},
	{
		action: schema.Cancel,
		pattern: opensWith(`(?:User (?:rejected tool use|declined to answer questions|` +
			`dismissed ask_user dialog without answering)|The user dismissed this question)\.?$`),
	},
	{action: schema.Cancel, pattern: opensWith(`request_user_input was cancelled before`)},
	{
		action:     schema.Cancel,
		pattern:    opensWith(`(?:The u|U)ser (?:declined|dismissed) (?:to answer|(?:the |this |these )?questions?)\b`),
		wordsAfter: "the user said:",
		typable:    true,
	},
	{
		pattern: opensWith(`\[(?:Request interrupted|Tool (?:use|call|execution) (?:was )?interrupted|` +
			`Tool result missing)`),
		wordsAfter: "]",
	},
	{pattern: opensWith(`No response after \d+ ?\pL* [—–-] `), wordsAfter: "had selected:"},
	{
		pattern: opensWith(`(?:The user did not answer the questions|Tool execution (?:was interrupted|aborted)|` +
			`Interrupted by user|aborted by user(?: after [\d.]+s)?)\.?$|Interrupted · What should`),
	},
	{
		pattern: opensWith(`<tool_use_error>|InputValidationError:|` +
			`Tool permission (?:request failed|stream closed)|No response after \d+s`),
		typable: true,
	},
}

// readNotice returns the reply that a host's notice or placeholder amounts to. Text that
// is said to be typed is one only if nobody would type it.
func readNotice(text string, typed bool) (schema.Reply, bool) {
	text = strings.TrimSpace(text)
	for _, n := range notices {
		if n.typable && typed || !n.pattern().MatchString(text) {
			continue
		}
		reply := schema.Reply{Action: n.action}
		if _, words, _ := strings.Cut(text, n.wordsAfter); n.wordsAfter != "" {
			reply.Note = strings.TrimSpace(words)
		}
		return reply, true
	}
	return schema.Reply{}, slices.Contains(placeholders, text)
}

// StrayNotice reads a host's notice that was passed on as typed text, as happens when
// an agent is interrupted while it waits. An option's own label is never one.
func StrayNotice(whole *schema.Form, text string) (schema.Reply, bool) {
	reply, ok := readNotice(text, true)
	return reply, ok && !isLabel(whole, text)
}

func isLabel(whole *schema.Form, text string) bool {
	text = strings.TrimSpace(text)
	return slices.ContainsFunc(whole.Questions, func(q *schema.Question) bool {
		return slices.ContainsFunc(q.Options, func(o schema.Option) bool { return o.Label == text || o.Value == text })
	})
}

// isSilence reports whether an answer holds nothing but what a host writes for none.
// p is nil for a question that the tool did not ask.
func isSilence(p *page, answer any) bool {
	switch answer := answer.(type) {
	case []any:
		return !slices.ContainsFunc(answer, func(entry any) bool { return entry == nil || !isSilence(p, entry) })
	case string:
		text := strings.TrimSpace(answer)
		if p != nil && slices.Contains(p.labels, text) {
			return false
		}
		_, isNotice := readNotice(text, true)
		return isNotice || text == "" || p != nil && text == "Unanswered" // opencode's placeholder.
	}
	return answer == nil
}

// RefusePlaceholders is for a reply into which an agent may have copied a host's answers.
func RefusePlaceholders(whole *schema.Form, reply schema.Reply) {
	for i, m := range reply.Answers {
		if text, _ := m.Value.(string); slices.Contains(placeholders, strings.TrimSpace(text)) && !isLabel(whole, text) {
			reply.Answers[i].Value = schema.Unread{Text: text, Reason: "is what a host writes where there is no answer"}
		}
	}
}
