// Command fill gives an inbox's store a long history. It takes the store's path and
// a number of records, and copies the finished requests until there are that many.
// Each copy has a word of its own, such as "ticket123x", and one of twenty agents.
package main

import (
	"database/sql"
	"log"
	"os"

	_ "modernc.org/sqlite"
)

// The copies end over the last 25 days, by an update, as real ones do.
const copying = `
WITH RECURSIVE
	samples AS MATERIALIZED (SELECT *, row_number() OVER () - 1 AS rank, count(*) OVER () AS total
		FROM requests WHERE finished_at IS NOT NULL),
	numbers(n) AS (SELECT (SELECT count(*) FROM samples)
		UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < CAST(?1 AS INTEGER))
INSERT INTO requests
	(id, agent, title, status, asked_at, approval, form, earlier, message, result, draft, subject, project, scope)
	SELECT 'copy-' || n, 'agent ' || (n % 20), title, status, asked_at - (?1 - n) * (25 * 86400000 / ?1),
		replace(approval, 'TICKET', 'ticket' || n || 'x'), form, earlier, replace(message, 'TICKET', 'ticket' || n || 'x'),
		result, draft, replace(subject, 'TICKET', 'ticket' || n || 'x'), project, scope
	FROM numbers CROSS JOIN samples ON rank = n % total;
UPDATE requests SET finished_at = asked_at + 1 WHERE id LIKE 'copy-%'`

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: fill STORE RECORDS")
	}
	db, err := sql.Open("sqlite", os.Args[1]+"?_pragma=busy_timeout(30000)")
	if err == nil {
		_, err = db.Exec(copying, os.Args[2])
	}
	if err == nil {
		err = db.Close()
	}
	if err != nil {
		log.Fatal(err)
	}
}
