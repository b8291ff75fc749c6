package content

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// sketch writes each node of a diff as title[letters], with a letter for each line: kept, added,
// removed, remark or naming, and its number in the file. Text that is in no file has the title "¶".
func sketch(d *Document) string {
	var nodes []string
	for _, n := range d.Blocks {
		if n.Kind != Diff {
			nodes = append(nodes, "markdown")
			continue
		}
		title, letters := n.Text, ""
		if n.File == nil {
			title = "¶"
		}
		for _, line := range n.Lines {
			letters += string("k+-mn"[line.Change])
			if line.InFile() > 0 {
				letters += fmt.Sprint(line.InFile())
			}
		}
		nodes = append(nodes, title+"["+letters+"]")
	}
	return strings.Join(slices.Compact(nodes), " ")
}

const (
	oneHunk       = "@@ -7 +9 @@\n-a\n+b\n"
	oneFile       = "diff --git a/x b/x\n--- a/x\n+++ b/x\n" + oneHunk
	logStart      = "commit 18bd1f0\nAuthor: T <t@example.org>\n\n"
	mailStart     = "From 18bd1f049907 Mon Sep 17 00:00:00 2001\nFrom: T <t@example.org>\n\n"
	revisionStart = "------------------------------------------------------------------------\nr2 | T\n\n"
	mercurialFile = "diff -r 1a2b x\n--- a/x\n+++ b/x\n" + oneHunk
	oneCount      = "---\n x | 2 +-\n 1 file changed, 1 insertion(+)\n\n"
)

func TestADiffIsDividedIntoFilesAndMessages(t *testing.T) {
	const x = "x[nnnm-7+9]"
	for _, c := range []struct{ name, text, want string }{
		{"a plan with a fence", "# Plan\n- a\n\n```diff\n" + oneFile + "```\n- b", "markdown " + x + " markdown"},
		{"a plan with a log in tildes", "Plan\n~~~\n" + logStart + oneFile + "~~~", "markdown ¶[kk] " + x},
		{"a plan that names a commit", "commit 18bd1f0 broke it\n\n- mend it\n- diff --git shows why", "markdown"},
		{"front matter", "---\ntitle: x\n---\n+++ more", "markdown"},
		{
			"words around a bare diff", "Do this:\n- one\n\n" + oneFile + "\n- then this\n+ and this",
			"¶[kk] " + x + " ¶[kk]",
		},
		{"a mail with a fence", mailStart + "```\n- a\n```\n" + oneCount + oneFile, "¶[kkkkkkkkk] " + x},
		{"a quoted diff", mailStart + oneFile + oneCount + oneFile + "-- \n2.39\n", "¶[kkkkkkkkkkkk] " + x + " ¶[kk]"},
		{
			"a miscounted mail", mailStart + "--- x\n+++ x\n@@ -1,9 +1,9 @@\n-- \n+b\n-- \n2.39",
			"¶[kk] x[nnm-1+1] ¶[kk]",
		},
		{"a commit with no change", logStart + "    - a\n\n" + logStart + oneFile, "¶[kkkk] ¶[kk] " + x},
		{
			"subjects between files", "1a2b One\n" + oneFile + "3c4d Two\n- more\n" + oneFile,
			"¶[k] " + x + " ¶[kk] " + x,
		},
		{"a revision that quotes a diff", revisionStart + oneFile + "Index: y\n====\n", "¶[kkkkkkkkk] y[mn]"},
		{"a changeset too", "# HG changeset patch\n" + oneFile + mercurialFile, "¶[kkkkkkk] x[mnnm-7+9]"},
		{"a submodule after a file", oneFile + "Submodule s 1a..2b:\n  > Fix\n", x + " ¶[kk]"},

		{"counts that are too low", oneFile + "-- \n\n c\n+d", "x[nnnm-7+9-8k10k11+12]"},
		{"a trimmed line past counts", oneFile + "\n+c", "x[nnnm-7+9k10+11]"},
		{"counts that are too high", "@@ -1,9 +1,9 @@\n-a\n--- y\n+++ y\n" + oneHunk, "[m-1] y[nnm-7+9]"},
		{"dots between changes", oneFile + "...\n+c\n", "x[nnnm-7+9m+10]"},
		{"dots between hunks", "See:\n" + oneFile + "...\n" + oneHunk, "¶[k] x[nnnm-7+9mm-7+9]"},
		{"no headings", "--- x\n+++ x\n a\n-b\n--- y\n+++ y\n+c", "x[nnk-] y[nn+]"},
		{"no header", "```diff\nfunc f() {\n-a\n+b\n}\n```", "[m-+m]"},
		{"changes that look as names", "@@ -? +? @@\n--- a\n+++ b\n+c", "[m-++]"},
		{"the same before a heading", "@@ -1 +1 @@\n--- a\n+++ b\n" + oneHunk, "[m-1+1m-7+9]"},
		{"apply_patch", "*** Begin Patch\n*** Update File: x\n@@ f\n-a\n*** Add File: y\n+b", "¶[k] x[mm-] y[m+]"},

		{"a merge of three", "diff --cc x\n@@@@ -1,2 -5,2 -9,1 +3,2 @@@@\n-  a\n - b\n  +c\n   d", "x[mm-1-5+3k4]"},
		{"headers alone in CRLF", "--- a/x\r\n+++ b/x\r\n@@ -7 +9 @@\r\n-a\n+b\n", "x[nnm-7+9]"},
		{"a file alone in CRLF", "--- a/x\n+++ b/x\n@@ -7,2 +9,2 @@\n \r\n-a\r\n+b\r\n", "x[nnmk9-8+10]"},
		{"a header that is all", "Index: x\n=====\n", "x[mn]"},
		{"a header at odds", "diff --git a/y b/y\n--- a/x\n+++ b/x\n" + oneHunk, "x[mnnm-7+9]"},
		{"a code in a name", "--- a/x\x1b[m\n+++ b/x\x1b[m\n" + oneHunk, "x‹U+001B›[m[nnm-7+9]"},
		{"the normal format", "diff -r a/x b/x\n1c1\n< a\n---\n> b", "¶[kkkkk]"},
		{"the context format", "*** x\n--- y\n***************\n- a\n+ b", "¶[kkkkk]"},
		{"a graph in colour", "* 1a2b One\n\x1b[31m|\x1b[m \x1b[1mdiff --git a/x b/x\x1b[m", "¶[kk]"},
		{"a log beside its graph", "* 1a2b One\n| diff --git a/x b/x\n| -a", "¶[kkk]"},
	} {
		if got := sketch(Parse("", c.text)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestAHeaderNamesItsFile(t *testing.T) {
	same := func(path string, status FileStatus) DiffFile {
		return DiffFile{Path: path, OldPath: path, Status: status}
	}
	binary := func(f DiffFile) DiffFile {
		f.Binary = true
		return f
	}
	for _, c := range []struct {
		header string
		want   DiffFile
	}{
		{"diff --git a/p b/q b/p b/q\nold mode 100644", same("p b/q", Modified)},
		{"diff --git b/x b/x\nnew file mode 1\n--- /dev/null\n+++ b/x", same("b/x", Created)},
		{"diff --git c/x w/x\n--- c/x\n+++ /dev/null", same("x", Deleted)},
		{"diff --git left/v1/a b right/a b\nold mode 100644", same("a b", Modified)},
		{`diff --git "a/tab\t\"x\"" "b/tab\t\"x\""`, same("tab\t\"x\"", Modified)},
		{`diff --git "a/caf\351" "b/caf\351"`, same(`caf\351`, Modified)},
		{`diff --git a/x "b/\303\251"`, DiffFile{Path: "é", OldPath: "x", Status: Renamed}},
		{"diff --git x y z\ncopy from x\ncopy to y z", DiffFile{Path: "y z", OldPath: "x", Status: Copied}},
		{"--- a/x\n+++ b/y", DiffFile{Path: "y", OldPath: "x", Status: Renamed}},
		{"--- src/x.orig\n+++ src/x", same("src/x", Modified)},
		{"--- backup/x\n+++ src/x", same("src/x", Modified)},
		{"--- a/x y   2026-01-02 03:04:05\n+++ b/x y   2026-01-02 03:04", same("x y", Modified)},
		{"diff -ru /t/v1/s/x ./s/x\n--- /t/v1/s/x\n+++ ./s/x", same("s/x", Modified)},
		{"diff -ruN o/x n/x\n--- o/x\t1970-01-01 00:00:00\n+++ n/x\t2026", same("x", Created)},
		{"Binary files v1/p and q and v2/p and q differ", binary(same("p and q", Modified))},
		{
			"diff --git a/p and q b/p and q\nBinary files /dev/null and b/p and q differ",
			binary(same("p and q", Modified)),
		},
	} {
		got := Parse("x.diff", c.header).Blocks[0].File
		if got == nil || fmt.Sprint(*got) != fmt.Sprint(c.want) {
			t.Errorf("%q:\n got %+v\nwant %+v", c.header, got, c.want)
		}
	}
}

func TestHunksHoldTheirLines(t *testing.T) {
	var got []string
	for _, hunk := range Parse("", oneFile+"@@@ -1 -1 +1 @@@\n++c\n").Blocks[0].File.Hunks {
		first, last := hunk.Lines[0], hunk.Lines[len(hunk.Lines)-1]
		got = append(got, fmt.Sprintf("%d-%d, signs: %d", first.Number, last.Number, hunk.Signs))
	}
	want := []string{"4-6, signs: 1", "7-8, signs: 2"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestOnlyAToolsColoursAreTakenOff(t *testing.T) {
	for text, want := range map[string]string{
		"@@ -1 +1 @@\n+§31mred§m":                    "+§31mred§m",
		"§36m@@ -1 +1 @@§m\n§32m+§m§32m§31mred§0m§m": "+§31mred§0m",
		"§36m@@ -1 +1 @@§m\n §1mbold§0m§m":           " §1mbold§0m",
		"§36m@@ -1 +1 @@§m\n§32m+§m§32ma§m§41m §m":   "+a ",
		"§36m@@ -1 +1 @@§m\n§31m-a§2K§m":             "-a§2K",
		"§36m@@ -1 +1 @@§m\nx = §31m1§m§32m2§m":      "x = §31m1§m§32m2", // Only colours mark this change.
	} {
		text, want = strings.ReplaceAll(text, "§", "\x1b["), strings.ReplaceAll(want, "§", "\x1b[")
		d := Parse("", text)
		if shown := d.Blocks[0].Lines[1].Text; d.Source[1] != want || shown != Exact(want) {
			t.Errorf("%q: quotes %q and shows %q, want %q", text, d.Source[1], shown, want)
		}
	}
}

func TestACommandThatHoldsADiffIsNoPreview(t *testing.T) {
	if Preview("git apply <<END\n"+oneFile+"END") != nil {
		t.Error("its lines would lose their numbers")
	}
}

var diffPieces = []string{
	"", "", oneHunk, oneFile, logStart, mailStart, oneCount, "-a", "+b", " c", "words", "-- ", "---", "--- ",
	"--- a/x", "+++ ", "+++ b/x", "@@", "@@@ -1 -1 +1 @@@", "@@ -1,3 +1,3 @@",
	"diff --git ", `diff --git "`, `diff --git "a"`, "diff --cc x",
	"diff -ru a b", "Index: x\n====", "rename to y", "index 1..2", "Binary files a and b differ", "Binary files differ",
	binaryPatch, "literal 1", "Property changes on: x", strings.Repeat("-", 72), "r1 | t", `\ No newline`, "1c1\n< a",
}

// checkDiff fails unless each line that is not blank is in the tree once, in order and as it was written.
func checkDiff(t *testing.T, text string) {
	d := Parse("x.diff", text)
	unseen := slices.Clone(d.Source)
	last := 0
	for _, n := range d.Blocks {
		for _, line := range n.Lines {
			if line.Number <= last || line.Text != Exact(d.Source[line.Number-1]) {
				t.Fatalf("%q has the line %+v after line %d", text, line, last)
			}
			if n.File == nil && (line.Change != Kept || line.InFile() != 0) {
				t.Fatalf("%q has a change in no file: %+v", text, line)
			}
			last, unseen[line.Number-1] = line.Number, ""
		}
	}
	if lost := strings.Trim(withoutColour(strings.Join(unseen, "")), "\r"); lost != "" {
		t.Fatalf("%q loses %q", text, lost)
	}
}

func TestNoLineOfADiffIsLost(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 10_000 {
		lines := make([]string, random.IntN(12))
		for i := range lines {
			lines[i] = diffPieces[random.IntN(len(diffPieces))]
		}
		checkDiff(t, strings.Join(lines, "\n"))
	}
}

func FuzzDiff(f *testing.F) {
	f.Add(strings.Join(diffPieces, "\n"))
	f.Add("\x1b[36m@@ -1 +1 @@\x1b[m\r\n\x1b[31m-a\x1b[m")
	f.Fuzz(checkDiff)
}

// hardDiffs has each construct of a diff, repeated or drawn out to about n bytes.
func hardDiffs(n int) map[string]string {
	repeat := func(piece string) string { return strings.Repeat(piece, n/len(piece)) }
	name, spaced, quoted := repeat("x"), repeat("x "), repeat(`\303\251`)
	return map[string]string{
		"lines":        "@@ -1 +1 @@\n" + repeat("-old line\n+new line\n"),
		"hunks":        repeat(oneHunk),
		"files":        repeat(oneFile),
		"long name":    "diff --git a/" + name + " b/" + name + "\n" + repeat("index 1a..2b\n"),
		"spaced name":  "diff --git " + spaced + "y\n--- " + spaced + "\n+++ " + spaced,
		"quoted name":  `diff --git "a/` + quoted + `" "b/` + quoted + `"`,
		"deep name":    "diff -ru\n--- old/" + repeat("x/") + "y\n+++ new/" + repeat("x/") + "y",
		"renames":      repeat("diff --git a/x b/y\nrename from x\nrename to y\n"),
		"log":          repeat(logStart + "    - one\n\n" + oneFile + "\n"),
		"subjects":     repeat("1a2b One\n--- x\n+++ x\n" + oneHunk),
		"mails":        repeat(mailStart + "- one\n" + oneCount + oneFile + "-- \n2.39\n\n"),
		"long message": mailStart + repeat("- one\n---\n") + oneCount + oneFile,
		"counts":       repeat(" x | 2 +-\n") + oneFile,
		"merge":        "diff --cc x\n@@@ -1 -1 +1 @@@\n" + repeat("- one\n -two\n++three\n"),
		"wide merge":   "diff --cc x\n" + repeat("@") + repeat(" -1") + " +1\n" + repeat("+a line\n"),
		"colours":      "\x1b[36m@@ -1 +1 @@\x1b[m\n" + repeat("\x1b[32m+\x1b[m\x1b[32ma\x1b[m\n"),
		"codes":        "\x1b[36m@@ -1 +1 @@\x1b[m\n\x1b[32m+" + repeat("\x1b[m\x1b[1"),
		"blank lines":  oneFile + strings.Repeat("\n", n/10) + "+c",
		"words":        oneFile + repeat("some words\n") + "+c",
		"binary":       "diff --git a/x b/x\n" + binaryPatch + "\n" + repeat("literal 2\nJc${NM0ssJH\n\n"),
		"only in":      repeat("Only in a: x\nBinary files a/y and b/y differ\n") + oneFile,
		"subversion":   repeat("Index: x\n====\n--- x\t(revision 1)\n+++ x\n" + oneHunk + "\nProperty changes on: x\n"),
		"crlf":         strings.ReplaceAll(repeat(oneFile), "\n", "\r\n"),
	}
}

func BenchmarkHardDiffs(b *testing.B) {
	for _, n := range []int{20_000, 200_000} {
		for name, text := range hardDiffs(n) {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				for b.Loop() {
					Parse("", text)
				}
			})
		}
	}
}
