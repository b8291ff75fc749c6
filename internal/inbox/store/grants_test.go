package store

import (
	"errors"
	"testing"
)

func TestAGrantThatHasJustBeenRevokedAllowsNothing(t *testing.T) {
	s := openSample(t, "format4.db")
	g := must(s.Grant("oven", "light", "", ""))
	must(s.Revoke(g.ID))
	err := s.Use(g.ID, Request{Summary: Summary{ID: "use", Scope: "always"}, Approval: "{}"})
	if !errors.Is(err, ErrNotFound) || must(s.LatestUse()) != 0 {
		t.Errorf("got %v, with the uses %+v", err, must(s.UsesAfter(0)))
	}
}
