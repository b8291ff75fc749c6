package face

import (
	"math/rand/v2"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/askform/askform/internal/drafts"
	"github.com/askform/askform/internal/printable"
	"github.com/askform/askform/internal/shapetest"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func TestEveryShapeHasARow(t *testing.T) {
	shapetest.Covers(t, shapes)
}

var named = map[string]tea.KeyPressMsg{
	"⏎": {Code: tea.KeyEnter}, "⇥": {Code: tea.KeyTab}, "⇤": {Code: tea.KeyTab, Mod: tea.ModShift}, "⎋": {Code: tea.KeyEscape},
	"↑": {Code: tea.KeyUp}, "↓": {Code: tea.KeyDown}, "⇑": {Code: tea.KeyUp, Mod: tea.ModShift}, "⇓": {Code: tea.KeyDown, Mod: tea.ModShift},
	"⌫": {Code: tea.KeyBackspace}, "⇟": {Code: tea.KeyPgDown}, "⇞": {Code: tea.KeyPgUp}, "✓": {Code: 's', Mod: tea.ModCtrl},
	"Ⓓ": ctrl('d'), "Ⓕ": ctrl('f'), "Ⓖ": ctrl('g'), "Ⓝ": ctrl('n'), "Ⓞ": ctrl('o'), "Ⓟ": ctrl('p'), "Ⓡ": ctrl('r'),
	"Ⓣ": ctrl('t'), "Ⓤ": ctrl('u'), "Ⓧ": ctrl('x'),
}

func ctrl(letter rune) tea.KeyPressMsg {
	return tea.KeyPressMsg{Code: letter, Mod: tea.ModCtrl}
}

func press(f *Face, keys string) {
	for _, r := range keys {
		key, ok := named[string(r)]
		if !ok {
			key = tea.KeyPressMsg{Code: r, Text: string(r)}
		}
		f.Update(key)
	}
}

func compile(t testing.TB, definition []byte) *validator.Form {
	t.Helper()
	form, err := validator.Compile(definition)
	if err != nil {
		t.Fatal(err)
	}
	return form
}

const loose = `"type":"rows","fields":[{"id":"t","type":"text_input","text":"T"},` +
	`{"id":"b","type":"boolean","text":"B","required":false},` +
	`{"id":"s","type":"single_select","text":"S","options":["p","q"],"required":false}]`

func TestPastedRowsFillCellsAndOverwriteNothing(t *testing.T) {
	for _, c := range []struct{ keys, pasted, want, notice string }{
		{"", "Rye\tyes\tq\rSpelt\tNo\r", `[{"t":"Rye","b":"Yes","s":"q"},{"t":"Spelt","b":"No"}]`, ""},
		{"", "\"a\n\"\"b\"\"\"\t\tp\t\n\"c\"", `[{"t":"a \"b\"","s":"p"},{"t":"\"c\""}]`, ""},
		{"Oat⏎", "No\tp", `[{"t":"Oat","b":"No","s":"p"}]`, ""},
		{"Oat⏎2⇤", "Rye\nSpelt", `[{"t":"Oat","b":"No"},{"t":"Rye"},{"t":"Spelt"}]`, ""},
		{"Oat", "s\n", `[{"t":"Oats"}]`, ""},
		{"Oat", "Rye\tMaybe", `[{"t":"Oat"}]`, "“Maybe”"},
		{"Oat", "Rye\tNo\tp\tmore", `[{"t":"Oat"}]`, "“more”"},
	} {
		f := New(compile(t, []byte(`{"title":"T","fields":[{"id":"a","text":"Q",`+loose+`}]}`)), drafts.Stored{}, Options{}, 79, 40)
		press(f, c.keys)
		f.Update(tea.PasteMsg{Content: c.pasted})
		notice := f.notice
		press(f, "✓")
		if !strings.Contains(f.Draft().Reply, `{"a":`+c.want+`}}`) || !strings.Contains(notice, c.notice) {
			t.Errorf("%q: sent %s, and said %q", c.pasted, f.Draft().Reply, notice)
		}
	}
}

func TestAScaleShowsEachNumberOnce(t *testing.T) {
	const form = `{"title":"T","fields":[{"id":"a","text":"Q","type":"single_select","options":["1","2","many"]}]}`
	lines, _ := New(compile(t, []byte(form)), drafts.Stored{}, Options{}, 79, 40).View()
	if shown := paint.Unstyled(paint.Join(lines)); !strings.Contains(shown, "( ) 2\n") || !strings.Contains(shown, "3. many") {
		t.Error(shown)
	}
}

func TestKeys(t *testing.T) {
	const (
		other  = `"type":"decision","options":["p","q"],"recommended":"p","allow_other":true`
		many   = `"type":"multi_select","options":["a","b","c","d","e","f","g","h","i","j","k","l"]`
		order  = `"type":"ranking","options":["p","q","r"]`
		rows   = `"type":"triage","dispositions":["x","y"],"triage_items":[{"label":"a"},{"label":"b"},{"label":"c"},{"label":"d"}]`
		review = `"type":"review","content":"one\n\ntwo"`
		list   = `"type":"rows","fields":[{"id":"n","type":"number","text":"N"},{"id":"b","type":"boolean","text":"B"}]`
	)
	for _, c := range []struct{ question, keys, want string }{
		{other, "↓↓⏎", ""},
		{other, "2⏎", `"q"}}`},
		{other, "٢⏎", `"q"}}`},
		{other, "3mine⏎", `{"other":"mine"}}}`},
		{other, "390 days⏎", `{"other":"90 days"}}}`},
		{other, "13mine⏎", `{"other":"mine"}}}`},
		{other, "13 days⇤2✓", `"q"},"note":"13 days"}`},
		{other, "7⌫2⏎", `"q"}}`},
		{other, "2⌫✓", ""},
		{other, " but why⇤✓", ""},
		{many + `,"allow_other":true`, "1 1375 rolls⏎", `["a",{"other":"75 rolls"}]}}`},
		{many + `,"allow_other":true`, "1375 rolls⏎", `[{"other":"75 rolls"}]}}`},
		{other, "↓↓1 more⏎", `{"other":"1 more"}}}`},
		{other, "3mine↑↑⏎⏎", `"q"}}`},
		{other, "2↑1 of them✓", `"q"},"note":"1 of them"}`},
		{other + `,"required":false`, "2⌫✓", `""}}`},
		{many, "12⏎", `["l"]}}`},
		{many, "1 2 3 2↑⏎", `["a","c"]}}`},
		{`"type":"single_select","options":["2","3","5"]`, "3⏎", `"3"}}`},
		{`"type":"confirm","consequences":[{"label":"c"}]`, "⏎⏎ ⏎y⏎", ""},
		{`"type":"number"`, "1,250⏎⌫⌫⌫⌫⏎", `1}}`},
		{`"type":"textarea"`, "a⏎b⇥⏎", `"a\nb"}}`},
		{order, "✓", ""},
		{order, "⏎90⏎✓", `["p","q","r"]},"note":"90"}`},
		{order, "⏎⏎", `["p","q","r"]}}`},
		{order, " ↓↓ ⏎", `["q","r","p"]}}`},
		{order, "↓↓⇑⏎", `["p","r","q"]}}`},
		{order, "⏎↓2nd is fine✓", `["p","q","r"]},"note":"2nd is fine"}`},
		{rows, "2⇥⇥⇥⇥⏎↓⏎⇤⇤⇤1✓", `{"a":"y","b":"x","c":"y","d":"y"}}}`},
		{list, "5⏎2⏎⏎6⏎1⏎⏎✓", `[{"n":5,"b":"No"},{"n":6,"b":"Yes"}]}}`},
		{list, "5⏎2⏎⏎6⏎1⇥⏎✓", `[{"n":5,"b":"No"}]}}`},
		{list, "5⏎2⏎⏎6⏎1⇥⏎⏎0✓", `[{"n":5,"b":"No"},{"n":60,"b":"Yes"}]}}`},
		{list, "⇥⇥⏎✓⏎5✓1✓", `[{"n":5,"b":"Yes"}]}}`},
		{loose, "Spelt⏎⏎⏎✓", `[{"t":"Spelt"}]}}`},
		{loose, "Spelt⇥⏎⏎✓", `[{"t":"Spelt"}]}}`},
		{loose, "Spelt⏎↓⏎⏎⏎✓", `[{"t":"Spelt","b":"No"}]}}`},
		{loose, "Spelt⏎⏎ ⏎✓", `[{"t":"Spelt","s":"p"}]}}`},
		{review, "⏎⏎⎋⏎⏎", ""},
		{review, "y⏎⎋1⏎", `{"verdict":"approve","comments":[{"line":1,"text":"y"}]}}}`},
		{review, " ↓⏎both⏎↓⌫⌫⌫⌫⎋⎋1⏎", `{"verdict":"approve"}}}`},
	} {
		f := New(compile(t, []byte(`{"title":"T","fields":[{"id":"a","text":"Q",`+c.question+`}]}`)), drafts.Stored{}, Options{}, 79, 40)
		press(f, c.keys)
		_, got, _ := strings.Cut(strings.TrimSuffix(f.Draft().Reply, "\n```"), `"answers":{"a":`)
		if got != c.want {
			lines, _ := f.View()
			t.Errorf("%s after %s: sent %q, want %q\n%s", c.question, c.keys, got, c.want, paint.Join(lines))
		}
	}
}

// Whatever is pressed, at whatever size, the form fits its room, and what it sends is valid.
func TestRandomKeys(t *testing.T) {
	keys := []rune("⏎⏎⇥⇥⇥⇤⎋↑↓↓⇑⇓⌫⇟⇞  123y漢✓")
	for seed, example := range schema.Examples() {
		form, random := compile(t, example.JSON), rand.New(rand.NewPCG(uint64(seed), 0))
		f, pressed := New(form, drafts.Stored{}, Options{LocalFiles: newDisk(t)}, 39, 23), ""
		for range 250 {
			switch random.IntN(40) {
			case 0:
				f.Resize(20+random.IntN(140), 5+random.IntN(40))
			case 1:
				f.Update(tea.PasteMsg{Content: "1\r\n\x1b[31m\u202e\r"})
				if f.IsSent() {
					t.Fatalf("%s: a paste was sent", example.Name)
				}
			default:
				key := string(keys[random.IntN(len(keys))])
				pressed += key
				press(f, key)
			}
			lines, _ := f.View()
			for _, line := range lines {
				if line.Width() > f.width || len(lines) > f.height || strings.ContainsFunc(paint.Unstyled(string(line)), printable.Is) {
					t.Fatalf("%s after %s: %q does not suit %d by %d:\n%s", example.Name, pressed, line, f.width, f.height, paint.Join(lines))
				}
			}
			if f.IsSent() {
				if status := form.Validate([]byte(f.Draft().Reply)).Status; string(status) != f.Draft().State {
					t.Fatalf("%s after %s: %s", example.Name, pressed, status)
				}
				f.Reopen("")
			}
		}
	}
}

func TestAPasteThatTheFieldWouldCutIsRefusedWhole(t *testing.T) {
	f := New(compile(t, []byte(`{"title":"T","fields":[{"id":"a","text":"Q","type":"textarea"}]}`)), drafts.Stored{}, Options{}, 79, 40)
	long := strings.Repeat("line\n", 300)
	f.Update(tea.PasteMsg{Content: long})
	press(f, "⏎end")
	f.Update(tea.PasteMsg{Content: strings.Repeat("\n", editorLines)})
	if got := f.Draft().Entries["a"].Text; got != long+"\nend" || f.notice == "" {
		t.Errorf("it holds %d bytes, and says %q", len(got), f.notice)
	}
}

func BenchmarkKeyInAComment(b *testing.B) {
	diff := "--- a/f\n+++ b/f\n@@ -1,1 +1,5000 @@\n" + strings.Repeat("+\tvalue := compute(ctx, \"a line of code\")\n", 5000)
	f := New(compile(b, []byte(`{"title":"T","fields":[{"id":"a","text":"Q","type":"review","content":`+schema.FormatJSON(diff)+`}]}`)), drafts.Stored{}, Options{}, 79, 40)
	press(f, "↓words")
	for b.Loop() {
		press(f, "a")
		press(f, "⌫")
	}
}
