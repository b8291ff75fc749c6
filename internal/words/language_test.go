package words

import (
	"strconv"
	"strings"
	"testing"
)

func TestATagFindsItsCatalogue(t *testing.T) {
	type found struct {
		catalogue, tag string
		rightToLeft    bool
		decimals       Decimals
	}
	for tag, want := range map[string]found{
		"":                        {"en", "", false, Point},
		"en-GB":                   {"en", "en-GB", false, Point},
		"de-AT":                   {"de", "de-AT", false, Comma},
		" DE_de ":                 {"de", "de-DE", false, Comma},
		"de-CH":                   {"de", "de-CH", false, Point},
		"es":                      {"es", "es", false, ByCountry},
		"es-ES":                   {"es", "es-ES", false, Comma},
		"es-MX":                   {"es", "es-MX", false, Point},
		"fr-CA":                   {"fr", "fr-CA", false, Comma},
		"pt":                      {"pt-BR", "pt", false, Comma},
		"pt-PT":                   {"pt-BR", "pt-PT", false, Comma},
		"ru":                      {"ru", "ru", false, Comma},
		"ja-JP":                   {"ja", "ja-JP", false, Point},
		"ko":                      {"ko", "ko", false, Point},
		"zh":                      {"zh-Hans", "zh", false, Point},
		"zh-CN":                   {"zh-Hans", "zh-CN", false, Point},
		"zh-Latn":                 {"en", "zh-Latn", false, Point},
		"ar-EG":                   {"ar", "ar-EG", true, Point},
		"dv":                      {"en", "dv", true, Point},
		"kl":                      {"en", "kl", false, Comma},
		"gsw":                     {"en", "gsw", false, Point},
		"German":                  {"en", "", false, Point},
		`"><b>`:                   {"en", "", false, Point},
		strings.Repeat("de-", 99): {"en", "", false, Point},
	} {
		if l := In(tag); (found{l.Name(), l.Tag, l.RightToLeft, l.Decimals}) != want {
			t.Errorf("%q gives %v", tag, found{l.Name(), l.Tag, l.RightToLeft, l.Decimals})
		}
	}
}

func TestAReaderGetsTheFirstLanguageThatIsShipped(t *testing.T) {
	for header, want := range map[string]string{"": "en", "*": "en", "kl, fr;q=0.5, de;q=0.8": "de", "zh-Latn,zh;q=0.9": "zh-Hans", "en-US,de;q=0.9": "en", "dv": "en", ";;;": "en"} {
		if l := Preferred(header); l.Name() != want || l.RightToLeft {
			t.Errorf("Accept-Language %q gives %s", header, l.Name())
		}
	}
	for _, c := range []struct{ all, lang, want string }{{"", "pt_BR.UTF-8", "pt-BR"}, {"C", "de_DE", "en"}, {"fr_FR@euro", "de_DE", "fr"}, {"", "C.UTF-8", "en"}, {"", "", "en"}} {
		if l := OfLocale(func(name string) string { return map[string]string{"LC_ALL": c.all, "LANG": c.lang}[name] }); l.Name() != c.want {
			t.Errorf("%v gives %s", c, l.Name())
		}
	}
}

func TestOnlySoManyTagsAreRemembered(t *testing.T) {
	for i := range 3 * mostRemembered {
		In("de-x-" + strconv.Itoa(i))
	}
	if len(remembered.byTag) > mostRemembered {
		t.Errorf("%d are", len(remembered.byTag))
	}
}
