package store

import (
	"encoding/json"
	"strings"
)

// Kind picks questions or approvals. The zero value is both.
type Kind string

// The kinds.
const (
	Questions Kind = "question"
	Approvals Kind = "approval"
)

// Filter picks finished requests. Its zero value picks them all.
type Filter struct {
	Agent string // the whole name; the case of A to Z is ignored
	Kind  Kind
	// Search is words that must all occur, in any case, also within longer words.
	Search string
	// Before is the Turn of the last record of the page before.
	Before int64
}

// Record is a finished request.
type Record struct {
	Request
	// Turn counts the records in the order in which they were finished.
	Turn int64
}

// History returns up to limit records, the latest first.
func (s *Store) History(f Filter, limit int) ([]Record, error) {
	words := strings.Fields(Fold(f.Search))
	for more := len(words) > 0; more; {
		var err error
		more, err = s.IndexSome()
		if err != nil {
			return nil, err
		}
	}

	from, turn, where, args := "history h", "h.turn", []string{"true"}, []any{}
	require := func(condition string, arg any) { where, args = append(where, condition), append(args, arg) }
	if match := trigrams(words); match != "" {
		from, turn = "search CROSS JOIN history h ON h.turn = search.rowid", "search.rowid"
		require("search MATCH ?", match)
	}
	if f.Before > 0 {
		require(turn+" < ?", f.Before)
	}
	if f.Agent != "" {
		require("h.asker = ?", f.Agent)
	}
	if f.Kind != "" {
		require("h.kind = ?", f.Kind)
	}
	if len(words) > 0 { // The index only rules records out.
		list, _ := json.Marshal(words)
		require("NOT EXISTS (SELECT 1 FROM json_each(?) WHERE NOT instr(h.text, value))", string(list))
	}
	return collect(s, func(r *Record) []any { return append(r.fields(), &r.Turn) },
		"SELECT "+requestColumns+", turn FROM (SELECT h.turn, h.place FROM "+from+" WHERE "+strings.Join(where, " AND ")+
			" ORDER BY "+turn+" DESC LIMIT ?) JOIN requests USING (place) ORDER BY turn DESC", append(args, limit)...)
}

// Agents returns the names in the history, in order. It steps from each name to the
// next, where DISTINCT would read every record.
func (s *Store) Agents() ([]string, error) {
	return collect(s, func(name *string) []any { return []any{name} }, `WITH RECURSIVE names(name) AS (
		SELECT '' UNION ALL
		SELECT (SELECT asker FROM history WHERE asker > name ORDER BY asker LIMIT 1) FROM names WHERE name IS NOT NULL
	) SELECT name FROM names WHERE name != ''`)
}
