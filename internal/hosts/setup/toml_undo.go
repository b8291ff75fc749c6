package setup

import (
	"fmt"
	"maps"
	"slices"
)

func (t TOML) setting(key string) string {
	return t.String() + "." + key
}

// recording runs an edit of a table that is the person's own, and records each key that it changes.
func (t TOML) recording(edit func()) {
	unedited := TOML{&draft{text: t.text}, t.parent, t.name}
	before := unedited.values()
	edit()
	for key, value := range t.values() {
		was, now := fmt.Sprint(before[key]), fmt.Sprint(value)
		if was == now {
			continue
		}
		spelling := ""
		if e, found := unedited.key(t.parent, t.name, key); found {
			spelling = unedited.text[e.value:e.end]
		}
		t.recordReplaced(t.setting(key), spelling, was, now)
	}
}

// restore undoes each recorded change of a key that the person has not changed since.
func (t TOML) restore() {
	values := t.values()
	for _, key := range slices.Sorted(maps.Keys(values)) {
		c := t.changes()[t.setting(key)]
		e, found := t.key(t.parent, t.name, key)
		switch {
		case !found || c.Now == "" || c.Now != fmt.Sprint(values[key]):
		case c.Was == "":
			t.note("remove %s", t.setting(key))
			t.cut(e)
		default:
			t.note("set %s back to %s", t.setting(key), c.Was)
			t.splice(e.value, e.end, c.Was)
		}
	}
	t.values()
}
