package inbox_test

import (
	"net/url"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/internal/inbox/store"
)

func TestThePersonIsNotifiedOnlyWhileNoTabWatches(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	home, notices := t.TempDir(), make(chan string, 10)
	in := must(inbox.New(inbox.Options{Home: home, Notify: func(title, body string) { notices <- title + " / " + body }}))
	t.Cleanup(func() { _ = in.Close() })
	page := must(url.Parse(must(in.URL(t.Context()))))
	st := must(store.Open(home))
	t.Cleanup(func() { _ = st.Close() })

	// ask returns once the server has settled whether to tell of the question.
	ask := func(agent string) {
		place := must(st.Summary(must(in.Ask(inbox.Question{Form: []byte(form), Agent: agent})))).Place
		for start := time.Now(); must(st.Page()).Told < place; time.Sleep(20 * time.Millisecond) {
			if time.Since(start) > time.Minute {
				t.Fatalf("the question from %s was passed over", agent)
			}
		}
	}
	next := func(want string) {
		t.Helper()
		select {
		case got := <-notices:
			if got != want {
				t.Fatalf("got %q, want %q", got, want)
			}
		case <-time.After(time.Minute):
			t.Fatalf("got nothing, want %q", want)
		}
	}

	ask("no-tab")
	next("Question from no-tab / Run askform inbox to answer.")

	must(0, in.SetNotifications(false))
	ask("turned-off")
	must(0, in.SetNotifications(true))

	tab, _, err := websocket.Dial(t.Context(), page.JoinPath("events").String(), nil) //nolint:bodyclose // The library closes it.
	must(0, err)
	defer tab.CloseNow() //nolint:errcheck // The test is over.
	go func() {
		for err := error(nil); err == nil; {
			_, _, err = tab.Read(t.Context())
		}
	}()
	must(0, tab.Ping(t.Context()))
	ask("watched")

	must(0, tab.Write(t.Context(), websocket.MessageText, []byte("away")))
	must(0, tab.Ping(t.Context())) // Its reply shows that the message has been read.
	ask("away")
	next("Question from away / 4 requests are waiting. Run askform inbox to answer.")
}
