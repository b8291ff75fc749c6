package rounds

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/schema"
)

func roundOf(was, is string, comments ...session.Comment) *Round {
	previous := &schema.Previous{Content: schema.Content{Text: was}}
	for _, c := range comments {
		previous.Comments = append(previous.Comments, c.Object())
	}
	return Of(&schema.Question{Content: schema.Content{Text: is}, Previous: previous})
}

func on(first, last int) session.Comment {
	return session.Comment{Line: first, EndLine: last, Text: "x"}
}

func expect(t *testing.T, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func places(r *Round) (all []string) {
	for _, e := range r.Comments {
		all = append(all, fmt.Sprintf("%d-%d %v %s|%s", e.Line, e.EndLine, e.Changed, e.Path, e.Quote))
	}
	return all
}

func TestCommentsFollowTheirLinesInAPlan(t *testing.T) {
	r := roundOf("# A\n\n- one\n- two\n- three\n\nShip.\n\nBye.\n", "# A\n\nNew.\n\n- one\n- 2\n- three\n\nShip.\n",
		on(3, 3), on(4, 4), on(7, 7), on(9, 9), on(99, 99))
	expect(t, slices.Sorted(maps.Keys(r.Changed)), []int{2, 3, 6})
	expect(t, r.Gone, []Gone{{Line: 6, Lines: []string{"- two"}}, {Line: 9, After: true, Lines: []string{"", "Bye."}}})
	expect(t, places(r), []string{"0-0 true |", "5-5 false |- one", "6-6 true |- two", "9-9 false |Ship.", "9-9 true |Bye."})
}

func diffOf(path, hunk string) string {
	return fmt.Sprintf("diff --git a/%s b/%[1]s\nindex 11..22 100644\n--- a/%[1]s\n+++ b/%[1]s\n%s", path, hunk)
}

func TestADiffIsComparedFileByFile(t *testing.T) {
	binary := func(hash string) string {
		return "diff --git a/i b/i\nindex 11.." + hash + " 100644\nBinary files a/i and b/i differ\n"
	}
	whole := session.Comment{Line: 5, EndLine: 5, Text: "x", WholeFile: true}
	r := roundOf(
		diffOf("same", "@@ -1 +1 @@\n-a\n+b\n")+diffOf("dropped", "@@ -1 +1 @@\n-a\n+c\n")+
			diffOf("moved", "@@ -1,2 +1,3 @@\n p\n+run\n q\n")+binary("22"),
		diffOf("new", "@@ -1 +1 @@\n-a\n+b\n")+diffOf("same", "@@ -9 +9 @@\n-a\n+b\n")+
			diffOf("moved", "@@ -7,2 +7,3 @@\n y\n+run\n z\n")+binary("33"),
		on(7, 7), on(14, 14), on(21, 21), whole)
	expect(t, r.Files, map[string]FileState{"new": New, "same": Unchanged, "moved": Revised, "i": Revised})
	expect(t, r.Dropped, []string{"dropped"})
	expect(t, slices.Sorted(maps.Keys(r.Changed)), []int{6, 7, 21, 25})
	expect(t, places(r), []string{"0-0 true dropped|+c", "13-13 false same|", "14-14 false same|+b", "21-21 true moved|+run"})
}

func TestAChangeThatMovesBetweenLikePlacesIsMarked(t *testing.T) {
	moved := strings.Replace(diffOf("a", "@@ -9 +9,2 @@\n }\n+run\n"), "..22", "..33", 1)
	r := roundOf(diffOf("a", "@@ -1 +1,2 @@\n }\n+run\n"), moved)
	expect(t, []any{r.Files["a"], r.Changed}, []any{Revised, map[int]bool{7: true}})
}

// What is not marked may be hidden, so it must all have been in the last round, in this order.
func TestWhatIsUnmarkedWasThereBefore(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func(lines int) (all []string) {
		for range lines {
			all = append(all, []string{"", "a", "b", fmt.Sprint("u", random.IntN(400))}[random.IntN(4)])
		}
		return append(all, "end")
	}
	for i := range 100 {
		was, is := text(random.IntN(5*i+1)), text(random.IntN(5*i+1))
		r := roundOf(strings.Join(was, "\n"), strings.Join(is, "\n"), on(1, len(was)))
		kept, rest := 0, was
		for n, line := range is {
			if r.Changed[n+1] {
				continue
			}
			at := slices.Index(rest, line)
			if at < 0 {
				t.Fatalf("line %d of %q is unmarked, after %q", n+1, is, was)
			}
			kept, rest = kept+1, rest[at+1:]
		}
		for _, g := range r.Gone {
			kept += len(g.Lines)
		}
		expect(t, kept, len(was))
	}
}

func TestManyEditsLeaveTheRestUnmarked(t *testing.T) {
	var was, is strings.Builder
	for i := range 500 {
		fmt.Fprintf(&was, "keep %d\nold %[1]d\n", i)
		fmt.Fprintf(&is, "keep %d\nnew %[1]d\n", i)
	}
	expect(t, len(roundOf(was.String(), is.String()).Changed), 500)
}
