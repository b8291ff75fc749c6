package store

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/askform/askform/validator"
)

// The last release with format 1 wrote the file: two approvals with their grants, and an open question.
func TestAStoreOfFormat1OpensWhole(t *testing.T) {
	folder := t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, FileName), must(os.ReadFile("testdata/format1.db")), 0o600))
	db := must(sql.Open("sqlite", filepath.Join(folder, FileName)))
	must(db.Exec("UPDATE requests SET finished_at = unixepoch() * 1000 WHERE finished_at IS NOT NULL")) // Or they would be pruned.
	check(t, db.Close())
	s := open(t, folder)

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
