// Package elicit asks a form through MCP or ACP elicitation, reads the results,
// and imports their requests.
package elicit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/surface/split"
	"github.com/askform/askform/schema"
)

// Properties are named so that a client which sorts them keeps the form's order:
//
//	q03_audit           the question
//	q03_audit_01        its first item, place, or option to tick
//	q03_audit_01_text   the new wording of that item
//	q03_audit_custom    own words, under the suffix that ACP clients know
const (
	customSuffix  = "_custom"
	wordingSuffix = "_text"
)

func name(whole *schema.Form, q *schema.Question) string {
	const longest = 32
	slug := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return '_'
	}, q.ID)
	slug = strings.Trim(slug[:min(len(slug), longest)], "_")
	if strings.HasSuffix("_"+slug, customSuffix) { // It would pass for another's own words.
		slug += "_"
	}
	if slug != "" {
		slug = "_" + slug
	}
	return "q" + padded(q.Number, len(whole.Questions)) + slug
}

// partName names the part of q with the given number, from 1.
func partName(whole *schema.Form, q *schema.Question, number int) string {
	all := whole.Questions[q.Number-1]
	return name(whole, q) + "_" + padded(number, max(len(all.Items), len(all.Options), len(all.Fields)))
}

func padded(n, most int) string {
	return fmt.Sprintf("%0*d", max(2, len(strconv.Itoa(most))), n)
}

// isClean reports whether a value, or a list of them, is safe for a terminal.
func isClean(value any) bool {
	if list, ok := value.([]any); ok {
		return !slices.ContainsFunc(list, func(entry any) bool { return !isClean(entry) })
	}
	text, _ := value.(string)
	return plain.Clean(text) == text
}

// constant is an option's value on the wire. Some clients show it, so one with
// control characters goes as a JSON string, which [fromConstants] takes back.
func constant(value string) string {
	if isClean(value) {
		return value
	}
	return schema.FormatJSON(value)
}

func fromConstants(q *schema.Question, answer any) any {
	switch answer := answer.(type) {
	case []any:
		list := make([]any, len(answer))
		for i, entry := range answer {
			list[i] = fromConstants(q, entry)
		}
		return list
	case string:
		if value, ok := split.Unquote(answer); ok && !isClean(value) && len(q.Options) > 0 {
			return value
		}
	}
	return answer
}
