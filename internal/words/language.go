package words

import (
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
)

// Language is how askform speaks to the readers of one BCP 47 tag. The words are those of
// the nearest catalogue, but the direction and the way to write numbers and dates are the tag's own.
type Language struct {
	*catalogue
	// Tag is for markup. It is "" where no tag was given, or none that can be read.
	Tag         string
	RightToLeft bool
	Decimals    Decimals
	DateOrder   DateOrder
	// OtherCalendar is true where people may count years by a calendar that is not the Gregorian.
	OtherCalendar bool
}

// English is the language of whatever names none.
var English = &Language{catalogue: &catalogue{name: "en"}}

// Shipped has the language of each catalogue, English first.
var Shipped = sync.OnceValue(func() []*Language {
	all := []*Language{English}
	entries, _ := files.ReadDir(".") // It is embedded.
	for _, entry := range entries {
		if name := strings.TrimSuffix(entry.Name(), ".txt"); name != English.name {
			all = append(all, &Language{catalogue: &catalogue{name: name}})
		}
	}
	return all
})

var matcher = sync.OnceValue(func() language.Matcher {
	var tags []language.Tag
	for _, l := range Shipped() {
		tags = append(tags, language.Make(l.name))
	}
	return language.NewMatcher(tags)
})

// mostRemembered bounds what a server keeps of the tags that forms bring it.
const mostRemembered = 200

var remembered struct {
	sync.Mutex
	byTag map[string]*Language
}

// In returns the language of a form's "lang". One with no catalogue has English words.
func In(tag string) *Language {
	if tag == "" {
		return English
	}
	remembered.Lock()
	defer remembered.Unlock()
	if remembered.byTag[tag] == nil {
		if remembered.byTag == nil || len(remembered.byTag) >= mostRemembered {
			remembered.byTag = map[string]*Language{}
		}
		remembered.byTag[strings.Clone(tag)] = newLanguage(tag)
	}
	return remembered.byTag[tag]
}

// rightToLeftScripts are those in living use.
var rightToLeftScripts = []string{"Adlm", "Arab", "Aran", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"}

func newLanguage(name string) *Language {
	const longest = 64
	name = strings.TrimSpace(name)
	if len(name) > longest {
		return English
	}
	tag, err := language.Parse(name)
	if err != nil || tag.IsRoot() {
		return English
	}
	script, _ := tag.Script()
	rightToLeft := slices.Contains(rightToLeftScripts, script.String())
	l := &Language{catalogue: English.catalogue, Tag: tag.String(), RightToLeft: rightToLeft}
	if nearest := nearestTo(tag); nearest != nil {
		l.catalogue = nearest
	}
	l.Decimals = decimalsOf(tag, l.catalogue)
	l.DateOrder, l.OtherCalendar = dateOrderOf(tag), hasOtherCalendar(tag)
	return l
}

// nearestTo may be nil. The matcher would also offer a neighbour's language, as Russian
// for Belarusian, which is not askform's to assume.
func nearestTo(tag language.Tag) *catalogue {
	if tag.String() == pseudo.name {
		return pseudo
	}
	_, at, _ := matcher().Match(tag)
	nearest := Shipped()[at].catalogue
	if writingOf(tag) != writingOf(language.Make(nearest.name)) {
		return nil
	}
	return nearest
}

// writingOf is a tag's language and script, which web/src/words.ts matches by too.
func writingOf(tag language.Tag) string {
	base, _ := tag.Base()
	script, _ := tag.Script()
	return base.String() + "-" + script.String()
}

// Preferred returns the first language with a catalogue in an Accept-Language header.
func Preferred(header string) *Language {
	const longest = 1000
	tags, _, _ := language.ParseAcceptLanguage(header[:min(len(header), longest)])
	for _, tag := range tags {
		if nearestTo(tag) != nil {
			return In(tag.String())
		}
	}
	return English
}

// OfLocale returns the language that a process's environment asks for, as in LANG=de_AT.UTF-8.
func OfLocale(getenv func(string) string) *Language {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale := getenv(name); locale != "" {
			locale, _, _ = strings.Cut(strings.ReplaceAll(locale, "@", "."), ".")
			return Preferred(strings.ReplaceAll(locale, "_", "-"))
		}
	}
	return English
}
