package store

import (
	"testing"

	"github.com/askform/askform/internal/inbox/uploads"
	"github.com/askform/askform/validator"
)

func TestASecretStaysOnlyIfItWasSent(t *testing.T) {
	form := must(validator.Compile([]byte(`{"title":"T","fields":[{"id":"s","type":"secret","text":"Token?"}]}`)))
	s := open(t, t.TempDir(), "cancelled", "late", "answered", "open")
	keep := func(id string) string {
		return must(uploads.For(s.Home(), id).KeepSecret(form.Whole().Questions[0], "token"))
	}
	holds := func(id, path string) bool { return uploads.For(s.Home(), id).HoldsSecret(path) }
	answer := func(id, path string) {
		must(s.Finish(id, Answer{Status: validator.Answered, Result: `{"responses":{"s":{"path":"` + path + `"}}}`}))
	}

	cancelled, sent, waiting := keep("cancelled"), keep("answered"), keep("open")
	must(s.Cancel("cancelled", Withdrawn))
	if holds("cancelled", cancelled) {
		t.Error("the secret of a cancelled request is kept")
	}
	answer("answered", sent)
	must(s.Cancel("late", Withdrawn))
	late, second := keep("late"), keep("answered")
	answer("late", late)
	answer("answered", second)
	if holds("late", late) || holds("answered", second) {
		t.Error("the secret of an answer that came too late is kept")
	}
	if !holds("answered", sent) || !holds("open", waiting) {
		t.Error("a secret that is wanted has gone")
	}
	must(s.CancelAll())
	if holds("open", waiting) {
		t.Error("a secret is kept after all was cancelled")
	}
}
