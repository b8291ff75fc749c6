package text

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/askform/askform/internal/words"
)

// A place that is named in another language is put into English word by word, so that
// one grammar reads them all: "die zweite" is "second", and "2番目" is "2th".

// term is a word of a language, folded, with what it stands for. That is "" for a filler.
type term struct{ spelling, english string }

// glossaries has the terms of each catalogue by its name, longest first.
var glossaries sync.Map

func glossaryOf(lang *words.Language) []term {
	if known, ok := glossaries.Load(lang.Name()); ok {
		return known.([]term)
	}
	var terms []term
	add := func(spellings []string, english string) {
		for _, spelling := range spellings {
			terms = append(terms, term{spelling, english})
		}
	}
	keys := []string{
		"reply.place.ordinals", "reply.place.last", "reply.place.noun", "reply.place.to", "reply.place.ending",
		"reply.all", "reply.both",
	}
	for _, key := range keys {
		for i, spellings := range lang.Series(key) {
			add(spellings, words.English.Series(key)[i][0])
		}
	}
	for i, spellings := range lang.Series("reply.place.cardinals") {
		add(spellings, strconv.Itoa(i+1))
	}
	add(lang.Spellings("reply.place.filler"), "")
	slices.SortStableFunc(terms, func(a, b term) int { return cmp.Compare(len(b.spelling), len(a.spelling)) })
	glossaries.Store(lang.Name(), terms)
	return terms
}

// gloss leaves the words that it does not know. text must have ASCII digits.
func gloss(lang *words.Language, text string) string {
	if lang.IsEnglish() {
		return strings.ToLower(text)
	}
	terms, ending := glossaryOf(lang), words.English.Word("reply.place.ending")
	var out string
	var last rune // of what has been read
	text = words.Fold(text)
	for text != "" {
		before := strings.TrimRight(out, " ")
		afterNumber := strings.TrimRight(before, "0123456789") != before
		at := slices.IndexFunc(terms, func(t term) bool {
			rest, opensSo := strings.CutPrefix(text, t.spelling)
			needsNumber := t.english == ending || t.english == "to"
			return opensSo && (afterNumber || !needsNumber) && standsAlone(last, t.spelling, rest)
		})
		_, size := utf8.DecodeRuneInString(text)
		switch {
		case at < 0:
			out += text[:size]
		case terms[at].english == ending:
			out, size = before+ending+" ", len(terms[at].spelling)
		default:
			out, size = out+" "+terms[at].english+" ", len(terms[at].spelling)
		}
		last, _ = utf8.DecodeLastRuneInString(text[:size])
		text = text[size:]
	}
	return strings.Join(strings.Fields(out), " ")
}

// standsAlone is false for a word that is only part of a longer one.
func standsAlone(before rune, word, after string) bool {
	joins := func(a, b rune) bool {
		return unicode.IsLetter(a) && unicode.IsLetter(b) && !words.IsUnspaced(a) && !words.IsUnspaced(b)
	}
	first, _ := utf8.DecodeRuneInString(word)
	last, _ := utf8.DecodeLastRuneInString(word)
	next, _ := utf8.DecodeRuneInString(after)
	return !joins(before, first) && !joins(last, next)
}

// inEnglishOrder turns round a gloss whose language says "option second" or "two first".
func inEnglishOrder(glossed string) string {
	parts := strings.Fields(glossed)
	if last := len(parts) - 1; last > 1 && parts[last] == "option" {
		parts = parts[:last]
	}
	if len(parts) == 2 && parts[0] == wordBoth { // "Les deux" is also the start of "les deux premières".
		parts[0] = "2"
	}
	if len(parts) == 2 && (parts[0] == "option" || count(parts[0]) > 0) && (ordinal(parts[1]) > 0 || parts[1] == "last") {
		slices.Reverse(parts)
	}
	return strings.Join(parts, " ")
}

// cutWord returns what follows a key's word, which may be two, at the start of typed.
func cutWord(lang *words.Language, key, typed string) (rest string, found bool) {
	for _, length := range []int{2, 1} {
		parts := append(strings.SplitN(typed, " ", length+1), "")
		if len(parts) > length && lang.Is(key, strings.TrimRight(strings.Join(parts[:length], " "), ".,:!。！،")) {
			return parts[length], true
		}
	}
	return "", false
}
