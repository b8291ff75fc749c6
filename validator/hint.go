package validator

import (
	"strconv"

	"github.com/askform/askform/internal/words"
)

func (q *question) words() *words.Language {
	return words.In(q.Lang)
}

// hint words a fault for the person: what to do, in a few words, with no ids.
func hint(f fault) string {
	if f.q == nil || f.hint != "" {
		return f.hint
	}
	if f.q.shape.hint != nil {
		if own := f.q.shape.hint(f); own != "" {
			return own
		}
	}
	lang := f.q.words()
	switch f.code {
	case CodeBlank:
		return lang.Say("hint.own_words")
	case CodeAmbiguous:
		return lang.Say("hint.ambiguous", "readings", f.q.readings(f.known))
	case CodeBelowMinimum:
		if f.q.MinimumExcluded {
			return lang.Say("hint.above", "low", lang.Number(string(f.q.Minimum)))
		}
		return lang.Say("hint.minimum", "low", lang.Number(string(f.q.Minimum)))
	case CodeAboveMaximum:
		if f.q.MaximumExcluded {
			return lang.Say("hint.below", "high", lang.Number(string(f.q.Maximum)))
		}
		return lang.Say("hint.maximum", "high", lang.Number(string(f.q.Maximum)))
	case CodeTooShort:
		return lang.Say("hint.too_short", "n", f.want)
	case CodeTooLong:
		return lang.Say("hint.too_long", "n", f.want, "count", show(f.got))
	case CodeTooFew:
		return lang.Say("hint.too_few", "n", f.want)
	case CodeTooMany:
		return lang.Say("hint.too_many", "n", f.want)
	case CodeRepeated:
		return lang.Say("hint.repeated")
	case CodePattern:
		return lang.Mismatch(f.want, f.q.HelpText)
	case CodeFormat:
		return lang.Misformatted(f.want)
	case CodeTooLarge:
		if f.want != "" {
			return lang.Unmatchable(f.q.MaxMatched, f.q.MaxLength)
		}
		return lang.Say("hint.too_large")
	default:
		if f.want == "integer" {
			return lang.Say("hint.whole")
		}
		return f.q.shape.ask(f.q)
	}
}

// readings names the first few meanings of an ambiguous answer.
func (q *question) readings(all []string) string {
	const most, longest = 5, 200
	lang := q.words()
	var named []string
	for _, reading := range all[:min(len(all), most)] {
		if q.shape.reading != nil {
			reading = q.shape.reading(q, reading)
		}
		named = append(named, q.excerpt(reading, longest))
	}
	if len(all) > most {
		named = append(named, lang.Say("list.more", "n", strconv.Itoa(len(all)-most)))
	}
	return lang.Either(named)
}

// excerpt cuts a text for the person after so many bytes, and says how much is left out.
func (q *question) excerpt(text string, most int) string {
	start, rest := cut(text, most)
	if rest == 0 {
		return text
	}
	return q.words().Say("hint.excerpt", "text", start, "n", strconv.Itoa(rest))
}
