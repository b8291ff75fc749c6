package store

import (
	"strings"
	"testing"
	"time"
)

func TestALinkWorksOnceForAWhileAndInOnePlace(t *testing.T) {
	s, now := open(t, t.TempDir()), time.Now()
	must(s.MovePage("", "127.0.0.1:1"))
	newCode := func() string {
		_, code, _ := strings.Cut(must(s.NewLink(must(s.Page()), now)), "link=")
		return code
	}
	used, late, moved := newCode(), newCode(), newCode()
	if !must(s.UseLink(used, now.Add(LinkLife))) {
		t.Error("a new link was refused")
	}
	if must(s.UseLink(used, now)) || must(s.UseLink(late, now.Add(LinkLife+time.Second))) || must(s.UseLink("", now)) {
		t.Error("a used, late or empty link was taken")
	}
	must(s.MovePage("127.0.0.1:1", "127.0.0.1:2"))
	if must(s.UseLink(moved, now)) {
		t.Error("a link outlived its address")
	}
}
