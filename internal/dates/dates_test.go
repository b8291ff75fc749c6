package dates

import (
	"testing"
	"time"

	"github.com/askform/askform/internal/words"
)

// A hint offers days in words, so each must be read back as it was meant.
func TestADayInWordsIsReadBack(t *testing.T) {
	for _, lang := range words.Shipped() {
		for day := time.Date(2028, 1, 1, 0, 0, 0, 0, time.UTC); day.Year() == 2028; day = day.AddDate(0, 0, 5) {
			for _, text := range []string{lang.Date(day), lang.FullDate(day)} {
				if got := Read(lang, text).Days; len(got) != 1 || !got[0].Equal(day) {
					t.Errorf("%s: %q is read as %v", lang.Name(), text, got)
				}
			}
		}
	}
}

func TestInWords(t *testing.T) {
	for _, c := range [][3]string{
		{"", "2027-03-15", "Monday, 15 March 2027"},
		{"de", "3.4.2027", "Samstag, 3. April 2027"},
		{"ru", "15.03.2027", "понедельник, 15 марта 2027"},
		{"ja", "2027/3/15", "2027年3月15日（月）"},
		{"", "3.4.2027", ""},
		{"de", "15.03.", ""},
		{"th", "25/3/2570", ""},
	} {
		if got := InWords(words.In(c[0]), c[1]); got != c[2] {
			t.Errorf("%q: got %q", c, got)
		}
	}
}
