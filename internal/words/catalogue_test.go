package words

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"
)

// cutPlural splits the key of a plural form. Any other key is its own stem.
func cutPlural(key string) (stem, ending string) {
	for _, ending := range pluralEndings {
		if stem, ok := strings.CutSuffix(key, ending); ok && English.sentences()[stem] != "" {
			return stem, ending
		}
	}
	return key, ""
}

func isEnglishAlone(key string) bool {
	return strings.HasPrefix(key, "import.") || key == "inbox.call.agent"
}

var placeholder = regexp.MustCompile(`\{[^}]*\}?`)

func placeholdersOf(sentence string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(sentence, -1))))
}

// faultsOf lists what is wrong with a catalogue, held against the English one.
func faultsOf(c *catalogue) (faults []string) {
	report := func(format string, values ...any) { faults = append(faults, fmt.Sprintf(format, values...)) }
	for key := range English.sentences() {
		if _, ending := cutPlural(key); ending == "" && !isEnglishAlone(key) && c.sentences()[key] == "" {
			report("%s is missing", key)
		}
	}
	countsOf := map[string]int{}
	for n := range 200 {
		countsOf[c.pluralEnding(n)]++
	}
	for key, sentence := range c.sentences() {
		stem, ending := cutPlural(key)
		original := English.sentences()[stem]
		if ending != "" && countsOf[ending] == 1 { // It may spell out its one number.
			sentence += "{n}"
		}
		switch {
		case key == "number.differs_by_country":
		case original == "":
			report("%s is no key", key)
		case ending != "" && countsOf[ending] == 0:
			report("%s is a plural form that the language does not have", key)
		case !slices.Equal(placeholdersOf(sentence), placeholdersOf(original)):
			report("%s has the placeholders %v, and needs %v", key, placeholdersOf(sentence), placeholdersOf(original))
		case strings.Count(sentence, "`") != strings.Count(original, "`"):
			report("%s needs as many backticks as in English", key)
		case strings.HasPrefix(key, "reply.") && !isSeriesLike(c, key):
			report("%s has the wrong number of commas, or an empty spelling", key)
		}
	}
	slices.Sort(faults)
	return faults
}

// isSeriesLike lets a language stop early with its numbers, and have no names for its months.
func isSeriesLike(c *catalogue, key string) bool {
	got, want := len(c.Series(key)), len(English.Series(key))
	return !slices.Contains(slices.Concat(c.Series(key)...), "") && (got == want || got < want && strings.HasPrefix(key, "reply.place.") || c.sentences()[key] == "-")
}

func TestEveryCatalogueIsWhole(t *testing.T) {
	for _, l := range Shipped() {
		if tag, err := language.Parse(l.name); err != nil || tag.String() != l.name {
			t.Errorf("%s.txt is not named for a tag in its usual spelling", l.name)
		}
		for _, fault := range faultsOf(l.catalogue) {
			t.Errorf("%s.txt: %s", l.name, fault)
		}
		text, _ := files.ReadFile(l.name + ".txt")
		if entries := regexp.MustCompile(`(?m)^[^#\n]`).FindAll(text, -1); len(entries) != len(l.sentences()) {
			t.Errorf("%s.txt repeats a key, or has a line that is not key = sentence", l.name)
		}
	}
}

func TestADamagedCatalogueIsFoundOut(t *testing.T) {
	sentences := maps.Clone(In("ru").sentences())
	delete(sentences, "widget.submit")
	sentences["widget.step"] = "Вопрос {place}"
	sentences["limits.files.one"] = "Один файл, до {size}." // It is also the form for 21.
	sentences["limits.files.two"] = "{n} {size}"
	sentences["widget.sbumit"] = "Отправить"
	sentences["reply.date.months"] = "январь, февраль"
	damaged := &catalogue{name: "ru"}
	damaged.reading.Do(func() { damaged.byKey = sentences })
	want := []string{
		"limits.files.one has the placeholders [{size}], and needs [{n} {size}]",
		"limits.files.two is a plural form that the language does not have",
		"reply.date.months has the wrong number of commas, or an empty spelling",
		"widget.sbumit is no key",
		"widget.step has the placeholders [{place}], and needs [{n} {place}]",
		"widget.submit is missing",
	}
	if got := faultsOf(damaged); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// What an instruction tells a person to type must be what is read.
func TestInstructionsNameTheKeywords(t *testing.T) {
	told := map[string][]string{
		"text.reply.yes_no": {"reply.yes", "reply.no"}, "text.y.default": {"reply.yes"}, "text.y.recommendation": {"reply.yes"},
		"text.y.line": {"reply.yes"}, "text.y.answer": {"reply.yes"}, "text.skip": {"reply.skip"}, "text.note": {"reply.note"},
		"text.decline": {"reply.decline"}, "text.other": {"reply.other"}, "text.how.edit": {"reply.edit"}, "review.typed": {"reply.line"},
		"elicit.comments.how": {"reply.line"}, "elicit.order.proposed": {"reply.yes"}, "terminal.lines.check": {"reply.submit", "reply.note", "reply.decline"},
	}
	for _, l := range Shipped() {
		for sentence, keys := range told {
			for _, key := range keys {
				if !strings.Contains(l.Say(sentence), l.Word(key)) {
					t.Errorf("%s.txt: %s does not name %q", l.name, sentence, l.Word(key))
				}
			}
		}
	}
}

// English keywords work in every form, so a language may not give one of them, or one of its own, two meanings.
func TestAKeywordHasOneMeaning(t *testing.T) {
	keys := []string{"reply.yes", "reply.yes.casual", "reply.no", "reply.no.casual", "reply.skip", "reply.none", "reply.all", "reply.both",
		"reply.decline", "reply.submit", "reply.other", "reply.edit", "reply.note", "reply.approve", "reply.request_changes"}
	for _, l := range Shipped() {
		for _, key := range keys {
			for _, spelling := range l.Spellings(key) {
				for _, other := range keys {
					if other != key && (l.Is(other, spelling) || English.Is(other, spelling)) {
						t.Errorf("%s.txt: %q is both %s and %s", l.name, spelling, key, other)
					}
				}
			}
		}
		if label := l.Say("ruling.reject"); l.Is("reply.decline", label) {
			t.Errorf("%s.txt: typing %q for one item would decline the form", l.name, label)
		}
	}
}
