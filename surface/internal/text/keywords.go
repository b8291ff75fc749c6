package text

import (
	"slices"
	"strings"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// The words with a meaning of their own.
const (
	wordYes     = "y"
	wordGo      = "go"
	wordNo      = "n"
	wordSkip    = "skip"
	wordNone    = "none"
	wordAll     = "all"
	wordDecline = "decline"
	// wordBoth is no keyword, since it means something only where there are two.
	wordBoth = "both"
)

var (
	keywords       = []string{wordYes, wordGo, wordNo, wordSkip, wordNone, wordAll, wordDecline}
	keywordMatcher = validator.NewMatcher(keywords, []string{"yes", wordGo, "no", wordSkip, wordNone, wordAll, wordDecline})
)

// keyword returns the word that all of typed is, or "".
func keyword(typed string) string {
	const longest = 40
	if len(typed) > longest {
		return ""
	}
	at, _ := keywordMatcher.Find(strings.Trim(strings.TrimRight(typed, ".!。！ "), "`"))
	if at < 0 {
		return ""
	}
	return keywords[at]
}

// IsYesOrNo reports whether all of typed is one of those words.
func IsYesOrNo(typed string) bool {
	return keyword(typed) == wordYes || keyword(typed) == wordNo
}

func firstWord(label string) string {
	word, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(label)), " ")
	return strings.Trim(word, ",.!:。！")
}

// refusesFirst reports whether the first of a confirm's options is the refusal, so
// that "no" would pick the other.
func refusesFirst(q *schema.Question) bool {
	label := strings.ToLower(strings.TrimSpace(q.Options[0].Label))
	return slices.Contains([]string{"cancel", "abort", "stop", "deny", "reject", "wait", "not now"}, label) ||
		slices.Contains([]string{"no", "don't", "don’t", "keep"}, firstWord(label)) || strings.HasPrefix(label, "do not")
}

// contradicted returns the two readings of a yes or no that the labels belie.
func contradicted(q *schema.Question, typed string) []string {
	if q.Shape != schema.ShapeOne || !IsYesOrNo(typed) {
		return nil
	}
	if q.YesNo && refusesFirst(q) {
		return []string{q.Options[0].Label, q.Options[1].Label}
	}
	at := slices.IndexFunc(q.Options, func(o schema.Option) bool { return firstWord(o.Label) == "yes" })
	if proposed := recommended(q); at >= 0 && proposed >= 0 && at != proposed && firstWord(typed) == "yes" {
		return []string{q.Options[proposed].Label, q.Options[at].Label}
	}
	return nil
}

func takesProposal(word string) bool {
	return word == wordYes || word == wordGo
}
