package text

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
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

// spellings has the catalogue's key for each keyword but "go", which is English alone.
var spellings = [][2]string{
	{wordYes, "reply.yes"}, {wordNo, "reply.no"}, {wordSkip, "reply.skip"},
	{wordNone, "reply.none"}, {wordAll, "reply.all"}, {wordDecline, "reply.decline"},
}

var goMatcher = match.New([]string{wordGo}, nil)

// bare is typed without the marks around a word, or "" if it is too long for a keyword.
func bare(typed string) string {
	const longest = 40
	if len(typed) > longest {
		return ""
	}
	return strings.TrimSpace(strings.Trim(strings.TrimRight(strings.TrimPrefix(typed, "¡"), ".!。！ \u00a0"), "`"))
}

func keywordIn(lang *words.Language, word string) string {
	for _, s := range spellings {
		if lang.Is(s[1], word) {
			return s[0]
		}
	}
	return ""
}

// keyword returns the word that all of typed is, in the form's language or in English, or "".
func keyword(lang *words.Language, typed string) string {
	word := bare(typed)
	if at, _ := goMatcher.Find(word); at >= 0 {
		return wordGo
	}
	return cmp.Or(keywordIn(lang, word), keywordIn(words.English, word))
}

// answeringWord is [keyword], with more ways to answer a question that wants a yes or a no:
// any language's words for them, if no other language gives them another meaning. A lone
// letter is not one, and a casual yes approves no confirm.
func answeringWord(q *schema.Question, typed string) string {
	own, word := keyword(words.In(q.Lang), typed), bare(typed)
	if own != "" || !q.YesNo || word == "" {
		return own
	}
	var meanings []string
	for _, lang := range append([]*words.Language{words.In(q.Lang)}, words.Shipped()...) {
		switch meaning := keywordIn(lang, word); {
		case meaning != "":
			meanings = append(meanings, meaning)
		case lang.Is("reply.yes.casual", word) && q.Kind != "confirm":
			meanings = append(meanings, wordYes)
		case lang.Is("reply.no.casual", word):
			meanings = append(meanings, wordNo)
		}
	}
	isLetter := utf8.RuneCountInString(word) == 1 && !strings.ContainsFunc(word, words.IsUnspaced)
	meanings = distinct(meanings)
	if isLetter || len(meanings) != 1 || !isYesOrNo(meanings[0]) {
		return ""
	}
	return meanings[0]
}

func isYesOrNo(word string) bool { return word == wordYes || word == wordNo }

// IsYesOrNo reports whether all of typed is one of those words.
func IsYesOrNo(lang *words.Language, typed string) bool {
	return isYesOrNo(keyword(lang, typed))
}

func firstWord(label string) string {
	word, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(label)), " ")
	word, _, _ = strings.Cut(strings.ReplaceAll(word, "，", "、"), "、")
	return strings.Trim(word, ",.!:。！،")
}

// refusesFirst reports whether the first of a confirm's options is the refusal, so
// that "no" would pick the other. A form need not name the language of its labels.
func refusesFirst(q *schema.Question) bool {
	label := strings.TrimSpace(q.Options[0].Label)
	return q.Kind != "boolean" && slices.ContainsFunc(words.Shipped(), func(lang *words.Language) bool {
		_, opensSo := cutWord(lang, "reply.refusal.opening", label)
		return opensSo || lang.Is("reply.refusal.opening", firstWord(label)) || lang.Is("reply.refusal", label)
	})
}

// contradicted returns the two readings of an assent or a no that the labels belie.
func contradicted(q *schema.Question, typed string) []string {
	word := answeringWord(q, typed)
	if !shapes[q.Shape].picksOne || !takesProposal(word) && word != wordNo {
		return nil
	}
	if q.YesNo && refusesFirst(q) {
		return []string{q.Options[0].Label, q.Options[1].Label}
	}
	// A lone "y" is what the English instructions give for taking the recommendation.
	saysYes := func(text string) bool {
		return len(firstWord(text)) > 1 && keyword(words.In(q.Lang), firstWord(text)) == wordYes
	}
	at := slices.IndexFunc(q.Options, func(o schema.Option) bool { return saysYes(o.Label) })
	if proposed := recommended(q); at >= 0 && proposed >= 0 && at != proposed && saysYes(typed) {
		return []string{q.Options[proposed].Label, q.Options[at].Label}
	}
	return nil
}

func takesProposal(word string) bool {
	return word == wordYes || word == wordGo
}
