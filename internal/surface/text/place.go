package text

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/askform/askform/internal/digits"
	"github.com/askform/askform/internal/words"
)

// Besides its label, an option goes by its place in the list, and several by a run of places:
//
//	number  = ["#"] DIGITS                               3   #3   ٣
//	place   = NOUN (number | CARDINAL)                   option 3   choice three
//	        | ["the"] (ORDINAL | "last") [NOUN | "one"]  the third one   3rd
//	run     = [NOUN] number (DASH | "to") number         1-3   options 1 to 3
//	        | ["the"] ("first" | "last") COUNT [NOUN]    the first two
//
// Another language is read through [gloss]. Each may end in a full stop. Where a label speaks so
// too, as "First class" and "1-3 years" do, its option is a second reading.

const (
	// longestPlace spares a long text the search for one.
	longestPlace = 80
	// longestGlossed bounds the cost of looking for one in a label.
	longestGlossed = 400
	// closers may follow a number.
	closers = ".)。．）"

	noun = `(?:options?|choices?|numbers?)`
	dash = `(?: ?(?:[-‐‑–—−~〜～－]|\.\.) ?| to | through )`
)

var (
	afterNoun = lazily(`^(?:the )?` + noun + ` ?#?(\w+)$`)
	byOrdinal = lazily(`^(?:the )?(\w+)(?: ones?| ` + noun + `)?$`)
	fromTo    = lazily(`^(?:` + noun + ` )?(#?\d+)` + dash + `(#?\d+)$`)
	fromAnEnd = lazily(`^(?:the )?(first|last) (\w+)(?: ones| ` + noun + `)?$`)
	// What a label may hold of the above, or else any word.
	mention = lazily(`(\d+)` + dash + `(\d+)|` + noun + ` ?#?(\w+)|[\pL\d]+`)
)

func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// asciiDigits rewrites the digits of any script, and leaves out direction marks.
func asciiDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.IsDigit(r) {
			return '0' + rune(digits.Value(r))
		}
		if digits.IsDirectionMark(r) {
			return -1
		}
		return r
	}, text)
}

// spoken is an entry as the patterns above take it, or "" if it is too long for them.
func (c *chooser) spoken(entry string) string {
	if len(entry) > longestPlace {
		return ""
	}
	said := gloss(c.Language, asciiDigits(strings.Join(strings.Fields(strings.TrimRight(entry, closers+"!！")), " ")))
	if c.IsEnglish() {
		return said
	}
	return inEnglishOrder(said)
}

// numberIn gives the place of an English word in its series, from 1, or else 0.
func numberIn(key, word string) int {
	spells := func(spellings []string) bool { return slices.Contains(spellings, word) }
	return slices.IndexFunc(words.English.Series(key), spells) + 1
}

// count reads "3" or "three". Anything else is 0.
func count(word string) int {
	if word == "" || word[0] < '1' || word[0] > '9' {
		return numberIn("reply.place.cardinals", word)
	}
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	return 0
}

// ordinal reads "3rd" or "third". Anything else is 0.
func ordinal(word string) int {
	number := strings.TrimRight(word, "stndrh")
	if len(word)-len(number) == 2 && strings.Trim(number, "0123456789") == "" {
		return count(number)
	}
	return numberIn("reply.place.ordinals", word)
}

// numbered returns the index of the option whose number an entry is, or -1.
func (c *chooser) numbered(entry string) int {
	if len(entry) > longestPlace || !c.hasPlaces {
		return -1
	}
	at, _ := c.byNumber.Find(asciiDigits(strings.TrimPrefix(strings.TrimRight(entry, closers), "#")))
	return at
}

// placed returns the labels that a place in words can stand for.
func (c *chooser) placed(entry string) []string {
	said := c.spoken(entry)
	n, rivals := 0, []string(nil)
	if parts := afterNoun().FindStringSubmatch(said); parts != nil {
		if !c.hasPlaces {
			return nil
		}
		n = count(parts[1])
		rivals = slices.Concat(c.named(parts[1]), c.named(strconv.Itoa(n)), c.mentioning(nounTerm(parts[1])))
	} else if parts := byOrdinal().FindStringSubmatch(said); parts != nil {
		n = ordinal(parts[1])
		if parts[1] == "last" {
			n = len(c.labels)
		}
		if n > 0 {
			rivals = c.mentioning(wordTerm(parts[1]))
		}
	}
	if n < 1 || n > len(c.labels) {
		return nil
	}
	return distinct(append([]string{c.labels[n-1]}, rivals...))
}

// run returns the labels that a run of places covers, and those that it could mean instead.
func (c *chooser) run(entry string) (labels, rivals []string) {
	if parts := fromAnEnd().FindStringSubmatch(c.spoken(entry)); parts != nil {
		n := count(parts[2])
		if n < 1 || n > len(c.labels) {
			return nil, nil
		}
		labels = c.labels[:n]
		if parts[1] == "last" {
			labels = c.labels[len(c.labels)-n:]
		}
		return labels, c.mentioning(wordTerm(parts[1]))
	}
	return c.span(entry)
}

// span is run, for one that is given by its two ends.
func (c *chooser) span(entry string) (labels, rivals []string) {
	parts := fromTo().FindStringSubmatch(c.spoken(entry))
	if parts == nil {
		return nil, nil
	}
	from, to := c.numbered(parts[1]), c.numbered(parts[2])
	if from < 0 || to <= from {
		return nil, nil
	}
	if parts[1][0] != '#' {
		rivals = slices.Clone(c.mentioning(parts[1] + "-" + parts[2]))
		for _, end := range parts[1:] {
			if c.numeric {
				rivals = append(rivals, c.named(end)...)
			}
		}
		if c.clashes && len(rivals) == 0 {
			return nil, nil
		}
	}
	return c.labels[from : to+1], distinct(rivals)
}

// mentioning returns a few of the labels that hold a term: a word, "option 3" or "1-3".
func (c *chooser) mentioning(term string) []string {
	const few = 4
	if c.mentions == nil {
		c.mentions = map[string][]string{}
		add := func(term, label string) {
			if labels := c.mentions[term]; len(labels) < few && !slices.Contains(labels, label) {
				c.mentions[term] = append(labels, label)
			}
		}
		for _, label := range c.labels {
			said := label
			if !c.IsEnglish() {
				said = label[:min(len(label), longestGlossed)]
			}
			for _, parts := range mention().FindAllStringSubmatch(gloss(c.Language, asciiDigits(said)), longestPlace) {
				switch {
				case parts[1] != "":
					add(parts[1]+"-"+parts[2], label)
				case count(parts[3]) > 0:
					add(nounTerm(parts[3]), label)
				case parts[3] != "":
					add(wordTerm(parts[3]), label)
				default:
					add(wordTerm(parts[0]), label)
				}
			}
		}
	}
	return c.mentions[term]
}

func nounTerm(number string) string {
	return "option " + strconv.Itoa(count(number))
}

// wordTerm makes one term of "third" and "3rd".
func wordTerm(word string) string {
	if n := ordinal(word); n > 0 {
		return "place " + strconv.Itoa(n)
	}
	return word
}

func distinct(labels []string) (kept []string) {
	for _, label := range labels {
		if !slices.Contains(kept, label) {
			kept = append(kept, label)
		}
	}
	return kept
}
