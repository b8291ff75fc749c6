package content

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

var names = map[Kind]string{
	Paragraph: "p", Heading: "h", Quote: "quote", List: "ul", OrderedList: "ol", Item: "li", Table: "table", Row: "tr", Cell: "td", Rule: "hr",
	Code: "code", Diff: "diff", Emphasis: "em", Strong: "b", Struck: "s", CodeSpan: "tt", Break: "br", Link: "a", Image: "img", Open: "todo", Done: "done",
	MissingImage: "missing",
}

// outline writes nodes as name:text@lines(children).
func outline(nodes []Node) string {
	var out strings.Builder
	for _, n := range nodes {
		if n.Kind == Words {
			out.WriteString(n.Text)
			continue
		}
		out.WriteString(names[n.Kind])
		if n.Text != "" && n.Kind != Cell {
			out.WriteString(":" + n.Text)
		}
		if n.Kind == Paragraph || n.Kind == Heading || n.Kind == Row || n.Kind == Rule {
			fmt.Fprintf(&out, "@%d-%d", n.From, n.To)
		}
		out.WriteString("(" + outline(n.Children))
		for _, line := range n.Lines {
			fmt.Fprintf(&out, "[%d %c %d %d %s]", line.Number, "karmn"[line.Change], line.Old, line.New, line.Text)
		}
		out.WriteString(")")
	}
	return out.String()
}

const dot = "data:image/gif;base64,R0lG"

func TestParse(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"", "## Plan\r\n\r\nOne *a* **b**\r\n~~c~~ `d`  \r\ne\r\n\r\n---", "h@1-1(Plan)p@3-5(One em(a) b(b)br()s(c) tt:d()br()e)hr@7-7()"},
		{"", "- [x] a\n- [ ] b\n  1. c\n\n> d", "ul(li(p@1-1(done()a))li(p@2-2(todo()b)ol(li:1.(p@3-3(c)))))quote(p@5-5(d))"},
		{"", "a|b\n-|-\n`x\\|y`|2|lost\n3", "table(tr@1-1(td(a)td(b))tr@3-3(td(tt:x|y())td(2 | lost))tr@4-4(td(3)td()))"},
		{"", "x\n```go\nf()\n\tg()\n```", "p@1-1(x)code:go([3 k 0 0 f()][4 k 0 0 \tg()])"},
		{"", `\*a\* &amp; \&amp; &#65; &notes; AT&T`, `p@1-1(*a* &amp; \&amp; &#65; &notes; AT&T)`},

		{"", "a <b onclick=x>c</b>", "p@1-1(a <b onclick=x>c</b>)"},
		{"", "<script>\nx()\n</script>\nend", "code([1 k 0 0 <script>][2 k 0 0 x()][3 k 0 0 </script>])p@4-4(end)"},
		{"", "[//]: # (then delete it)\n\nok", "code([1 k 0 0 [//]: # (then delete it)])p@3-3(ok)"},
		{"", `[docs](https://a.test/x "why") <https://b.test> <me@c.test>`, "p@1-1(a:https://a.test/x(docs) (https://a.test/x) “why” a:https://b.test(https://b.test) <a:mailto:me@c.test(me@c.test)>)"},
		{"", "[a](javascript:x) [b](./b.md) [](http://c.test)", "p@1-1(a (javascript:x) b (./b.md) a:http://c.test(http://c.test))"},
		{"", "![far](https://a.test/i.png) ![near](" + dot + ")", "p@1-1(a:https://a.test/i.png(far) (https://a.test/i.png) img:" + dot + "(near))"},
		{"", "![x](data:text/html,y)", "p@1-1(x (data:text/html,y))"},
		{"", "a\u202eb 👩‍💻 `c\u200bd`", "p@1-1(a‹U+202E›b 👩‍💻 tt:c‹U+200B›d())"},

		{"plan.MD", "# A", "h@1-1(A)"},
		{"main.py", "# A\r\n", "code:main.py([1 k 0 0 # A])"},
		{"dot.gif", dot, "p@1-1(img:" + dot + "(dot.gif))"},
		{"a.patch", "-a\r\n+a\n", "diff([1 r 0 0 -a‹U+000D›][2 a 0 0 +a])"},
		{"", "See\n```diff\n-a\n+b\n```", "p@1-1(See)diff([3 r 0 0 -a][4 a 0 0 +b])"},
		{"", "diff --git a/x b/x\nindex 1a..2b 100644\n--- a/x\n+++ b/x\n@@ -7,3 +9,3 @@ f\n a\n\n--- b\n+++ c\n@@ -20 +22 @@\n-d\n\\ No newline",
			"diff:x([1 n 0 0 diff --git a/x b/x][2 n 0 0 index 1a..2b 100644][3 n 0 0 --- a/x][4 n 0 0 +++ b/x][5 m 0 0 @@ -7,3 +9,3 @@ f][6 k 7 9  a][7 k 8 10 ]" +
				"[8 r 9 0 --- b][9 a 0 11 +++ c][10 m 0 0 @@ -20 +22 @@][11 r 20 0 -d][12 m 0 0 \\ No newline])"},
		{"", "--- a/x\n+++ /dev/null\n@@ -1,9 +0,9 @@\n-a\n--- /dev/null\n+++ \"b/\\303\\251\"\n@@ -0,0 +1 @@\n+b",
			"diff:x([1 n 0 0 --- a/x][2 m 0 0 +++ /dev/null][3 m 0 0 @@ -1,9 +0,9 @@][4 r 1 0 -a])diff:é([5 m 0 0 --- /dev/null][6 n 0 0 +++ \"b/\\303\\251\"][7 m 0 0 @@ -0,0 +1 @@][8 a 0 1 +b])"},
		{"", "diff --git a/x b/y\nrename from x\nrename to y", "diff:x → y([1 n 0 0 diff --git a/x b/y][2 m 0 0 rename from x][3 m 0 0 rename to y])"},
	} {
		if got := outline(Parse(c.name, c.text).Blocks); got != c.want {
			t.Errorf("%q\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestADenseParagraphKeepsItsMarkup(t *testing.T) {
	if got := outline(Parse("", strings.Repeat("`name` and *word*, ", 100)).Blocks); strings.Count(got, "tt:name() and em(word)") != 100 {
		t.Error(got)
	}
}

func TestPreviewTakesOnlyADiff(t *testing.T) {
	for text, want := range map[string]bool{
		"@@ -1 +1 @@\n-a\n+b": true, "```diff\n-a\n+b\n```": true, "- milk\n+ eggs": false, "--- a\nb": false, "```diff\n-a\n```\n# b": false,
	} {
		if got := Preview(text) != nil; got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

var pieces = strings.Split("\n,\n,\n\n, , ,  ,\t,# ,- ,1. ,> ,*,**,_,~~,`,```,```diff\n,|,|,\n-|-\n,[,],](,),![,]: ,<,>,<!--,-->,<div>,\",\\,&,===,[x] ,+,--- ,+++ ,@@ -1 +1 @@,http://,javascript:", ",")

// checkWhole fails if one of the words is not in the tree, or something in it may not be.
func checkWhole(t *testing.T, text string, words []string) {
	d := Parse("", text)
	shown := outline(d.Blocks)
	if !d.IsVerbatim() && len(d.Written()) != len(d.Source) {
		t.Fatalf("%q has lines missing from its source", text)
	}
	for _, word := range words {
		if !strings.Contains(shown, word) {
			t.Fatalf("%q hides %s: %s", text, word, shown)
		}
	}
	Each(d.Blocks, func(n *Node) {
		if n.Kind == Link && !isLink(n.Text) || n.Kind == Image && !IsImage(n.Text) || n.To > len(d.Source) || n.From > n.To {
			t.Fatalf("%q has a bad node: %+v", text, n)
		}
	})
}

func TestNoWordIsHidden(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		var text strings.Builder
		var words []string
		for range random.IntN(30) {
			if text.WriteString(pieces[random.IntN(len(pieces))]); random.IntN(3) == 0 {
				words = append(words, fmt.Sprintf("w%dx", len(words)))
				text.WriteString(words[len(words)-1])
			}
		}
		checkWhole(t, text.String(), words)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("# a\n\n- [x] b|c\n-|-\n```diff\n@@ -1 +1 @@\n-d\n```\n[e](http://f) ![g][h]\n\n[h]: " + dot)
	f.Fuzz(func(t *testing.T, text string) { checkWhole(t, text, nil) })
}

// hardTexts are of the kinds that cost Markdown parsers most.
func hardTexts(n int) map[string]string {
	repeat := func(piece string) string { return strings.Repeat(piece, n/len(piece)) }
	return map[string]string{
		"quotes": repeat("> ") + "end", "lists": repeat("- ") + "end", "brackets": repeat("[") + "end", "links": repeat(" [a](./") + "end",
		"emphasis": repeat("*a b_ ") + "end", "nested": repeat("**a ") + "end" + repeat(" a**"), "ticks": repeat("`a``") + "end", "tags": repeat("<a b='") + "end",
		"cells":       repeat("|a") + "\n" + repeat("|-") + "\n" + strings.Repeat("x\n", 5000) + "end",
		"definitions": strings.Repeat("[a]: b\n", min(n/7, MaxLines)) + "\nend", "escapes": repeat(`\*a `) + "end",
		"images": repeat("![") + "end" + repeat("](b.c)"), "closers": repeat("[") + "end" + repeat("]"),
	}
}

func TestHardTextsStayWholeAndShallow(t *testing.T) {
	var depthOf func(nodes []Node) int
	depthOf = func(nodes []Node) (depth int) {
		for _, n := range nodes {
			depth = max(depth, 1+depthOf(n.Children))
		}
		return depth
	}
	for name, text := range hardTexts(20_000) {
		d := Parse("", text)
		if d.TooLarge() || depthOf(d.Blocks) > 3*deepest || !strings.Contains(outline(d.Blocks), "end") {
			t.Errorf("%s: %d parts, %d deep", name, d.Parts, depthOf(d.Blocks))
		}
	}
	if d := Parse("", "[a]: http://a.test/"+strings.Repeat("b", 100_000)+"\n\n"+strings.Repeat("[a]\n\n", 5000)); !d.TooLarge() || d.Bytes > 2*MaxBytes {
		t.Errorf("one address, used again and again, came to %d bytes", d.Bytes)
	}
}

func BenchmarkHardTexts(b *testing.B) {
	for _, n := range []int{100_000, 1_000_000} {
		for name, text := range hardTexts(n) {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				for b.Loop() {
					Parse("", text)
				}
			})
		}
	}
}
