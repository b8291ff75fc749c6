package inbox_test

import (
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"
)

func TestALinkLeadsToThePageOnce(t *testing.T) {
	in := newInbox(t)
	link, page := must(in.Link(t.Context())), must(url.Parse(must(in.URL(t.Context()))))
	if strings.Contains(link, page.Query().Get("token")) {
		t.Errorf("%s holds the token", link)
	}
	for _, try := range []struct {
		host   string
		status int
		text   string
	}{
		{"localhost:1", http.StatusForbidden, "This Host"},
		{page.Host, http.StatusOK, "<title>askform inbox"},
		{page.Host, http.StatusForbidden, "This link has been used"},
	} {
		if status, text := send("GET", link, "", func(r *http.Request) { r.Host = try.host }); status != try.status || !strings.Contains(text, try.text) {
			t.Errorf("got %d, %.80q; want %+v", status, text, try)
		}
	}
}

func TestStalledConnectionsWithoutTheTokenAreClosed(t *testing.T) {
	t.Parallel()
	host := must(url.Parse(must(newInbox(t).URL(t.Context())))).Host
	headers := " HTTP/1.1\r\nHost: " + host + "\r\n"
	connections := map[string]net.Conn{}
	for name, sent := range map[string]string{
		"silent":           "",
		"half its headers": "GET /" + headers,
		"kept alive":       "GET /" + headers + "\r\n",
		"half its body":    "POST /answer" + headers + "Content-Length: 100\r\n\r\n{",
		"no chunk":         "POST /answer" + headers + "Transfer-Encoding: chunked\r\n\r\n",
		"OPTIONS *":        "OPTIONS *" + headers + "Content-Length: 100\r\n\r\n",
	} {
		connections[name] = must(net.Dial("tcp", host))
		must(io.WriteString(connections[name], sent))
		must(0, connections[name].SetDeadline(time.Now().Add(45*time.Second)))
	}
	for name, connection := range connections {
		if _, err := io.Copy(io.Discard, connection); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		_ = connection.Close()
	}
}
