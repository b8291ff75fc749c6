package validator

import (
	"strconv"

	"github.com/askform/askform/internal/words"
)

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
	switch f.code {
	case CodeBlank:
		return words.Say("hint.own_words")
	case CodeAmbiguous:
		return words.Say("hint.ambiguous", "readings", readings(f.known))
	case CodeBelowMinimum:
		if f.q.MinimumExcluded {
			return words.Say("hint.above", "low", string(f.q.Minimum))
		}
		return words.Say("hint.minimum", "low", string(f.q.Minimum))
	case CodeAboveMaximum:
		if f.q.MaximumExcluded {
			return words.Say("hint.below", "high", string(f.q.Maximum))
		}
		return words.Say("hint.maximum", "high", string(f.q.Maximum))
	case CodeTooShort:
		return words.Say("hint.too_short", "n", f.want)
	case CodeTooLong:
		return words.Say("hint.too_long", "n", f.want, "count", show(f.got))
	case CodeTooFew:
		return words.Say("hint.too_few", "n", f.want)
	case CodeTooMany:
		return words.Say("hint.too_many", "n", f.want)
	case CodeRepeated:
		return words.Say("hint.repeated")
	case CodePattern:
		return words.Mismatch(f.want, f.q.HelpText)
	case CodeFormat:
		return words.Misformatted(f.want)
	case CodeTooLarge:
		if f.want != "" {
			return words.Unmatchable(f.q.MaxMatched, f.q.MaxLength)
		}
		return words.Say("hint.too_large")
	default:
		if f.want == "integer" {
			return words.Say("hint.whole")
		}
		return f.q.shape.ask(f.q)
	}
}

// readings names the first few meanings of an ambiguous answer.
func readings(all []string) string {
	const most, longest = 5, 200
	var named []string
	for _, reading := range all[:min(len(all), most)] {
		named = append(named, excerpt(reading, longest))
	}
	if len(all) > most {
		named = append(named, words.Say("list.more", "n", strconv.Itoa(len(all)-most)))
	}
	return words.Either(named)
}

// excerpt cuts a text for the person after so many bytes, and says how much is left out.
func excerpt(text string, most int) string {
	start, rest := cut(text, most)
	if rest == 0 {
		return text
	}
	return words.Say("hint.excerpt", "text", start, "n", strconv.Itoa(rest))
}
