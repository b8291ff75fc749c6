package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The keys that begin "reply." hold what a person may type. Bars part the spellings of
// one thing, and commas the things of a series: "january | jan, february | feb".

// Word is the spelling that instructions show.
func (c *catalogue) Word(key string) string {
	first, _, _ := strings.Cut(c.sentence(key, ""), "|")
	return strings.TrimSpace(first)
}

// Series returns the spellings of each thing under a key, folded. They must not be changed.
func (c *catalogue) Series(key string) [][]string {
	if known, ok := c.vocabulary.Load(key); ok {
		return known.([][]string)
	}
	series := c.Written(key)
	for _, spellings := range series {
		for i, spelling := range spellings {
			spellings[i] = Fold(spelling)
		}
	}
	c.vocabulary.Store(key, series)
	return series
}

// Written is [catalogue.Series] as the catalogue spells it. A thing's first spelling is the one to show.
func (c *catalogue) Written(key string) (series [][]string) {
	for thing := range strings.SplitSeq(c.sentence(key, ""), ",") {
		var spellings []string
		for spelling := range strings.SplitSeq(thing, "|") {
			spelling = strings.TrimSpace(spelling)
			if spelling != "-" { // The language has no such word.
				spellings = append(spellings, spelling)
			}
		}
		series = append(series, spellings)
	}
	return series
}

// Spellings is [catalogue.Series] for a key that holds one thing.
func (c *catalogue) Spellings(key string) []string {
	return c.Series(key)[0]
}

// longestWord, in bytes, spares a long text the folding.
const longestWord = 80

// Is reports whether all of typed is a spelling under the key. Accents may be left out,
// but not added: "já" is no German yes.
func (c *catalogue) Is(key, typed string) bool {
	if len(typed) > longestWord || !slices.Contains(c.Spellings(key), Fold(typed)) {
		return false
	}
	decomposed := func(text string) string {
		return norm.NFD.String(strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(text, "’", "'")), " ")))
	}
	return !strings.ContainsFunc(decomposed(typed), isAccent) ||
		slices.ContainsFunc(strings.Split(c.sentence(key, ""), "|"), func(spelling string) bool {
			return decomposed(spelling) == decomposed(typed)
		})
}

func isAccent(r rune) bool { return 0x300 <= r && r <= 0x36f }

// After returns what follows the key's word and a colon or "=", at the start of typed.
// The English word will do in any language.
func (c *catalogue) After(key, typed string) (rest string, found bool) {
	at := strings.IndexAny(typed[:min(len(typed), longestWord)], ":=：")
	if at < 0 || strings.Contains(typed[:at], "\n") || !c.Is(key, typed[:at]) && !English.Is(key, typed[:at]) {
		return "", false
	}
	_, size := utf8.DecodeRuneInString(typed[at:])
	return strings.TrimSpace(typed[at+size:]), true
}

// Fold removes what people leave out or vary in a keyword: letter case, spacing, accents
// and vowel marks, and the wide letters of an input method.
func Fold(typed string) string {
	typed = strings.ToLower(strings.Join(strings.Fields(typed), " "))
	if !strings.ContainsFunc(typed, func(r rune) bool { return r > unicode.MaxASCII }) {
		return typed
	}
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case isAccent(r), 0x64b <= r && r <= 0x65f, r == '\ufeff':
			return -1
		case '！' <= r && r <= '～':
			return r - '！' + '!'
		case r == '’':
			return '\''
		}
		return r
	}, norm.NFD.String(typed)))
}

// IsUnspaced reports whether a letter is of a script whose words may run into their neighbours.
func IsUnspaced(r rune) bool {
	return r >= 0x1100 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
}
