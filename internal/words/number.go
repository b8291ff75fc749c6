package words

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Decimals is the sign that a language's writers put before a fraction.
type Decimals int

// The habits. web/src/form/pieces/comma.ts knows them by number.
const (
	Point Decimals = iota
	Comma
	// ByCountry is for a tag that names none, of a language whose countries differ. It is written with a comma.
	ByCountry
)

func decimalsOf(tag language.Tag, c *catalogue) Decimals {
	if !strings.Contains(message.NewPrinter(tag).Sprintf("%.1f", 0.5), ",") {
		return Point
	}
	if _, named := tag.Region(); named != language.Exact && c.sentences()["number.differs_by_country"] != "" {
		return ByCountry
	}
	return Comma
}

// Number writes a JSON number so that, typed back, it has the one reading.
func (l *Language) Number(number string) string {
	whole, fraction, found := strings.Cut(number, ".")
	if !found || l.Decimals == Point {
		return number
	}
	if l.Decimals == ByCountry && len(fraction) == 3 && whole != "0" && strings.Trim(fraction, "0123456789") == "" {
		fraction += "0"
	}
	return whole + "," + fraction
}

// WithPoint respells a typed number for a reader to whom a lone point is sure to begin a
// fraction, and a lone comma may also set off thousands. With more signs, no habit matters.
func (l *Language) WithPoint(typed string) string {
	const points, commas = ".．。", ",，"
	at := strings.IndexAny(typed, points+commas)
	if l.Decimals == Point || at < 0 || at != strings.LastIndexAny(typed, points+commas) {
		return typed
	}
	return strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune(points, r):
			return ','
		case strings.ContainsRune(commas, r) && l.Decimals == Comma:
			return '.'
		}
		return r
	}, typed)
}

// Size words a number of bytes, as web/src/element/files/row.ts does.
func (l *Language) Size(bytes int64) string {
	in := func(unit float64) string {
		return l.Number(strings.TrimSuffix(strconv.FormatFloat(math.Round(float64(bytes)/unit*10)/10, 'f', 1, 64), ".0"))
	}
	switch {
	case bytes >= 1<<20:
		return l.Say("script.size.mebibytes", "n", in(1<<20))
	case bytes >= 1<<10:
		return l.Say("script.size.kibibytes", "n", in(1<<10))
	}
	return l.Say("script.size.bytes", "n", in(1))
}
