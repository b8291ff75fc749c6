package store

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func finished(s *Store, r Request, result string) {
	must(s.Add(r))
	must(s.Finish(r.ID, Answer{Status: validator.Answered, Result: result}))
}

func found(s *Store, f Filter) (ids []string) {
	for _, r := range must(s.History(f, 1000)) {
		ids = append(ids, r.ID)
	}
	return ids
}

func TestASearchCoversWhatWasAskedAndAnswered(t *testing.T) {
	s := open(t, t.TempDir(), "still open")
	finished(s, Request{
		Summary: Summary{ID: "Q", Agent: "Planner", Project: "billing"}, Message: "ΟΔΟΣ 日本",
		Form: `{"description":"Say \"when\"","content":"![a chart](data:image/png;base64,zebra+/==)"}`,
	}, `{"success":true,"responses":{"n":12345678901234567890},"note":"100% caf\u00e9"}`)
	finished(s, Request{Summary: Summary{ID: "A", Agent: "ops"}, Approval: `{"detail":"rm -rf\ndist/*"}`, Form: `["Always allow"]`}, "{}")

	for filter, want := range map[Filter]string{
		{}: "A Q", {Search: " "}: "A Q", {Kind: Questions}: "Q", {Kind: Approvals}: "A",
		{Agent: "planner"}: "Q", {Agent: "plan"}: "", {Agent: "ops", Kind: Questions}: "", {Agent: "ops", Search: "billing"}: "",
		{Search: "ILLIN plan"}: "Q", {Search: "οδος"}: "Q", {Search: "日本"}: "Q", {Search: `"when"`}: "Q", {Search: "CAFÉ"}: "Q",
		{Search: "34567890123"}: "Q", {Search: "%"}: "Q", {Search: "chart"}: "Q", {Search: "denied rm -rf dist/*"}: "A",
		{Search: "billing dist"}: "", {Search: "billing OR dist"}: "", {Search: "_"}: "", {Search: "zebra"}: "",
		{Search: "responses"}: "", {Search: "always"}: "", {Search: "still"}: "",
	} {
		if got := strings.Join(found(s, filter), " "); got != want {
			t.Errorf("%+v: got %q, want %q", filter, got, want)
		}
	}
	if got := must(s.Agents()); !slices.Equal(got, []string{"ops", "Planner"}) {
		t.Errorf("got the agents %q", got)
	}
}

func TestPagesOfASearchHoldEachMatchOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func(length int) string {
		letters := make([]rune, length)
		for i := range letters {
			letters[i] = []rune(`aaé"* `)[random.IntN(6)]
		}
		return string(letters)
	}
	s := open(t, t.TempDir())
	var texts []string
	for i := range 40 {
		texts = append(texts, text(40))
		must(s.Add(Request{Summary: Summary{ID: fmt.Sprint(i)}, Form: schema.FormatJSON(texts[i])}))
		must(s.Finish(fmt.Sprint(i), Answer{Status: validator.Declined})) // The text of this outcome has none of the letters.
	}
	for range 100 {
		filter := Filter{Search: text(1 + random.IntN(7))}
		if random.IntN(4) == 0 { // More than the index is asked for.
			filter.Search = texts[random.IntN(len(texts))]
		}
		var got, want []string
		for i, text := range slices.Backward(texts) {
			if !slices.ContainsFunc(strings.Fields(filter.Search), func(word string) bool { return !strings.Contains(text, word) }) {
				want = append(want, fmt.Sprint(i))
			}
		}
		for page := must(s.History(filter, 7)); len(page) > 0; page = must(s.History(filter, 7)) {
			for _, r := range page {
				got, filter.Before = append(got, r.ID), r.Turn
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%q: got %v, want %v", filter.Search, got, want)
		}
	}
}

func TestPruningShrinksTheFileAndKeepsTheRestSearchable(t *testing.T) {
	s := open(t, t.TempDir(), "open")
	for _, id := range []string{"old", "new"} {
		finished(s, Request{Summary: Summary{ID: id, Agent: id}, Message: "shared"}, "{}")
	}
	must(s.exec("UPDATE requests SET finished_at = 1, draft = ? WHERE id = 'old'", strings.Repeat("x", 2<<20)))
	if got := found(s, Filter{Search: "shared"}); len(got) != 2 {
		t.Fatalf("got %v", got)
	}
	check(t, s.Prune(time.Now()))
	if size := must(os.Stat(s.path)).Size() + must(os.Stat(s.path+"-wal")).Size(); size > 200<<10 {
		t.Errorf("the store and its log still take %d bytes", size)
	}
	if got := append(found(s, Filter{Search: "shared"}), must(s.Agents())...); !slices.Equal(got, []string{"new", "new"}) {
		t.Errorf("got %v", got)
	}
	must(s.Request("open"))
}

// It stands in for a timing: what is never read costs nothing, however much of it there is.
func TestOldRecordsAreNotReadToOpenListOrGrant(t *testing.T) {
	folder := t.TempDir()
	s := open(t, folder, "open")
	const mark = "a long record"
	finished(s, Request{Summary: Summary{ID: "long"}, Form: strings.Repeat(mark, checkedSize/10)}, "{}")
	must(s.Add(Request{Summary: Summary{ID: "a"}}))
	must(s.Finish("a", Answer{Status: validator.Answered, Grant: &Grant{Tool: "deploy"}}))
	check(t, s.Close())
	file := must(os.ReadFile(s.path))
	const pageSize = 4096
	within := strings.Index(string(file), strings.Repeat(mark, 1000/len(mark))) + 10*pageSize
	copy(file[within/pageSize*pageSize:], "\xff\xff\xff\xff") // The link to its next page.
	check(t, os.WriteFile(s.path, file, 0o600))

	s = open(t, folder)
	must(s.Grant("deploy", "", "", ""))
	if waiting, _, err := s.Waiting(); err != nil || len(waiting) != 1 {
		t.Errorf("got %v, %v", waiting, err)
	}
	if _, err := s.Request("long"); err == nil || !strings.Contains(err.Error(), "is damaged") {
		t.Errorf("the damaged record gave %v", err)
	}
}
