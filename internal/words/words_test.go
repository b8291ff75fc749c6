package words

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestSay(t *testing.T) {
	for _, c := range [][2]string{
		{English.Say("hint.too_long", "n", "3", "count", "8"), "Use at most 3 characters; this has 8."},
		{English.Say("hint.too_long", "n", "1"), "Use at most 1 character; this has {count}."},
		{English.Say("hint.again", "text", "{hint}", "hint", "No."), "You wrote “{hint}”. No."},
		{English.Either([]string{"a", "b", "c"}), "a or b or c"},
		{In("de").Either([]string{"a", "b"}), "a oder b"},
		{In("ru").Say("inbox.call.lines", "n", "21"), "21 строка"},
		{In("ru").Say("inbox.call.lines", "n", "23"), "23 строки"},
		{In("ru").Say("inbox.call.lines", "n", "11"), "11 строк"},
		{In("ar").Say("inbox.call.lines", "n", "2"), "سطران"},
		{In("ar").Say("inbox.call.lines", "n", "103"), "103 أسطر"},
		{In("ar").Say("inbox.call.lines", "n", "11"), "11 سطرًا"},
		{In("ar").Say("inbox.call.lines", "n", "100"), "100 سطر"},
		{In("pt").Say("terminal.more.below", "n", "1"), "↓ mais 1 linha"},
		{In("ja").Say("terminal.more.below", "n", "1"), "↓ あと 1 行"},
		{In("fr").Size(1536), "1,5 Kio"},
		{In(Pseudo).Say("widget.step", "n", "3"), "Ǫûéšţîöñ {place} öƒ 3"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

// The Go, the scripts and the templates all write a key out where they use it.
func TestTheSourcesAndTheCatalogueAgree(t *testing.T) {
	use := regexp.MustCompile(`\b[Ss]ay[( ]"([a-z_.]+)"|"(reply\.[a-z_.]+)"`)
	repository, used := os.DirFS("../.."), map[string]bool{}
	err := fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "node_modules" || entry.Name() == ".git" || name == "web/dist" || name == "web/test"):
			return fs.SkipDir
		case !regexp.MustCompile(`\.(go|ts|html)$`).MatchString(name) || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(repository, name)
		for _, found := range use.FindAllSubmatch(source, -1) {
			key := string(found[1]) + string(found[2])
			if key == "reply.txt" || key == "reply.json" { // The name of a file.
				continue
			}
			if used[key] = true; English.sentences()[key] == "" {
				t.Errorf("%s: the catalogue has no %s", name, key)
			}
			inInbox := strings.HasPrefix(name, "web/src/inbox/") || strings.HasPrefix(name, "web/src/diagram/")
			builtIn := strings.HasPrefix(key, "script.") || strings.HasPrefix(key, "inbox.") && inInbox
			isBrought := strings.HasPrefix(name, "web/src/review/") && // By the review: see readingAids in package widget.
				regexp.MustCompile(`^(reading\.|review\.(suggests|everything))`).MatchString(key)
			if strings.HasSuffix(name, ".ts") && !builtIn && !isBrought {
				t.Errorf("%s: the build does not give this script %s", name, key)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for key := range English.sentences() {
		if stem, _ := cutPlural(key); !used[stem] {
			t.Errorf("nothing uses %s", key)
		}
	}
}
