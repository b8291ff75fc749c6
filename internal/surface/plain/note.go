package plain

import "github.com/askform/askform/schema"

// NoteMeta holds the person's note, for the metadata of a protocol that has no place for one.
func NoteMeta(note string) schema.Object {
	return schema.Object{{Key: "askform/note", Value: note}}
}
