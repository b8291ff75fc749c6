package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// IndexSome makes some more records searchable, and says whether there were any. It
// is apart from finishing and from migrating, so that neither waits for it.
func (s *Store) IndexSome() (bool, error) {
	const batchRecords, batchBytes = 200, 1 << 20
	turns, err := collect(s, func(turn *int64) []any { return []any{turn} },
		"SELECT turn FROM history JOIN requests USING (place) WHERE text IS NULL ORDER BY turn LIMIT ?", batchRecords)
	if err != nil || len(turns) == 0 {
		return false, err
	}
	return true, s.write(func(tx *sql.Tx) error {
		var indexed [][]any
		for size := 0; len(turns) > 0 && size < batchBytes; turns = turns[1:] {
			var r Request
			const unindexed = " FROM history JOIN requests USING (place) WHERE turn = ? AND text IS NULL"
			err := tx.QueryRow("SELECT "+requestColumns+unindexed, turns[0]).Scan(r.fields()...)
			if errors.Is(err, sql.ErrNoRows) {
				continue // Another process has been quicker.
			} else if err != nil {
				return err
			}
			text := searchText(r)
			indexed, size = append(indexed, []any{turns[0], text}), size+len(text)
		}
		// Any other write between two of the index's would make it start a new segment.
		for _, statement := range []string{
			"UPDATE history SET text = ?2 WHERE turn = ?1",
			"INSERT INTO search (rowid, text) VALUES (?, ?)",
		} {
			for _, args := range indexed {
				if _, err := tx.Exec(statement, args...); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func searchText(r Request) string {
	asked, answered := r.Passages()
	texts := slices.Concat([]string{r.Agent, r.Project, r.Outcome()}, asked, answered)
	return Fold(strings.Join(texts, " "))
}

// Passages are what a search looks at, beside the agent, the project and the outcome: all
// that was asked and answered, without the JSON around it.
func (r Request) Passages() (asked, answered []string) {
	request := r.Form
	if r.IsApproval {
		request = r.Approval // Its form is the same for every call.
	}
	var result struct{ Responses, Accepted, Note json.RawMessage }
	_ = json.Unmarshal([]byte(r.Result), &result) // A cancelled request has none.
	asked = slices.Concat([]string{r.Title, r.Message}, TextsIn(request), []string{r.ID, r.Grant})
	return asked, TextsIn(string(result.Responses), string(result.Accepted), string(result.Note))
}

// TextsIn gives the strings and numbers in some JSON documents. One that is not JSON is a text itself.
func TextsIn(documents ...string) (texts []string) {
	for _, document := range documents {
		var value any
		decoder := json.NewDecoder(strings.NewReader(document))
		decoder.UseNumber()
		if decoder.Decode(&value) != nil {
			value = document
		}
		texts = appendTexts(texts, value)
	}
	return texts
}

// imageBytes would match almost any short word.
var imageBytes = regexp.MustCompile(`data:image/[\w+.-]+;base64,[\w+/=]+`)

func appendTexts(texts []string, value any) []string {
	switch value := value.(type) {
	case string:
		return append(texts, imageBytes.ReplaceAllString(value, " "))
	case json.Number:
		return append(texts, string(value))
	case []any:
		for _, entry := range value {
			texts = appendTexts(texts, entry)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			texts = appendTexts(texts, value[key])
		}
	}
	return texts
}

// Fold is how both a record and a search are spelled. It gives one character for each.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, text)
}

// trigrams returns a query for the records that may hold the words, or "" if every
// word is too short for the index.
func trigrams(words []string) string {
	const enough = 16
	var all []string
	for _, word := range words {
		letters := []rune(word)
		for i := 0; i+3 <= len(letters); i++ {
			all = append(all, `"`+strings.ReplaceAll(string(letters[i:i+3]), `"`, `""`)+`"`)
		}
	}
	var some []string
	for chunk := range slices.Chunk(all, len(all)/enough+1) {
		some = append(some, chunk[len(chunk)-1])
	}
	return strings.Join(some, " AND ")
}
