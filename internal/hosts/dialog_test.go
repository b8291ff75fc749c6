package hosts

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestVSCodesDialogGetsOnlyWhatItShowsAsWritten(t *testing.T) {
	const row = "Thirty-five letters stand in a row.\n"
	for _, c := range []struct {
		message, title, description string
		want                        bool
	}{
		{"T", "Go?", strings.Repeat(row, 14), true},
		{"T", "Go?", strings.Repeat(row, 15), false},
		{"T\n\nMore", "Go?", strings.Repeat(row, 14), false},
		{"T", "A title that is too long for one row", strings.Repeat(row, 14), false},
		{"T", "Go?", strings.Repeat("Lines run on.\n", 20), true},
		{"T", "どれにしますか", strings.Repeat("長い文", 20), true},
		{"T", "Go?", "if a:\n  b", false},
		{"T", "Go?", "See https://example.com/docs/current/locking.html", false},

		{"T", "Keep `max_items` < 3, for Q&A [sic]?", "__init__ and *.go are plain here", true},
		{"T", "Delete __init__.py?", "", false},
		{"T", "Is it 2*3*4?", "", false},
		{"T", "Use List<String>?", "", false},
		{"T", `Open C:\.cache?`, "", false},
		{"T", "Write &lt;?", "", false},
		{"See [this](x)", "Go?", "", false},
		{"T\n> 5 rows", "Go?", "", false},
	} {
		var request elicitation
		request.Message = c.message
		request.RequestedSchema.Properties = map[string]property{
			"a": {Title: c.title, Description: strings.TrimSpace(c.description)},
		}
		params, _ := json.Marshal(request)
		if got := Named("Visual Studio Code").Dialog.Shows(string(params)); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestAnOptionCostsTheSameWithOrWithoutATitle(t *testing.T) {
	const want = perScreen + 2 + 1 // a pick, and one move
	for _, options := range []string{
		`"oneOf":[{"title":"x"},{"title":"y"},{"title":"z"}]`,
		`"enum":["1","2","3"],"enumNames":["x","y","z"]`,
		`"enum":["x","y","z"]`,
	} {
		d := Dialog{Keys: Keys{Pick: 2}, Walks: true}
		if got := d.effort(`{"requestedSchema":{"properties":{"a":{` + options + `}}}}`); got != want {
			t.Errorf("%s: got %d, want %d", options, got, want)
		}
	}
}
