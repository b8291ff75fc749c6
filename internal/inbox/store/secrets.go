package store

import (
	"time"

	"github.com/askform/askform/internal/inbox/uploads"
)

// dropUnsentSecrets removes each secret of a finished request that its result does not name. A
// secret is saved before its answer is sent, and the request may end in between. It runs whenever a
// request ends, an answer comes too late, or the store is opened, so a failure is tried again.
func (s *Store) dropUnsentSecrets() {
	if !uploads.AnySecret(s.Home()) {
		return
	}
	type finished struct{ id, result string }
	const query = "SELECT id, result FROM requests WHERE finished_at > ? AND approval = ''"
	since := time.Now().Add(-2 * uploads.SecretLife).UnixMilli() // With room for one that was saved late.
	requests, _ := collect(s, func(r *finished) []any { return []any{&r.id, &r.result} }, query, since)
	for _, r := range requests {
		uploads.For(s.Home(), r.id).DropSecretsNotIn(r.result)
	}
}
