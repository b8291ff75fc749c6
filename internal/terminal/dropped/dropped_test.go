package dropped_test

import (
	"slices"
	"testing"

	"github.com/askform/askform/internal/terminal/dropped"
)

func TestPaths(t *testing.T) {
	for typed, want := range map[string][]string{
		`'/tmp/rye bread.md' `:              {"/tmp/rye bread.md"},
		`'/tmp/baker'\''s dozen'`:           {"/tmp/baker's dozen"},
		`'/tmp/baker'"'"'s dozen'`:          {"/tmp/baker's dozen"},
		`'/tmp/a\ b'`:                       {`/tmp/a\ b`},
		`"/tmp/\$5 \"rolls\""`:              {`/tmp/$5 "rolls"`},
		`/tmp/rye\ bread\ \(2\).md `:        {"/tmp/rye bread (2).md"},
		`/tmp/baker\'s\ `:                   {"/tmp/baker's "},
		`~/rye\ bread`:                      {"~/rye bread"},
		`/tmp/rye bread.md `:                {"/tmp/rye bread.md"},
		`/tmp/baker's`:                      {"/tmp/baker's"},
		"file:///tmp/Z%C3%BCrich%20#1.md\n": {"/tmp/Zürich #1.md"},
		`'file://localhost/tmp/100%'`:       {"/tmp/100%"},
		`file:///C:/oven/a%20b`:             {"C:/oven/a b"},
		`"C:\oven\$new\a b\"`:               {`C:\oven\$new\a b\`},
		`& 'C:\oven\a b'`:                   {`C:\oven\a b`},
		`C:\oven\_cache`:                    {`C:\oven\_cache`},
		`"\\shop\oven\a b"`:                 {`\\shop\oven\a b`},
		`'/a b' /c\ d "/e f" `:              {"/a b", "/c d", "/e f"},
		"file:///a\r\nfile:///b\r\n":        {"/a", "/b"},
		`src\_cache`:                        nil,
		`'quoted'`:                          nil,
		`'/tmp/unfinished`:                  nil,
		`"`:                                 nil,
		``:                                  nil,
	} {
		if got := dropped.Paths(typed); !slices.Equal(got, want) {
			t.Errorf("%s gives %q, want %q", typed, got, want)
		}
	}
}
