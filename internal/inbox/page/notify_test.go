package page

import (
	"strings"
	"testing"

	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/words"
)

func TestANotificationNamesOnlyTheAgent(t *testing.T) {
	for want, arrivals := range map[string][]store.Summary{
		"Question from b révision b x":             {{Agent: "<b>révision</b> \"$(x)\"\n", Title: "secret", Subject: "secret"}},
		"Approval needed for an agent":             {{IsApproval: true, Subject: "secret"}},
		"Question from " + strings.Repeat("é", 60): {{Agent: strings.Repeat("é", 500)}},
		"2 new requests":                           {{Agent: "a"}, {Agent: "b"}},
	} {
		if got := headline(words.English, arrivals); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
