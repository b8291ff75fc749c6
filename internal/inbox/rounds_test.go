package inbox

import (
	"fmt"
	"strings"
	"testing"

	"github.com/askform/askform/internal/inbox/request"
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/rounds"
	"github.com/askform/askform/schema"
)

// changeTo is the diff of a file from a base. It has seven lines, and adds the last.
func changeTo(path, base, added string) string {
	const diff = "diff --git a/%s b/%[1]s\nindex %s..ff 100644\n--- a/%[1]s\n+++ b/%[1]s\n@@ -1 +1 @@\n-old\n+%[3]s\n"
	return fmt.Sprintf(diff, path, base, added)
}

func TestAReviewFollowsTheLastOneThatWasSeen(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	in, err := New(Options{Home: t.TempDir()})
	check(err)
	t.Cleanup(func() { _ = in.Close() })
	st, err := in.open()
	check(err)
	stored := func(id string) store.Request {
		r, err := st.Request(id)
		check(err)
		return r
	}
	// ask takes the viewed files and the earlier comments that the request is to have, or "first".
	ask := func(series, diff, more, want string) string {
		t.Helper()
		form := `{"title":"T","fields":[{"id":"r","type":"review","text":"?","content":` + schema.FormatJSON(diff) + more + `}]}`
		id, err := in.Ask(Question{Form: []byte(form), Series: series})
		check(err)
		shown, err := request.Form(stored(id))
		check(err)
		got := "first"
		if round := rounds.Of(shown.Whole().Questions[0]); round != nil {
			got = fmt.Sprint(round.Viewed)
			for _, e := range round.Comments {
				got += fmt.Sprintf(" %s@%d changed=%v unsent=%v", e.Text, e.Line, e.Changed, e.Unsent)
			}
		}
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		return id
	}
	answer := func(id, reply, draft string) string {
		verdict, err := request.Judge(st, stored(id), reply)
		check(err)
		verdict.Answer.Draft = draft
		_, err = request.Finish(st, stored(id), *verdict.Answer)
		check(err)
		return verdict.Answer.Result
	}

	a, b := changeTo("a", "11", "one"), changeTo("b", "22", "two")
	first := ask("s", a+b, "", "first")
	answer(first, `{"r":{"verdict":"request_changes","comments":[{"line":14,"text":"sent"}]}}`,
		`{"entries":{"r":{"viewed":["a","b"]}}}`)
	b = changeTo("b", "22", "2")
	ask("other", a+b, "", "first")
	ask("s", changeTo("c", "33", "x"), "", "first")
	ask("s", a+b, "", "[a] sent@14 changed=true unsent=false") // Nobody looks at this one.
	withdrawn := ask("s", a+b, "", "[a] sent@14 changed=true unsent=false")
	_, err = st.SaveDraft(withdrawn, `{"entries":{"r":{"viewed":["b"],"comments":[{"line":7,"text":"private"}]}}}`)
	check(err)
	_, err = in.Cancel(withdrawn)
	check(err)

	const carried = "[b] sent@7 changed=false unsent=false private@14 changed=false unsent=true"
	ask("", b+a, `,"previous":{"request_id":"`+withdrawn+`"}`, carried)
	last := ask("s", b+a, "", carried)
	result := answer(last, `{"r":"approve"}`, "")
	if told := result + stored(last).Form; strings.Contains(told, "private") || strings.Contains(told, "sent") {
		t.Errorf("an old comment is in %s", told)
	}
	ask("s", changeTo("a", "ff", "next"), "", "first")
	ask("s", b+a, "", "[b]")
	check(in.EndSeries("s"))
	ask("s", b+a, "", "first")
}
