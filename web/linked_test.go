package web_test

import (
	"cmp"
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/askform/askform/internal/digest"
	"github.com/askform/askform/internal/sensitive"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
	"github.com/askform/askform/web"
)

func compile(t *testing.T, definition string) *validator.Form {
	t.Helper()
	form, err := validator.Compile([]byte(definition))
	if err != nil {
		t.Fatal(err)
	}
	return form
}

func linked(t *testing.T, form *validator.Form, message string) string {
	t.Helper()
	code, err := web.Widget(form, web.Options{Assets: "https://cdn.example.com/askform", Message: message})
	if err != nil {
		t.Fatal(err)
	}
	return code
}

var carried = regexp.MustCompile(`(?: data-seal=(\w+))?(?: data-form='([^']*)'|><xmp hidden>(.*)</xmp>)`)

// verdictOn gives the status or first problem of a decline, sent as a page with this fragment sends it.
func verdictOn(t *testing.T, form *validator.Form, code string) string {
	t.Helper()
	parts := carried.FindStringSubmatch(code)
	drawn := compile(t, cmp.Or(html.UnescapeString(parts[2]), parts[3])).Whole()
	sent := strings.TrimSuffix(digest.Of(drawn.Source)+"."+parts[1], ".")
	reply := schema.Reply{Action: schema.Decline, Title: drawn.Title, FormID: drawn.ID, Digest: sent}
	result := form.Validate([]byte(reply.Postback()))
	if len(result.Errors) > 0 {
		return string(result.Errors[0].Code)
	}
	return string(result.Status)
}

func TestAnAlteredCopyIsRefused(t *testing.T) {
	const rest = `"title":"Queue","questions":[{"id":"name","type":"text_input","text":"Name?"},
		{"id":"q","type":"single_select","text":"Café’s queue?","help_text":null,
		"options":[{"label":"Redis","description":"Lowest latency","preview":"if a:  b"},"SQS"]}]}`
	answered := schema.Reply{Action: schema.Accept, Answers: schema.Object{{Key: "name", Value: "Ann"}}}
	for _, start := range []string{`{`, `{"form_id":"own",`} {
		whole := compile(t, start+rest)
		for name, code := range map[string]string{
			"as compiled":  linked(t, whole, ""),
			"all open":     linked(t, whole.After(), ""),
			"with message": linked(t, whole, "Hello"),
			"asked again":  linked(t, whole.After(answered), "Hello"),
		} {
			check := func(code, want string, change ...string) {
				t.Helper()
				copied := strings.NewReplacer(change...).Replace(code)
				if change != nil && copied == code {
					t.Fatalf("%q is not in %s", change[0], code)
				}
				for _, judge := range []*validator.Form{whole, whole.After(answered)} {
					if got := verdictOn(t, judge, copied); got != want {
						t.Errorf("%s %s, %q: got %s, want %s", start, name, change, got, want)
					}
				}
			}
			check(code, "declined")
			check(code, "declined", `":`, `" : `)
			check(code, "declined", "Lowest latency", `\u004cowest\u00a0 latency `)
			check(code, "declined", "Café’s", `Cafe\u0301\u0027s`)
			check(code, "declined", `"id":"q","type":"single_select"`, `"type":"single_select","id":"q"`)
			check(code, "wrong_form", "Lowest", "Highest")
			check(code, "wrong_form", "Lowest latency", "Lowestlatency")
			check(code, "wrong_form", "a:  b", "a: b")
			check(code, "wrong_form", `,"SQS"`, `,"SQS","None"`)
			check(regexp.MustCompile(` data-seal=\w+`).ReplaceAllString(code, ""), "wrong_form", "Lowest", "Highest")
			check(regexp.MustCompile(`"form_id":"\w+",|,"form_id":"\w+"`).ReplaceAllString(code, ""),
				"wrong_form", "Lowest", "Highest")
			if strings.Contains(code, "Hello") {
				check(code, "wrong_form", "Hello", "Goodbye")
				check(code, "wrong_form", "data-seal=", "data-seal=0")
			}
		}
	}
}

func TestASealTellsNothingOfAFileThatIsNotShown(t *testing.T) {
	with := func(text string) *validator.Form {
		return compile(t, `{"title":"T","form_id":"f","fields":[{"id":"b","type":"boolean","text":"B?"},
			{"id":"a","type":"boolean","text":"A?","content":{"name":"a.txt","text":"`+text+`"}}]}`)
	}
	answered := schema.Reply{Action: schema.Accept, Answers: schema.Object{{Key: "a", Value: true}}}
	if got := verdictOn(t, with("stand-in"), linked(t, with("private").After(answered), "")); got != "declined" {
		t.Error(got)
	}
}

func TestEveryExampleOwnsItsLinkedFragment(t *testing.T) {
	for _, example := range schema.Examples() {
		form := compile(t, string(example.JSON))
		if sensitive.Refuse(form) != nil {
			continue
		}
		for _, message := range []string{"", "Hello"} {
			if got := verdictOn(t, form, linked(t, form.After(), message)); got != "declined" {
				t.Errorf("%s, with %q: %s", example.Name, message, got)
			}
		}
	}
}

func TestALinkedFragmentIsLittleMoreThanItsForm(t *testing.T) {
	for _, lang := range words.Shipped() {
		for _, text := range []string{"Куда? 東京 😀", "l'un & l'autre, 1 < 2; "} {
			definition := `{"title":"T","lang":"` + lang.Name() + `","description":"Hello",` +
				`"fields":[{"id":"a","type":"boolean","text":"` + strings.Repeat(text, 40) + `?"}]}`
			// The message is the description, so that the fragment has an id and a seal too.
			form := compile(t, strings.Replace(definition, `"description":"Hello",`, "", 1))
			code := linked(t, form, "Hello")
			if over := len(code) - len(definition); over > 450 || verdictOn(t, form, code) != "declined" {
				t.Errorf("%s: %d bytes more than the form: %s", lang.Name(), over, code)
			}
		}
	}
}
