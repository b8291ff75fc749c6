package store

import (
	"database/sql"
	"errors"
	"fmt"
)

// applicationID marks the file as askform's. It spells "askf".
const applicationID = 0x61736b66

// migrations[i] takes a store from version i to the next. Add to the end, and
// never change one that has been released. Times are Unix milliseconds.
var migrations = []string{`
CREATE TABLE requests (
	place       INTEGER PRIMARY KEY AUTOINCREMENT,
	id          TEXT NOT NULL UNIQUE,
	agent       TEXT NOT NULL,
	title       TEXT NOT NULL,
	status      TEXT NOT NULL CHECK (status IN ('pending', 'answered', 'declined', 'cancelled')),
	asked_at    INTEGER NOT NULL,
	finished_at INTEGER,
	finished_by TEXT NOT NULL DEFAULT '',
	approval    TEXT NOT NULL,
	form        TEXT NOT NULL,
	earlier     TEXT NOT NULL,
	message     TEXT NOT NULL,
	result      TEXT NOT NULL DEFAULT '',
	draft       TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX requests_by_end ON requests (finished_at);

CREATE TABLE grants (
	id         TEXT PRIMARY KEY,
	tool       TEXT NOT NULL,
	subject    TEXT NOT NULL,
	chat       TEXT NOT NULL,
	granted_at INTEGER NOT NULL,
	UNIQUE (tool, subject, chat)
) STRICT;

CREATE TABLE page (
	address    TEXT NOT NULL,
	token      TEXT NOT NULL,
	has_tab    INTEGER NOT NULL,
	claimed_at INTEGER NOT NULL
) STRICT;
INSERT INTO page VALUES ('', '', 0, 0);
`, `
ALTER TABLE requests ADD COLUMN chat TEXT NOT NULL DEFAULT '';
ALTER TABLE requests ADD COLUMN key TEXT NOT NULL DEFAULT '';

ALTER TABLE grants RENAME TO old_grants;
CREATE TABLE grants (
	id         TEXT PRIMARY KEY,
	tool       TEXT NOT NULL,
	subject    TEXT NOT NULL,
	folder     TEXT NOT NULL,
	chat       TEXT NOT NULL,
	granted_at INTEGER NOT NULL,
	UNIQUE (tool, subject, folder, chat)
) STRICT;
INSERT INTO grants SELECT id, tool, subject, '', chat, granted_at FROM old_grants ORDER BY rowid;
DROP TABLE old_grants;
`, `
ALTER TABLE requests ADD COLUMN subject TEXT NOT NULL DEFAULT '';
ALTER TABLE requests ADD COLUMN project TEXT NOT NULL DEFAULT '';
ALTER TABLE requests ADD COLUMN expires_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE requests ADD COLUMN scope TEXT NOT NULL DEFAULT '';
ALTER TABLE requests ADD COLUMN cause TEXT NOT NULL DEFAULT '';
ALTER TABLE requests ADD COLUMN collected INTEGER NOT NULL DEFAULT 1;
UPDATE requests SET subject = substr(message, 1, 201) WHERE message != '';
UPDATE requests SET
	subject = substr(coalesce(nullif(approval ->> 'subject', ''), approval ->> 'detail', ''), 1, 201),
	project = coalesce(substr(approval ->> 'folder',
		1 + length(rtrim(approval ->> 'folder', replace(replace(approval ->> 'folder', '/', ''), '\', '')))), ''),
	scope = CASE WHEN status = 'answered' AND json_valid(result)
		THEN coalesce(nullif(result ->> '$.responses.choice', 'deny'), '') ELSE '' END
WHERE json_valid(approval);

CREATE TABLE history (
	turn  INTEGER PRIMARY KEY AUTOINCREMENT,
	place INTEGER NOT NULL UNIQUE,
	asker TEXT NOT NULL COLLATE NOCASE,
	kind  TEXT NOT NULL,
	text  TEXT
) STRICT;
INSERT INTO history (place, asker, kind)
	SELECT place, agent, iif(approval = '', 'question', 'approval')
	FROM requests WHERE finished_at IS NOT NULL ORDER BY finished_at, place;
CREATE INDEX history_by_asker ON history (asker);
CREATE INDEX history_by_kind ON history (kind);
CREATE INDEX history_to_index ON history (turn) WHERE text IS NULL;
CREATE TRIGGER finishing AFTER UPDATE OF finished_at ON requests
WHEN old.finished_at IS NULL AND new.finished_at IS NOT NULL BEGIN
	INSERT INTO history (place, asker, kind) VALUES (new.place, new.agent, iif(new.approval = '', 'question', 'approval'));
END;
CREATE VIRTUAL TABLE search USING fts5 (
	text, content = '', contentless_delete = 1, detail = none, tokenize = 'trigram case_sensitive 1'
);

ALTER TABLE page ADD COLUMN notifies INTEGER NOT NULL DEFAULT 1;
ALTER TABLE page ADD COLUMN told INTEGER NOT NULL DEFAULT 0;
CREATE TABLE links (
	code       TEXT PRIMARY KEY,
	token      TEXT NOT NULL,
	expires_at INTEGER NOT NULL
) STRICT;
`, `
ALTER TABLE requests ADD COLUMN folder TEXT NOT NULL DEFAULT '';
`, `
ALTER TABLE grants ADD COLUMN uses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE grants ADD COLUMN used_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE requests ADD COLUMN grant_id TEXT NOT NULL DEFAULT '';
CREATE INDEX asked_by_end ON requests (finished_at) WHERE grant_id = '';
CREATE INDEX uses ON requests (place) WHERE grant_id != '';
`, `
ALTER TABLE requests ADD COLUMN series TEXT NOT NULL DEFAULT '';
ALTER TABLE requests ADD COLUMN previous TEXT NOT NULL DEFAULT '';
CREATE INDEX requests_by_series ON requests (series) WHERE series != '';
`}

type querier interface {
	QueryRow(query string, args ...any) *sql.Row
}

// versionOf is 0 for an empty file, and fails for one that this program must not use.
func versionOf(db querier) (int, error) {
	var version, application, tables int
	err := db.QueryRow(`SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_user_version, pragma_application_id`).Scan(&version, &application, &tables)
	switch {
	case err != nil:
		return 0, err
	case application != applicationID && (tables > 0 || application != 0):
		return 0, errors.New("it is another program's database, and has been left as it is")
	case version > len(migrations):
		return 0, fmt.Errorf("a newer askform wrote it, and it has been left as it is: "+
			"its format is %d, and this one reads up to %d. Upgrade askform", version, len(migrations))
	case version < 0 || (version == 0) != (tables == 0):
		return 0, damage("its format version does not match its tables")
	}
	return version, nil
}

// migrate applies all the steps that are due, or none.
func (s *Store) migrate(steps []string) error {
	if version, err := versionOf(s.db); err != nil || version == len(steps) {
		return err
	}
	return s.transact(func(tx *sql.Tx) error {
		version, err := versionOf(tx) // Another process may have been quicker.
		if err != nil {
			return err
		}
		for _, step := range steps[version:] {
			if _, err := tx.Exec(step); err != nil {
				return err
			}
		}
		_, err = tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(steps)))
		return err
	})
}
