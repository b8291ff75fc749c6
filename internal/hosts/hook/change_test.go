package hook

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/askform/askform/internal/words"
)

const noFile = "\x00no file"

func fileWith(t testing.TB, content string) file {
	t.Helper()
	path := filepath.Join(t.TempDir(), "f")
	if content != noFile {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return readFile(path)
}

func edit(from, to string, all bool) inputs {
	return inputs{"old_string": from, "new_string": to, "replace_all": all}
}

func diffFor(tool string, f file, in inputs) (string, error) {
	c, _ := cutChange(tool, in)
	return diffOf(words.English, tool, f, *c, in)
}

// Many more cases are held against Claude Code itself, by `make test-hosts`.
func TestAChangeIsShownAsADiff(t *testing.T) {
	const lines = "1\n2\n3\n4\nx a\n6 a\n"
	const unknown = "@@ -? +? @@ the outcome cannot be known, so this is the call itself\n"
	const notebook = `{"cells":[{"id":"a","source":["x\n","y"],"outputs":[1]},{"source":"z"}]}`
	for _, c := range []struct {
		tool, before string
		in           inputs
		want         string
	}{
		{"Edit", lines, edit("x", "y\nz", false), "@@ -2,5 +2,6 @@\n 2\n 3\n 4\n-x a\n+y\n+z a\n 6 a"},
		{"Edit", "a b\nc\n", edit(" b", "", false), "@@ -1,2 +1 @@\n-a b\n-c\n+ac"},
		{"Edit", "a\nb a c\n", edit("a", "", true), "@@ -1,2 +1 @@\n-a\n b a c"},
		{"Edit", "a\r\nb\r\n", edit("a\nb", "a\nc", false), "@@ -1,2 +1,2 @@\n a\r\n-b\r\n+c\r"},
		{"Edit", "a\nb\r\nc\r\n", edit("c", "d", false), "@@ -1,3 +1,3 @@\n a\n b\r\n-c\r\n+d\r"},
		{"Edit", "“a”\n", edit(`"a"`, `"it's"`, false), "@@ -1 +1 @@\n-“a”\n+“it's”"},
		{"Edit", "\xff\xfea\x00\n\x00", edit("a", "b", false), "@@ -1 +1 @@\n-\ufeffa\n+\ufeffb"},
		{"Edit", noFile, edit("", "b\n", false), "@@ -0,0 +1 @@ a new file\n+b"},
		{"Edit", lines, edit("a", "b", false), unknown + "-a\n+b"},
		{"Edit", lines, edit("q\n", "", false), unknown + "-q\n-"},
		{"Edit", lines, edit("", "b", true), unknown + "+b"},
		{"Edit", noFile, edit("a", "b", false), unknown + "-a\n+b"},
		{"Write", lines, inputs{"content": "1\n2\n3\n4\n"}, "@@ -2,5 +2,3 @@\n 2\n 3\n 4\n-x a\n-6 a"},
		{"Write", lines, inputs{"content": lines}, "@@ -? +? @@ the file stays as it is"},
		{"Write", noFile, inputs{"content": "a"}, "@@ -0,0 +1 @@ a new file\n+a\n\\ No newline at end of file"},
		{"Write", noFile, inputs{"content": ""}, "@@ -? +? @@ a new file"},
		{"Write", "\xff", inputs{"content": "a"}, unknown + "+a"},
		{"Write", strings.Repeat("a", 3<<20), inputs{"content": "a"},
			"@@ -? +? @@ all that the file holds now is replaced\n+a"},
		{"NotebookEdit", notebook, inputs{"cell_id": "a", "new_source": "x"},
			"@@ -1,2 +1 @@ cell 1, whose outputs are cleared\n x\n-y"},
		{"NotebookEdit", notebook, inputs{"cell_id": "cell-1", "new_source": "w"}, "@@ -1 +1 @@ cell 2\n-z\n+w"},
		{"NotebookEdit", notebook, inputs{"cell_id": "cell-2", "new_source": "w"}, unknown + "+w"},
		{"NotebookEdit", notebook, inputs{"cell_id": "a", "new_source": "w", "edit_mode": "later"}, unknown + "+w"},
		{"NotebookEdit", "not JSON", inputs{"new_source": "w", "edit_mode": "insert"}, unknown + "+w"},
	} {
		if got, err := diffFor(c.tool, fileWith(t, c.before), c.in); got != c.want || err != nil {
			t.Errorf("%s %v\n got %q, %v\nwant %q", c.tool, c.in, got, err, c.want)
		}
	}
}

func TestAnEditThatMultipliesItsFileIsRefused(t *testing.T) {
	mebibyte := strings.Repeat("a", 1<<20)
	_, err := diffFor("Edit", fileWith(t, mebibyte), edit("a", mebibyte, true))
	if !errors.Is(err, errMultiplies) {
		t.Error(err)
	}
}

func BenchmarkAnEditOfEveryOtherLine(b *testing.B) {
	f := fileWith(b, strings.Repeat("let total = 1\nprint(sum)\n", 70_000))
	for b.Loop() {
		if _, err := diffFor("Edit", f, edit("total", "sum", true)); err != nil {
			b.Fatal(err)
		}
	}
}
