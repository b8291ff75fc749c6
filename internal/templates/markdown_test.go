package templates_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/templates"
	"github.com/askform/askform/schema"
)

// filled gives the content that the template "t" comes to, with a value in its slot.
func filled(t *testing.T, value string) schema.Content {
	t.Helper()
	form, err := templates.Local().Fill("t", schema.Object{{Key: "v", Value: value}})
	if err != nil {
		t.Fatal(err)
	}
	return schema.ReadContent(values(t, string(form)))
}

func storeContent(t *testing.T, written string) {
	t.Helper()
	store(t, ".askform/templates", "t", `{"slots":["v"],"content":`+written+`}`)
}

func TestAValueThatMightBeMarkupIsWrittenAsCode(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct{ content, value, want string }{
		{`"Drop **{v}**"`, "old_orders (v2)", "Drop **old_orders (v2)**"},
		{`"[PR]({v})"`, "https://a.test/b_c?d=1", "[PR](https://a.test/b_c?d=1)"},
		{`"Drop {v}."`, "~~all~~ rows", "Drop `~~all~~ rows`."},
		{`"{v}"`, "one\n# two", "one  \n`# two`"},
		{`"{v}"`, "@@ -1 +1 @@\n-a", "`@@ -1 +1 @@`  \n`-a`"},
		{`"C:\\{v}"`, "*", "C:`\\*`"},
		{"\"Run `ls {v}`\"", "`pwd`", "Run `` ls `pwd` ``"},
		{"\"> ```\\n> {v}\\n> ```\\nend\"", "a\n```", "> ````\n> a\n> ```\n> ````\nend"},
		{`{"name":"a.md","text":"# {v}"}`, "*a*", "# `*a*`"},
		{`{"name":"a.md","text":"{v}"}`, "*a*", "*a*"},
		{`{"name":"a.py","text":"# {v}"}`, "*a*", "# *a*"},
	} {
		storeContent(t, c.content)
		if got := filled(t, c.value).Text; got != c.want {
			t.Errorf("%s with %q: got %q, want %q", c.content, c.value, got, c.want)
		}
	}
}

// reading gives a content's words without spaces, and each kind of markup in it that a value may not add.
func reading(c schema.Content) (words string, markup []content.Kind) {
	var out strings.Builder
	content.Each(content.Read(c).Blocks, func(n *content.Node) {
		switch n.Kind { //nolint:exhaustive // The others are markup.
		case content.Words, content.CodeSpan:
			out.WriteString(n.Text)
		case content.Paragraph, content.Break:
		default:
			markup = append(markup, n.Kind)
		}
		for _, line := range n.Lines {
			out.WriteString(line.Text)
		}
	})
	return strings.Join(strings.Fields(out.String()), ""), markup
}

func TestAValueStaysTextInMarkdown(t *testing.T) {
	t.Chdir(t.TempDir())
	pieces := strings.Split("a,b c, ,\n,\n\n,*,**,_,~~,`,```,# ,- ,1. ,> ,"+
		"---,===,|,[x],](http://a.test),![,<div>,\\,&amp;,~~~", ",")
	random := rand.New(rand.NewPCG(5, 6))
	for _, written := range []string{
		"{v}", "Drop {v} and *stop*", "{v}{v}", "# Drop {v}", "- {v}", "> say {v}",
		"Run `x {v}` or `y`{v}", "- a\n  ```\n  {v}\n  ```\n\n**end**",
	} {
		storeContent(t, schema.FormatJSON(written))
		around, allowed := reading(filled(t, "VALUE"))
		for range 300 {
			value := "w"[:random.IntN(2)]
			for range 1 + random.IntN(6) {
				value += pieces[random.IntN(len(pieces))]
			}
			value += "z"
			c := filled(t, value)
			words, markup := reading(c)
			want := strings.ReplaceAll(around, "VALUE", strings.Join(strings.Fields(value), ""))
			if words != want || !slices.Equal(markup, allowed) {
				t.Fatalf("%q with %q came to %q, which reads %q with %v", written, value, c.Text, words, markup)
			}
		}
	}
}
