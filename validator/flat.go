package validator

import (
	"strings"
)

// Surfaces that carry only flat values split some answers into parts, under keys
// such as X.1 or X.<item>. The shape's fold puts them together again.

func (q *question) hasFlatKeys() bool {
	return q.shape.fold != nil && (q.shape.hasParts == nil || q.shape.hasParts(q))
}

// flatOwner returns the question that a flat key belongs to, or -1, and the
// rest of the key.
func (f *Form) flatOwner(key string) (at int, rest string) {
	for i, q := range f.questions {
		if q.hasFlatKeys() && len(key) > len(q.ID) && key[len(q.ID)] == '.' && strings.HasPrefix(key, q.ID) {
			return i, key[len(q.ID)+1:]
		}
	}
	if id, rest, found := strings.Cut(key, "."); found {
		if at, _ := f.ids.Find(id); at >= 0 && f.questions[at].hasFlatKeys() {
			return at, rest
		}
	}
	return -1, ""
}
