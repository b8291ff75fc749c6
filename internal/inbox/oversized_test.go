package inbox_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/internal/inbox/store"
)

func TestAStoredFormOverALimitHoldsUpNoOther(t *testing.T) {
	home := t.TempDir()
	st := must(store.Open(home))
	huge := `{"title":"Huge","fields":[{"id":"a","type":"boolean","text":"` + strings.Repeat("<", 1<<20) + `"}]}`
	must(st.Add(store.Request{Summary: store.Summary{ID: "huge", Title: "Huge"}, Form: huge}))
	if err := st.Close(); err != nil {
		t.Fatal(err)
	}

	in := must(inbox.New(inbox.Options{Home: home}))
	t.Cleanup(func() { _ = in.Close() })
	must(in.Ask(inbox.Question{ID: "small", Form: []byte(form)}))
	page := must(url.Parse(must(in.URL(t.Context()))))
	own := func(r *http.Request) { r.Header.Set("Origin", "http://"+page.Host) }
	for id, want := range map[string]string{"huge": "8 MiB to show", "small": "How many?"} {
		if _, view := send("POST", page.JoinPath("view").String(), `{"id":"`+id+`"}`, own); !strings.Contains(view, want) {
			t.Errorf("%s: got %.200s", id, view)
		}
	}
	if len(must(in.List())) != 2 || !must(in.Cancel("huge")) || len(must(in.List())) != 1 {
		t.Error("it cannot be listed and cancelled")
	}
}
