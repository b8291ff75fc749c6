package main

import (
	"strings"
	"testing"
	"time"

	"github.com/askform/askform/internal/inbox"
)

var noon = time.Date(2027, 3, 15, 12, 0, 0, 0, time.UTC)

func TestAGrantIsListedWithItsFolderAndUses(t *testing.T) {
	for want, g := range map[string]inbox.Grant{
		"no use recorded\tno folder: only with --any-folder":    {},
		"uses: 2, last 2027-03-15 12:00:00\tin \"/src/bakery\"": {Folder: "/src/bakery", Uses: 2, UsedAt: noon},
	} {
		g.ID, g.Tool, g.Subject, g.Scope, g.GrantedAt = "g-1", "oven", "light", inbox.Always, noon
		if got := describeGrant(g); got != "g-1\t2027-03-15 12:00:00\talways\t"+want+"\t\"oven\"\t\"light\"" {
			t.Errorf("got %q", got)
		}
	}
}

func TestTheHistoryNamesTheGrantThatAllowedACall(t *testing.T) {
	var text strings.Builder
	describeHistory(&text, []inbox.Record{{
		Request:    inbox.Request{ID: "a-1", Title: "Allow oven?", Subject: "light"},
		FinishedAt: noon, Outcome: "allowed", Scope: inbox.Always, Grant: "g-1", Call: &inbox.Call{},
	}})
	want := "2027-03-15 12:00:00  Allow oven?: allowed by the grant g-1\n  a-1\n  light\n  Folder: any\n"
	if text.String() != want {
		t.Errorf("got\n%s", &text)
	}
}
