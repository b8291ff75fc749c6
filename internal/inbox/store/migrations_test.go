package store

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/askform/askform/validator"
)

// openSample opens a copy of a store that a release wrote.
func openSample(t *testing.T, name string) *Store {
	folder := t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, FileName), must(os.ReadFile("testdata/"+name)), 0o600))
	db := must(sql.Open("sqlite", filepath.Join(folder, FileName)))
	must(db.Exec("UPDATE requests SET finished_at = unixepoch() * 1000 WHERE finished_at IS NOT NULL")) // Or they would be pruned.
	check(t, db.Close())
	return open(t, folder)
}

// It has three grants, a denied approval and an expired one, an answered question and an open one.
func TestAStoreOfFormat4OpensWhole(t *testing.T) {
	s := openSample(t, "format4.db")
	want := []Grant{
		{ID: "g-7zpnxn44d2jz", Tool: "oven", Subject: "light", GrantedAt: 1798581883185},
		{ID: "g-e4niv3ibnig2", Tool: "oven", Subject: "light", Folder: "/src/bakery", GrantedAt: 1798581883421},
		{ID: "g-3x5vpcazwv57", Tool: "oven", Subject: "clean", Folder: "/src/bakery", Chat: "c1",
			GrantedAt: 1798581883679},
	}
	if got := must(s.Grants()); !slices.Equal(got, want) {
		t.Errorf("got the grants %+v", got)
	}
	if _, err := s.Grant("oven", "light", "/src/forge", ""); !errors.Is(err, ErrNotFound) {
		t.Errorf("a grant with no folder covers a call with one: %v", err)
	}
	if r := must(s.Request("open")); r.Status != validator.Pending || r.Message != "Hello" || r.Draft != "typed" {
		t.Errorf("got %+v", r)
	}
	if got := found(s, Filter{Search: "rolls 75"}); !slices.Equal(got, []string{"done"}) {
		t.Errorf("the search found %q", got)
	}

	use := Request{Summary: Summary{ID: "use", Subject: "light", Scope: "always"}, Approval: "{}"}
	check(t, s.Use(want[0].ID, use))
	var got []string
	for _, r := range must(s.History(Filter{}, 10)) {
		got = append(got, strings.Join([]string{r.Outcome(), r.Scope, r.Subject, r.Grant}, "|"))
	}
	history := []string{
		"allowed|always|light|g-7zpnxn44d2jz", "cancelled||late|", "answered||How many?|", "denied||sell|",
		"allowed|chat|clean|", "allowed|always|light|", "allowed|always|light|",
	}
	if !slices.Equal(got, history) {
		t.Errorf("got the history %q", got)
	}
	if listed := must(s.List(50)); len(listed) != 7 {
		t.Errorf("the list should have all but the use: %+v", listed)
	}
}

// The last release with format 1 wrote the file: two approvals with their grants, and an open question.
func TestAStoreOfFormat1OpensWhole(t *testing.T) {
	s := openSample(t, "format1.db")
	want := []Grant{
		{ID: "g-hisdxxrfx75a", Tool: "deploy", Subject: "staging", GrantedAt: 1798282958346},
		{ID: "g-r52feznnbupq", Tool: "Bash", Subject: "rm -rf ./*", Chat: "c1", GrantedAt: 1798282959520},
	}
	if got := must(s.Grants()); !slices.Equal(got, want) {
		t.Errorf("got the grants %+v", got)
	}
	if r := must(s.Request("open")); r.Status != validator.Pending || r.Message != "Hello" || r.Draft != "typed" || len(must(s.List(50))) != 3 {
		t.Errorf("got %+v among %+v", r, must(s.List(50)))
	}
	if got := must(s.History(Filter{Search: "allowed"}, 10)); len(got) != 2 || got[0].Subject != "rm -rf ./*" || got[0].Scope != "chat" || got[1].Scope != "always" {
		t.Errorf("got the history %+v", got)
	}
	if must(s.Page()).Token == "" {
		t.Error("the page has lost its place")
	}
	for call, covered := range map[[4]string]bool{
		{"deploy", "staging", "", "c2"}:    true,
		{"deploy", "staging", "/a", "c2"}:  false,
		{"Bash", "rm -rf ./*", "", "c1"}:   true,
		{"Bash", "rm -rf ./*", "", "c2"}:   false,
		{"Bash", "rm -rf ./*", "/a", "c1"}: false,
	} {
		if _, err := s.Grant(call[0], call[1], call[2], call[3]); covered && err != nil || !covered && !errors.Is(err, ErrNotFound) {
			t.Errorf("%q: got %v", call, err)
		}
	}

	must(s.Finish("open", Answer{Status: validator.Answered, Grant: &Grant{Tool: "deploy", Subject: "staging", Folder: "/a"}}))
	if g := must(s.Grant("deploy", "staging", "/a", "")); g.ID == want[0].ID {
		t.Error("a folder has no grant of its own")
	}
}

func TestRecordsOfFormat2JoinTheHistory(t *testing.T) {
	folder := t.TempDir()
	old := &Store{db: must(sql.Open("sqlite", filepath.Join(folder, FileName)))}
	check(t, old.migrate(migrations[:2]))
	for i, row := range [][]any{
		{"question", "answered", "", "About the export", `{"responses":{"choice":"once"}}`},
		{"allowed", "answered", `{"subject":"npm test","folder":"/src/billing"}`, "", `{"responses":{"choice":"always"}}`},
		{"denied", "answered", `{"subject":"","detail":"rm -rf dist","folder":"C:\\src\\shop"}`, "", `{"responses":{"choice":"deny"}}`},
		{"declined", "declined", `{"subject":"ls"}`, "", `{}`},
		{"cancelled", "cancelled", `{"subject":"pwd","folder":"/"}`, "", ""},
	} {
		must(old.db.Exec(`INSERT INTO requests (id, status, approval, message, result, finished_at, asked_at, agent, title, form, earlier)
			VALUES (?, ?, ?, ?, ?, unixepoch() * 1000 - ?, 1, '', '', '{}', '')`, append(row, i*10_000)...))
	}
	check(t, old.Close())

	s := open(t, folder)
	var got []string
	for _, r := range must(s.History(Filter{}, 10)) {
		got = append(got, strings.Join([]string{r.Outcome(), r.Scope, r.Subject, r.Project}, "|"))
	}
	want := []string{"answered||About the export|", "allowed|always|npm test|billing", "denied||rm -rf dist|shop", "denied||ls|", "cancelled||pwd|"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := found(s, Filter{Search: "dist", Kind: Approvals}); !slices.Equal(got, []string{"denied"}) {
		t.Errorf("the search found %q", got)
	}
}
