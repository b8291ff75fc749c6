package render_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/askform/askform/server/render"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// series joins n texts, in which each # is the text's number, from 1.
func series(n int, text, separator string) string {
	texts := make([]string, n)
	for i := range texts {
		texts[i] = strings.NewReplacer("#-1", fmt.Sprint(i), "#", fmt.Sprint(i+1)).Replace(text)
	}
	return strings.Join(texts, separator)
}

func form(questions string) string { return `{"title":"T","fields":[` + questions + `]}` }

// lone has a second question, since a lone one is read in its own way.
func lone(keys string) string {
	return form(`{"id":"q","text":"Q",` + keys + `},{"id":"z","text":"Z","type":"boolean","required":false}`)
}

// A load is a form and replies that grow with n, which at most is just under a limit.
type load struct {
	name    string
	most    int
	form    func(n int) string
	replies func(n int) []reply
}

type reply struct {
	from surface.Name
	text string
	want validator.Status
}

const answered, invalid = validator.Answered, validator.Invalid

func picks(n int) []reply {
	labels := series(n, "Option, no. #", ", ")
	return []reply{
		{surface.JSON, `{"q":[` + series(n, `"option, no. #"`, ",") + `]}`, answered},
		{surface.JSON, `{"q":[` + series(n, `"Unknown #"`, ",") + `]}`, invalid},
		{surface.Text, "1: " + series(n, "#", ","), answered},
		{surface.Text, "q: " + labels, answered},
		{surface.AskUser, `["q: ` + labels + `"]`, answered},
	}
}

var loads = []load{{
	"questions", 500,
	func(n int) string {
		return form(series(n, `{"id":"q#","text":"Question #?","type":"decision","options":["A","B"],"recommended":"A"}`, ","))
	},
	func(n int) []reply {
		return []reply{
			{surface.JSON, "{}", invalid},
			{surface.JSON, "{" + series(n, `"q#":"a"`, ",") + "}", answered},
			{surface.JSON, "{" + series(n, `"unknown#":"a"`, ",") + "}", invalid},
			{surface.Text, series(n, "#: 2", "\n"), answered},
			{surface.AskUser, `{"answers":{` + series(n, `"Question #?":"B"`, ",") + "}}", answered},
			{surface.Elicit, `{"action":"accept","content":{` + series(n, `"q#":"A"`, ",") + "}}", answered},
		}
	},
}, {
	"conditions", 499,
	func(n int) string {
		return form(`{"id":"q0","text":"Q","type":"boolean"},` + series(n, `{"id":"q#","text":"Q#","type":"boolean","show_if":{"field":"q#-1","in":["Yes"]}}`, ","))
	},
	func(n int) []reply {
		return []reply{{surface.JSON, `{"q0":true,` + series(n, `"q#":true`, ",") + "}", answered}, {surface.Text, "q0: maybe", invalid}}
	},
}, {
	"ranking", 2000,
	func(n int) string {
		return lone(`"type":"ranking","options":[` + series(n, `"Option, no. #"`, ",") + `]`)
	},
	func(n int) []reply {
		return append(picks(n), reply{surface.JSON, "{" + series(n, `"q.#":"Option, no. #"`, ",") + "}", answered})
	},
}, {
	"multi_select", 2000,
	func(n int) string {
		return lone(`"type":"multi_select","options":[` + series(n, `"Option, no. #"`, ",") + `]`)
	},
	picks,
}, {
	"triage", 2000,
	func(n int) string {
		return lone(`"type":"triage","dispositions":["Fix","Leave"],"triage_items":[` + series(n, `{"id":"i#","label":"Item #"}`, ",") + `]`)
	},
	func(n int) []reply {
		return []reply{
			{surface.JSON, `{"q":{` + series(n, `"i#":"fix"`, ",") + "}}", answered},
			{surface.JSON, `{"q":{` + series(n, `"i#":"no"`, ",") + "}}", invalid},
			{surface.JSON, `{"q":{` + series(n/2, `"i#":"Fix"`, ",") + "}}", invalid},
			{surface.Elicit, `{"action":"accept","content":{` + series(n, `"q.i#":"Fix"`, ",") + "}}", answered},
			{surface.Text, series(n, "1.#: 2", "\n"), answered},
		}
	},
}, {
	"condition-values", 2000,
	func(n int) string {
		options := series(n, `"o#"`, ",")
		return form(`{"id":"q","text":"Q","type":"multi_select","options":[` + options + `]},{"id":"n","text":"N","type":"number"},` +
			`{"id":"a","text":"A","type":"date","required":false,"show_if":{"field":"q","in":[` + series(n/2, `"o#"`, ",") + `]}},` +
			`{"id":"b","text":"B","type":"date","required":false,"show_if":{"field":"n","in":[` + series(n, "#", ",") + `]}}`)
	},
	func(n int) []reply {
		return []reply{{surface.JSON, `{"n":0,"q":[` + strings.TrimPrefix(series(n, `"o#"`, ","), series(n/2, `"o#",`, "")) + `]}`, answered}}
	},
}, {
	"constructs", 2000,
	func(n int) string {
		options := `"options":[` + series(n, `"o#"`, ",") + `]`
		return form(`{"id":"d","text":"D","type":"deliberation",` + options + `,"endorsements":{` + series(n, `"o#":["v#"]`, ",") +
			`},"option_notes":{` + series(n, `"o#":"n"`, ",") + `}},` +
			`{"id":"p","text":"P","type":"progress",` + options + `,"progress_items":[` + series(n, `{"label":"o#","status":"blocked"}`, ",") + `]},` +
			`{"id":"a","text":"A","type":"assumption_review","assumptions":[` + series(n, `{"label":"i#"}`, ",") + `],"suggested":{` + series(n, `"i#":"accept"`, ",") + `}}`)
	},
	func(n int) []reply {
		return []reply{
			{surface.JSON, `{"d":"o1","p":"o1",` + series(n, `"a.i#":"edit","a.i#.text":"t"`, ",") + "}", answered},
			{surface.Text, "y", invalid},
		}
	},
}, {
	"replies", 2000,
	func(int) string { return lone(`"type":"number"`) },
	func(n int) []reply {
		return []reply{
			{surface.JSON, "[" + series(n, `{"answers":{"q":#},"note":"`+strings.Repeat("n", 1000)+`#"}`, ",") + "]", answered},
			{surface.Auto, "[" + series(n, `"q: #"`, ",") + "]", answered},
		}
	},
}, {
	"patterns", 500,
	func(n int) string {
		return form(series(n, `{"id":"q#","text":"Q#","type":"textarea","pattern":"(a?){10}b"}`, ","))
	},
	func(n int) []reply {
		return []reply{{surface.JSON, "{" + series(n, `"q#":"`+strings.Repeat("a", 1000)+`"`, ",") + "}", invalid}}
	},
}, {
	"words", 600_000,
	func(n int) string {
		return lone(`"type":"textarea","help_text":"` + strings.Repeat("a `b, ", n/20) + `"`)
	},
	func(n int) []reply {
		words := strings.Repeat("a, {b ", n)
		return []reply{
			{surface.JSON, `{"q":"` + words + `"}`, answered},
			{surface.Auto, words + `{"__elicitation_response__":true,"answers":{"q":"a"}}`, answered},
			{surface.Text, "q: " + words, answered},
			{surface.Text, "z: " + words, invalid},
			{surface.AskUser, `{"answers":{"Z":"` + words + `"}}`, invalid},
		}
	},
}}

// steps returns each thing that can be done with a load, by name.
func (l load) steps(t testing.TB, n int) (names []string, run []func()) {
	definition := []byte(l.form(n))
	compiled, err := validator.Compile(definition)
	if err != nil {
		t.Fatal(err)
	}
	add := func(name string, step func()) { names, run = append(names, name), append(run, step) }
	add("compile", func() { _, _ = validator.Compile(definition) })
	draw := func(form *validator.Form, to string) {
		if _, _, err := render.To(form, to, render.Options{}); err != nil && !errors.Is(err, surface.ErrNothingOpen) {
			t.Error(err)
		}
	}
	for _, to := range []string{"widget", "askuser", "elicit", "text", "schema"} {
		add("render-"+to, func() { draw(compiled, to) })
	}
	for i, r := range l.replies(n) {
		add(fmt.Sprint("reply-", i+1, "-", r.from), func() {
			result, err := surface.Validate(compiled, []byte(r.text), r.from)
			if err != nil || result.Status != r.want {
				t.Errorf("%s, reply %d: got %s %.200q %v", l.name, i+1, result.Status, result.Problems, err)
			}
			if rest, err := surface.After(compiled, []byte(r.text), r.from); err == nil {
				draw(rest, "text")
			}
		})
	}
	return names, run
}

func allocated(step func()) float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	step()
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc)
}

// Ten times the input may take somewhat more than ten times the memory, since its
// numbers are longer and lists grow in steps. Growth with the square would give 100.
func TestMemoryGrowsWithTheInput(t *testing.T) {
	for _, l := range loads {
		if _, err := validator.Compile([]byte(l.form(l.most))); err != nil {
			t.Errorf("%s is over a limit: %v", l.name, err)
		}
		n := min(l.most, 20_000)
		names, small := l.steps(t, n/10)
		_, large := l.steps(t, n)
		for i, name := range names {
			if growth := allocated(large[i]) / allocated(small[i]); growth > 25 {
				t.Errorf("%s/%s: ten times the input took %.0f times the memory", l.name, name, growth)
			}
		}
	}
}

// BenchmarkScale times each step just under its limit. "growth" is that time over the
// time for a tenth of the input, each the best of its runs.
func BenchmarkScale(b *testing.B) {
	for _, l := range loads {
		names, small := l.steps(b, l.most/10)
		_, large := l.steps(b, l.most)
		for i, name := range names {
			b.Run(l.name+"/"+name, func(b *testing.B) {
				b.ReportAllocs()
				best := [2]time.Duration{time.Hour, time.Hour}
				for b.Loop() {
					for size, step := range []func(){small[i], large[i]} {
						start := time.Now()
						step()
						best[size] = min(best[size], time.Since(start))
					}
				}
				b.ReportMetric(float64(best[1]), "ns/op")
				b.ReportMetric(float64(best[1])/float64(best[0]), "growth")
			})
		}
	}
}
