package content

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

var lineMarks = regexp.MustCompile(`@\d+-\d+`)

// shape is an outline without the blocks' lines.
func shape(text string) string {
	return lineMarks.ReplaceAllString(outline(Parse("", text).Blocks), "")
}

func checkShapes(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if got := shape(text); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestWhatMayBeNoMarkupStays(t *testing.T) {
	for _, text := range []string{
		"Keep backups for 3~5 days, and logs for 6~8 days.", "~5 or ~6~", "~/a and ~/b~",
		"3~~5 and 6~~8", "HEAD~~ to v1~~",
		`Delete D:\bakery\_cache before the build.`, `\\nas\share\.git`, `C:\*.tmp and D:\*`,
		`C:\[old]\#1\$x`, `snake\_case`,
		`^\d+\.\d+\$\(x\)\[y\]\\$`, `find -name \*.c -o -name \*.h \;`, `\(x\) and \{y\}`, `a\|b`, `\<word\>`,
		"Move the exports to oven/__init__.py first.", "__init__ and __main__", "__init__.py",
		"_config_.yml", "___ and ___",
		"_private_var and other_name_", "$a_i$ and $b_{j}$", "$_{n}$ or {x}_", "_snake_case_",
		"src/*.c and lib/*.h", "*.c and lib/*", "**/*.go and docs/**", "**/node_modules/**",
		"*_test.go and test_*", "*.*",
		"a*b*c", "2 * 3 * 4", "2*3 + 4*5", "x**2 + y**2", "f(**a)**2", "(a+b)*(c+d)*e", "长*宽*高", "α*β*γ",
		"*args and **kwargs, then .* or [a-z]*", "COUNT(*) and SUM(*)", `"*" or "*"`, `"**" or "**"`, "*p and (ab)*",
		"****1234 and 5678****", "***-**-1234 and sk-***", "匹配**/*.go和src/**目录",
		"Write & as &amp; and ' as &#39;", "?a=1&copy;", "List<T> and <std::vector>", "Map<K, V>",
		"handlers[name](req.body)", "fns[0](x)", "[a-z](foo|bar)", "func Map[T any](x)",
		"vec![1](x.y)", "a [b]()", "x[i][j]",
		"[0, 5) or f[k](a.b)",
		"#123 is fixed", "#", ">= 5 rows", ">>> print(1)", ">out.txt", "* * * * *", "* * * * * /bin/bake",
	} {
		checkShapes(t, map[string]string{text: "p(" + text + ")"})
	}
}

func TestPlainMarkupWorks(t *testing.T) {
	checkShapes(t, map[string]string{
		"**firm**, _soft_ and ~~never~~.":    "p(b(firm), em(soft) and s(never).)",
		"*two words*, __two words__!":        "p(em(two words), b(two words)!)",
		"***both*** **a *b*** ***c* d**":     "p(em(b(both)) b(a em(b)) b(em(c) d))",
		"_**a**_ **_b_** ~~**c**~~":          "p(em(b(a)) b(em(b)) s(b(c)))",
		`(*a*) "*b*" *(c d)* *"e"* *f's* `:   `p((em(a)) "em(b)" em((c d)) em("e") em(f's))`,
		"**`a`**: *`b` or `c`*":              "p(b(tt:a()): em(tt:b() or tt:c()))",
		"**Note:** a **50%** **(b)** **$5**": "p(b(Note:) a b(50%) b((b)) b($5))",
		"**src/** and **/api** and **.env**": "p(b(src/) and b(/api) and b(.env))",
		"**yes**/**no** **API**s **a b**'s":  "p(b(yes)/b(no) b(API)s b(a b)'s)",
		"**Edit __init__.py or a*b**":        "p(b(Edit __init__.py or a*b))",
		"*Written for v1.2, see docs/a.md*":  "p(em(Written for v1.2, see docs/a.md))",
		"**注意：**先备份订单表。":                     "p(b(注意：)先备份订单表。)",
		"这是**“重点”**内容，用API**必须**先~~删除。~~好":   "p(这是b(“重点”)内容，用APIb(必须)先s(删除。)好)",
		"**注意:**先 **설정(config)**을 ה**חשוב**": "p(b(注意:)先 b(설정(config))을 הb(חשוב))",
		"⚠️**Hot**—*très chaud*…":            "p(⚠️b(Hot)—em(très chaud)…)",
		"[**a b**](./c.md#d) [e](#f)":        "p(b(a b) (./c.md#d) e (#f))",
		"[see a[0] here](./b.md)":            "p(see a[0] here (./b.md))",
		"__Note:__ a":                        "p(b(Note:) a)",
		"_Node.js does so._":                 "p(em(Node.js does so.))",
		"Ann <ann@a.test>":                   "p(Ann <a:mailto:ann@a.test(ann@a.test)>)",
	})
}

func TestABackslashGoesOnlyWhereItPreventsMarkup(t *testing.T) {
	checkShapes(t, map[string]string{
		`\*two words\* \*\*b\*\* \_\_init\_\_`: "p(*two words* **b** __init__)",
		"\\# a\n\\- b\n1\\. c\n\\> d":          "p(# abr()- bbr()1. cbr()> d)",
		"\\`a\\`":                              "p(`a`)",
		"Copy to D:\\out\\\nand stop":          `p(Copy to D:\out\br()and stop)`,
		`[log](D:\a\_b.log)`:                   `p(log (D:\a\_b.log))`,
	})
}

func TestALineEndsWhereItWasNotWrapped(t *testing.T) {
	long := strings.Repeat("word ", 13) + "end"
	checkShapes(t, map[string]string{
		"rm -r build\ncache":       "p(rm -r buildbr()cache)",
		long + "\nand on":          "p(" + long + " and on)",
		long + "\n**Owner:** Ann":  "p(" + long + "br()b(Owner:) Ann)",
		long + "\n3. Bake":         "p(" + long + "br()3. Bake)",
		long + "\n# of rows":       "p(" + long + "br()# of rows)",
		"> It must be\n>= 5":       "quote(p(It must bebr()>= 5))",
		"<<< a\nb\n=======\nc":     "p(<<< abr()bbr()=======br()c)",
		"That is all.\n---\nNext":  "p(That is all.)hr()p(Next)",
		"a\n-\nb":                  "p(abr()-br()b)",
		"Plan\n===\n\nSteps\n----": "h(Plan)h(Steps)",
		"## Order #\n## Done ##":   "h(Order #)h(Done)",
	})
}

func TestMarkersAreAsWritten(t *testing.T) {
	checkShapes(t, map[string]string{
		"1. a\n3. b\n3. c":          "ol(li:1.(p(a))li:3.(p(b))li:3.(p(c)))",
		"> 07) a\n>\t1) [x] b":      "quote(ol(li:07)(p(a))li:1)(p(done()b))))",
		"- a\n\t2. b":               "ul(li(p(abr()2. b)))",
		"- a\n\n\t2. b":             "ul(li(p(a)ol(li:2.(p(b)))))",
		"+ fast\n- dear":            "ul(li:+(p(fast)))ul(li:-(p(dear)))",
		"It is price\n- discount":   "p(It is price)ul(li:-(p(discount)))",
		"Steps:\n- bake\n  - twice": "p(Steps:)ul(li(p(bake)ul(li(p(twice)))))",
		"*":                         "ul(li:*())",
		"- [x][y] is set":           "ul(li(p([x][y] is set)))",
	})
}

func TestOnlyAnAddressIsDefined(t *testing.T) {
	checkShapes(t, map[string]string{
		"[x] or [y]\n\n[x]: done\n[y]: ./y.md": "p([x] or y (./y.md))" +
			"code([3 k 0 0 [x]: done])code([4 k 0 0 [y]: ./y.md])",
	})
}

func TestFrontMatterIsCode(t *testing.T) {
	checkShapes(t, map[string]string{
		"---\nowner: a\ntags:\n- b\n---\n\n# C": "code([1 k 0 0 ---][2 k 0 0 owner: a]" +
			"[3 k 0 0 tags:][4 k 0 0 - b][5 k 0 0 ---])h(C)",
		"+++\na = 1\n+++":               "code([1 k 0 0 +++][2 k 0 0 a = 1][3 k 0 0 +++])",
		"---\n# A\n\nSome words\n\n---": "hr()h(A)p(Some words)hr()",
		"---\na: b":                     "hr()p(a: b)",
	})
}

func TestAPipeInCodeSplitsNoCell(t *testing.T) {
	const head, drawn = "| a | b |\n|---|---|\n", "table(tr(td(a)td(b))"
	checkShapes(t, map[string]string{
		head + "| `bool | null` | off |":  drawn + "tr(td(tt:bool | null())td(off)))",
		head + "| `||` | ``a`|b`` |":      drawn + "tr(td(tt:||())td(tt:a`|b())))",
		head + "| ` | a tick, ` |":        drawn + "tr(td(`)td(a tick, `)))",
		head + `| x \| y | D:\a\_b |`:     drawn + `tr(td(x | y)td(D:\a\_b)))`,
		"> | `a|b` |\n> |-|\n> | `c|d` |": "quote(table(tr(td(tt:a|b()))tr(td(tt:c|d()))))",
	})
}

// wordsOf gives what a person reads, without the styles.
func wordsOf(nodes []Node) string {
	var out strings.Builder
	Each(nodes, func(n *Node) {
		switch n.Kind { //nolint:exhaustive // The others have no words of their own.
		case Words, CodeSpan:
			out.WriteString(n.Text)
		case Break:
			out.WriteString(" ")
		}
	})
	return out.String()
}

// terms has patterns of what is written in prose without backticks. N stands for a name, and D for a number.
var terms = strings.Fields(`
	N/N.py N/__N__.py ~/N ~/.N/_N ../N_N/ D:\N\_N C:\N\.N\ \\N\N$ %N%\*.N N~ N/[N]/(N).tsx https://N.test/_N_/~N?N=D&N;
	*.N N/*.N N/* **/*.N N/** N/**/N **/N/** *_N.go N_* *.{N,N} N-*.N *.* .* N?.[ch] *N.N* "*" '*.N'
	D~D ~D D~~D D-D D..D [D,D) <D >=D D%~D% HEAD~D ^D.D ~>D
	N*N N*N*N D*D N**D (N+N)*(N-D) * ** N^* $N_i$ $N_{i}^{*}$ \(N\) \[N\] \{N\} |N| N<N>N D*(N) N[D]*N[D] -D +D
	__N__ _N __N N_N _N_N N_N_ N__N *N **N N<T> <N> <N::N> N[N](N) N[D][D] &N; &#D; #D @N N(*N,**N) COUNT(*) (*N).N
	\d+\.\d* [a-z]* (N|N)* ^\*+$ \\ \$N [N](N|N) s/\//_/g
`)

func TestNoCharacterIsLostInProse(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(list ...string) string { return list[random.IntN(len(list))] }
	holes := regexp.MustCompile(`N|D`)
	term := func() string {
		return holes.ReplaceAllStringFunc(pick(terms...), func(hole string) string {
			if hole == "D" {
				return fmt.Sprint(random.IntN(120))
			}
			return pick("a", "x", "oven", "init", "Cache", "größe", "v2")
		})
	}
	for range 5000 {
		text, want := "Use", "Use"
		for range 1 + random.IntN(8) {
			phrase := fmt.Sprintf(pick(" %s", " %s", " %s,", " (%s)", " %s.", " and %s", "\nor %s"), term())
			text, want = text+phrase, want+strings.ReplaceAll(phrase, "\n", " ")
			if random.IntN(4) == 0 {
				text, want = text+pick(" **so**", " _so_", " *so*", " ~~so~~", " `so`"), want+" so"
			}
		}
		text = fmt.Sprintf(pick("%s", "- %s", "1. %s", "> %s"), text)
		if got := wordsOf(Parse("", text).Blocks); got != want {
			t.Fatalf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

// constructs are each repeated, to make a long text.
var constructs = map[string]string{
	"paragraphs": "Some plain words, and then some more.\n\n", "lines": "a short line\n", "headings": "## A step #\n",
	"underlines": "Title\n=====\n", "rules": "---\n\n", "bullets": "- one\n  - two\n", "signs": "+ good\n- bad\n",
	"numbers": "3. step\n", "tasks": "- [x] done\n", "quotes": "> said\n>\n", "fences": "```go\nf()\n```\n",
	"emphasis": "**firm** _soft_ ~~never~~\n\n", "emphasis in one paragraph": "**firm** _soft_ ", "wide": "**注意：**先",
	"globs": "src/*.c a*b __init__ 3~5 ", "openers": "*a **b _c ", "closers": "a* b** c_ ", "doubtful": "**/a b/** ",
	"backslashes": `D:\a\_b \*c\* `, "code spans": "`a` and `b`\n\n",
	"links":   "[a](https://b.test) <https://c.test>\n\n",
	"indexes": "a[i](x) ", "definitions": "[a]: ./b.md\n\n", "images": "![a](./b.png)\n\n", "html": "<div>\n\n",
	"tables": "a|b\n-|-\n`c|d`|e\n\n", "rows": "-|-\n`c|d`|e\n", "front matter": "a: b\n",
}

func BenchmarkConstructs(b *testing.B) {
	for name, piece := range constructs {
		for _, times := range []int{400, 4000} {
			text := strings.Repeat(piece, times)
			if name == "front matter" {
				text = "---\n" + text + "---\n"
			}
			b.Run(fmt.Sprint(name, "/", times), func(b *testing.B) {
				for b.Loop() {
					Parse("", text)
				}
			})
		}
	}
}

func TestTheSourceIsOfferedWhereTheDrawingDiffers(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"", "Plain words.\n\nAnd a*b.", ""}, {"a.py", "# *a*", ""}, {"dot.gif", dot, ""},
		{"", "*a*\u202e\n```\nb\u200b\n```", "*a*‹U+202E›|```|b‹U+200B›|```|"},
		{"", "![a](" + dot + ") data:image/png,b", "![a](data:image/gif;base64,…) data:image/png,b|"},
		{"a.diff", "--- a/x\n+++ b/x\n@@ -1 +1 @@", "--- a/x|+++ b/x|@@ -1 +1 @@|"},
	} {
		d, got := Parse(c.name, c.text), ""
		for _, line := range d.Written() {
			if !d.IsVerbatim() {
				got += line.Text + "|"
			}
		}
		if got != c.want {
			t.Errorf("%q: got %q", c.text, got)
		}
	}
}
