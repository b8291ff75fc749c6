package dates

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/askform/askform/internal/digits"
	"github.com/askform/askform/internal/words"
)

// Vocabulary has the words that a date may hold. Each month, weekday and unit has a list of spellings.
type Vocabulary struct {
	Months, Weekdays, Units [][]string
	// Endings follow a day's number, as in "1st". Fillers stand between the parts, as "of" does.
	Endings, Fillers []string
}

// VocabularyOf gives the words that [Read] knows, as they are written, with the language's own first.
func VocabularyOf(lang *words.Language) Vocabulary {
	return gather(func(spelling string) string { return spelling }, lang, words.English)
}

// ownVocabularies are folded, and kept by the name of their catalogue.
var ownVocabularies sync.Map

func ownVocabulary(lang *words.Language) Vocabulary {
	known, ok := ownVocabularies.Load(lang.Name())
	if !ok {
		known, _ = ownVocabularies.LoadOrStore(lang.Name(), gather(fold, lang, words.English))
	}
	return known.(Vocabulary)
}

var wholeVocabulary = sync.OnceValue(func() Vocabulary { return gather(fold, words.Shipped()...) })

func gather(respell func(string) string, languages ...*words.Language) Vocabulary {
	series := func(key string, length int) [][]string {
		all := make([][]string, length)
		for _, lang := range languages {
			for i, spellings := range lang.Written(key) {
				for _, spelling := range spellings {
					spelling = respell(spelling)
					if !slices.Contains(all[i], spelling) {
						all[i] = append(all[i], spelling)
					}
				}
			}
		}
		return all
	}
	return Vocabulary{
		Months:   series("reply.date.months", 12),
		Weekdays: series("reply.date.weekdays", 7),
		Units:    series("reply.date.units", 3),
		Endings:  series("reply.date.ending", 1)[0],
		Fillers:  series("reply.date.filler", 1)[0],
	}
}

// The zone is left out on purpose: midnight elsewhere may be another day here.
var midnight = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[t ]00:00(?::00(?:\.0+)?)?$`) })

// fold leaves out what does not change a date's meaning.
func fold(typed string) string {
	plain := words.Fold(digits.ASCII(norm.NFKC.String(typed)))
	if !strings.Contains(plain, ":") { // Then the pattern need not be compiled.
		return plain
	}
	return midnight().ReplaceAllString(plain, "")
}
