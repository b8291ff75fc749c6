package git

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// prepared runs a script in a new repository, which it opens.
func prepared(t *testing.T, script string) *Repository {
	t.Helper()
	folder := t.TempDir()
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(t.TempDir(), "config"))
	const start = "git config --global user.name N; git config --global user.email n@example.com; git init -qb main;"
	cmd := exec.Command("sh", "-ec", start+`commit() { git add -A; git commit -qm "$1"; };`+script)
	cmd.Dir = folder
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	r, err := Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

var header = regexp.MustCompile(`(?m)^diff --git .* "?b/(.*?)"?$`)

// outcome names the files of a diff, or gives the error.
func outcome(r *Repository, s Selection) string {
	diff, err := r.Diff(s)
	if err != nil {
		return err.Error()
	}
	var names []string
	for _, match := range header.FindAllStringSubmatch(diff, -1) {
		names = append(names, match[1])
	}
	return strings.Join(names, ",")
}

func TestWhatIsSelected(t *testing.T) {
	r := prepared(t, `mkdir sub; echo '*.log' >.gitignore; echo 1 >a; echo 2 >sub/b; commit first
		git checkout -qb topic; echo 3 >c; commit 'a secret'; git checkout -q main; echo 4 >d; commit third
		echo 5 >>a; git add a; echo 6 >>sub/b; echo 7 >sub/new; : >./-empty; echo 8 >x.log; touch d
		ln -s /etc/passwd link; git init -q nested; git update-index --split-index`)
	const bad = "the range is bad"
	for _, c := range []struct {
		Selection
		want string
	}{
		{Selection{}, "-empty,a,link,sub/b,sub/new"},
		{Selection{Staged: true}, "a"},
		{Selection{Range: "HEAD~1", Staged: true}, "a,d"},
		{Selection{Range: "main...topic"}, "c"},
		{Selection{Range: "topic.."}, "c,d"},
		{Selection{Range: "HEAD~1^!"}, ".gitignore,a,sub/b"},
		{Selection{Paths: []string{"sub", ":!*/b"}}, "sub/new"},
		{Selection{Paths: []string{"-empty"}}, "-empty"},
		{Selection{Paths: []string{"--output=x", "x.log"}}, ErrNoChange.Error()},
		{Selection{Paths: []string{"../x"}}, "a path is outside"},
		{Selection{Range: "main..topic", Staged: true}, bad},
		{Selection{Range: "nowhere"}, bad},
		{Selection{Range: "--output=x"}, bad},
		{Selection{Range: "HEAD..--all"}, bad},
		{Selection{Range: "HEAD:a..HEAD:d"}, bad},
		{Selection{Range: "topic^{/secret}"}, bad},
	} {
		got := outcome(r, c.Selection)
		beginsRight := strings.Contains(c.want, " ") && strings.HasPrefix(got, c.want)
		if got != c.want && !beginsRight {
			t.Errorf("%+v: %s, want %s", c.Selection, got, c.want)
		}
	}
	if diff, _ := r.Diff(Selection{Paths: []string{"link"}}); !strings.Contains(diff, "\n+/etc/passwd\n") {
		t.Errorf("a link is shown as %q", diff)
	}

	sub, _ := Open(filepath.Join(r.Top, "sub"))
	got := fmt.Sprint([]string{
		outcome(sub, Selection{}), outcome(sub, Selection{Confined: true}),
		outcome(sub, Selection{Confined: true, Paths: []string{":/", "../a"}}),
	})
	if want := "[-empty,a,link,sub/b,sub/new b,new b,new]"; got != want {
		t.Errorf("from a folder: %s, want %s", got, want)
	}
}

func TestARepositoryWithNoCommit(t *testing.T) {
	for _, format := range []string{"sha1", "sha256"} {
		r := prepared(t, "rm -r .git; git init -q --object-format="+format+"; echo 1 >a; echo 2 >b")
		if got := outcome(r, Selection{}); got != "a,b" {
			t.Errorf("%s: %s", format, got)
		}
	}
}

func snapshot(folder string) string {
	var all strings.Builder
	_ = filepath.Walk(folder, func(path string, info fs.FileInfo, err error) error {
		fmt.Fprintln(&all, path, info.Size(), info.ModTime())
		return err
	})
	return all.String()
}

func TestSettingsRunNothingAndBendNothing(t *testing.T) {
	r := prepared(t, `printf '1\n\n2\n' >a; echo same >b; git init -q mod; (cd mod; echo 1 >m; commit m); commit first
		printf '#!/bin/sh\ntouch "%s/ran"; cat\n' "$PWD" >.git/hooks/post-index-change; chmod +x .git/hooks/post-index-change
		for place in . mod; do
			echo '* filter=f diff=d' >$place/.git/info/attributes
			for key in filter.f.clean filter.f.process diff.d.textconv diff.d.command diff.external core.fsmonitor core.pager
			do git -C $place config $key "$PWD/.git/hooks/post-index-change"; done
		done
		for scope in --local --global; do
			for pair in 'diff.noprefix true' 'diff.context 0' 'color.ui always' 'diff.suppressBlankEmpty true' \
				'diff.d.binary true' 'diff.submodule diff' 'diff.orderFile missing'; do git config $scope $pair; done
		done
		printf '1\n\n3\n' >a; echo 2 >mod/m; echo new >n; touch -d 2001-01-01 b`)
	t.Setenv("GIT_DIFF_OPTS", "-u0")
	t.Setenv("GIT_DIR", t.TempDir())
	r, _ = Open(r.Top)
	before := snapshot(r.Top)
	diff, err := r.Diff(Selection{})
	const want = "diff --git a/a b/a\n--- a/a\n+++ b/a\n@@ -1,3 +1,3 @@\n 1\n \n-2\n+3\n" +
		"diff --git a/n b/n\nnew file mode 100644\n--- /dev/null\n+++ b/n\n@@ -0,0 +1 @@\n+new\n"
	if got := regexp.MustCompile(`(?m)^index .*\n`).ReplaceAllString(diff, ""); got != want {
		t.Errorf("got %q, %v", got, err)
	}
	if after := snapshot(r.Top); after != before {
		t.Errorf("something ran, or was written:\n%s", after)
	}
}

func TestAPartialCloneFetchesNothing(t *testing.T) {
	origin := prepared(t, `echo 1 >a; commit first; echo 2 >a; commit second; git config uploadpack.allowFilter true
		git clone -q --filter=blob:none "file://$PWD" clone`)
	r, _ := Open(filepath.Join(origin.Top, "clone"))
	before := snapshot(r.Top)
	_, err := r.Diff(Selection{Range: "HEAD~1"})
	if !errors.Is(err, errFailed) || r.IsRange(strings.Repeat("1", 40)) || snapshot(r.Top) != before {
		t.Errorf("something was fetched: %v", err)
	}
}

func TestEachFailureSaysWhich(t *testing.T) {
	r := prepared(t, "")
	check := func(err, want error) {
		t.Helper()
		if !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	_, err := r.Diff(Selection{})
	check(err, ErrNoChange)
	check(os.WriteFile(filepath.Join(r.Top, "big"), []byte(strings.Repeat("line\n", largest/5)), 0o600), nil)
	_, err = r.Diff(Selection{})
	check(err, ErrTooLarge)
	outside := t.TempDir()
	t.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(outside))
	_, err = Open(outside)
	check(err, ErrNoRepository)
	t.Setenv("PATH", outside)
	_, err = Open(r.Top)
	check(err, errNoGit)
}
