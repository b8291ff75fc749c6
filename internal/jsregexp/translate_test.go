package jsregexp

import (
	"fmt"
	"testing"
)

// That both sides match the same texts is tested where JavaScript runs, in web/test/rules.test.ts.

func TestEverydayPatternsAreCarriedWhole(t *testing.T) {
	for expression, want := range map[string]string{
		`^[A-Z]{2}-\d{4}$`:         `^[A-Z]{2}-[0-9]{4}$`,
		`^[a-z0-9]+(-[a-z0-9]+)*$`: `^[0-9a-z]+(?:-[0-9a-z]+)*$`,
		`^v\d+\.\d+(?:\.\d+)?\z`:   `^v[0-9]+\.[0-9]+(?:\.[0-9]+)?$`,
		`(?i)^ok`:                  "^[Oo][Kk\u212a]",
		`^(?P<name>red|green)$`:    `^(?:red|green)$`,
		`[[:digit:]_-]`:            `[\-0-9_]`,
		`\Qa.b\E.`:                 `a\.b[^\n]`,
	} {
		if got := Translate(expression); got != (Pattern{Source: want}) {
			t.Errorf("%s: got %+v", expression, got)
		}
	}
}

func TestPatternsThatCouldHangAPageAreBounded(t *testing.T) {
	for expression, want := range map[string][2]int{
		`^(a+)+$`:         {8, 24},
		`^(?:a+)+$`:       {8, 24},
		`^(\w+\s?)+$`:     {8, 24},
		`^(a|aa|b)+$`:     {8, 32},
		`^(a?){25}a{25}$`: {2, 24},
		`.*.*.*.*x`:       {8, 64},
		`^\S+@\S+\.\S+$`:  {100, 300},
		`\d+x`:            {500, 3000},
	} {
		longest, got := 0, Translate(expression)
		if _, err := fmt.Sscanf(got.Unless, "^[^]{%d}", &longest); err != nil || longest < want[0] || longest > want[1] {
			t.Errorf("%s: got %+v", expression, got)
		}
	}
	if got := Translate(`^(a*)*$`); got.Unless != "^" {
		t.Errorf("a loop that takes nothing: got %+v", got)
	}
}

func TestNoWordBoundaryIsNotTriedOnEmoji(t *testing.T) {
	if got := Translate(`\B`); got != (Pattern{Source: `\B`, Unless: `[^\0-\uffff]`}) {
		t.Errorf("got %+v", got)
	}
}

func TestAHugeClassIsCarriedForLatinText(t *testing.T) {
	if got := Translate(`^\pL+$`); len(got.Source) > 100 || got.Unless != `[^\0-\u{24f}]` {
		t.Errorf("got %+v", got)
	}
}
