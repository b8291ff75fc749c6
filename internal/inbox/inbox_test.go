package inbox_test

import (
	"context"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/validator"
)

const form = `{"title":"Count","fields":[{"id":"n","type":"number","text":"How many?"}]}`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newInbox(t *testing.T) *inbox.Inbox {
	in := must(inbox.New(inbox.Options{Home: t.TempDir()}))
	t.Cleanup(func() { _ = in.Close() })
	return in
}

func send(method, address, body string, adjust func(*http.Request)) (status int, text string) {
	request := must(http.NewRequest(method, address, strings.NewReader(body)))
	adjust(request)
	response := must(http.DefaultClient.Do(request)) //nolint:bodyclose // Closed below; must hides it from the linter.
	defer response.Body.Close()                      //nolint:errcheck // It is only read.
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

func TestStrangersAreRefusedAndChangeNothing(t *testing.T) {
	in := newInbox(t)
	must(in.Ask(inbox.Question{ID: "k", Form: []byte(form)}))
	page := must(url.Parse(must(in.URL(t.Context()))))
	at := func(route string) string { return page.JoinPath(route).String() }
	const body = `{"id":"k","draft":"forged","reply":"{\"n\":12345678901234567890}"}`

	query := func(text string) func(*http.Request) { return func(r *http.Request) { r.URL.RawQuery = text } }
	host := func(name string) func(*http.Request) { return func(r *http.Request) { r.Host = name } }
	origin := func(name string) func(*http.Request) { return func(r *http.Request) { r.Header.Set("Origin", name) } }
	for name, adjust := range map[string]func(*http.Request){
		"no token": query(""), "empty token": query("token="), "short token": query(page.RawQuery[:len(page.RawQuery)-1]),
		"foreign Host": host("example.com:" + page.Port()), "Host on another port": host("127.0.0.1:1"),
		"foreign Origin": origin("https://example.com"), "null Origin": origin("null"), "empty Origin": origin(""),
		"Origin on another port": origin("http://127.0.0.1:1"),
	} {
		for _, route := range []string{
			"GET /", "GET /events", "GET /hold", "GET /askform.wasm.gz", "POST /view", "POST /check", "POST /draft", "POST /answer", "OPTIONS /answer",
			"POST /row", "POST /history", "POST /grants", "POST /revoke",
		} {
			method, path, _ := strings.Cut(route, " ")
			if status, _ := send(method, at(path), body, adjust); status != http.StatusForbidden {
				t.Errorf("%s with %s: status %d", route, name, status)
			}
		}
	}
	own := origin("http://" + page.Host)
	if _, view := send("POST", at("view"), body, own); !strings.Contains(view, `"status":"pending","draft":""`) {
		t.Fatalf("the request has changed: %s", view)
	}

	// The same call from the page itself is taken, once, with every digit.
	for _, want := range []int{http.StatusOK, http.StatusConflict} {
		if status, text := send("POST", at("answer"), body, own); status != want {
			t.Errorf("status %d, want %d: %s", status, want, text)
		}
	}
	if got := must(must(in.Wait(t.Context(), "k")).Responses.MarshalJSON()); string(got) != `{"n":12345678901234567890}` {
		t.Errorf("got %s", got)
	}
	_, err := in.Cancel("k")
	if err == nil || must(in.CancelQuestion("k")).Status != validator.Answered {
		t.Error("an answer was withdrawn")
	}
}

func TestThePageListensOnLoopbackOnly(t *testing.T) {
	for _, addr := range []string{":8080", "0.0.0.0:0", "[::]:8080", "192.0.2.1:8080", "example.com:8080", "127.0.0.1", "127.0.0.1:99999"} {
		if _, err := inbox.New(inbox.Options{Addr: addr}); err == nil {
			t.Errorf("%s was taken", addr)
		}
	}
}

func TestAnIdleServerEnds(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if err := newInbox(t).Serve(ctx, time.Millisecond); err != nil || ctx.Err() != nil {
		t.Errorf("got %v, %v", err, ctx.Err())
	}
}

func TestABadApprovalAsksNobody(t *testing.T) {
	in := newInbox(t)
	for _, a := range []inbox.Approval{{}, {Tool: " "}, {Tool: "t", Remember: "ever"}, {Tool: "t", Remember: inbox.Chat}, {Tool: "t", Detail: "\xff"}} {
		if decision, err := in.Approve(t.Context(), a); err == nil || decision.Approved || len(must(in.List())) > 0 {
			t.Errorf("%+v: got %+v, %v", a, decision, err)
		}
	}
}
