package setup

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"github.com/tailscale/hujson"
)

func (f JSON) apply(edit func(JSON)) {
	edit(f)
	if f.options.Remove {
		f.restore()
	}
}

// Replace sets a value in place of the person's own, which a removal puts back.
func (f JSON) Replace(place string, value any) {
	before := f.spelling(place)
	f.set(place, value)
	if after := f.spelling(place); after != before {
		f.recordReplaced(place, before, bare(before), bare(after))
	}
}

// spelling gives a value's own text, or "" if it is absent.
func (f JSON) spelling(place string) string {
	node := f.parse().Find(place)
	if node == nil {
		return ""
	}
	return hujson.Value{Value: node.Value}.String()
}

// bare takes the spaces out of a spelling. One with comments stays as it is.
func bare(spelling string) string {
	var text bytes.Buffer
	if json.Compact(&text, []byte(spelling)) != nil {
		return spelling
	}
	return text.String()
}

// restore undoes each replacement that the person has not changed since. It also takes out an object that
// setup added and that is now empty, as the host's own command may leave one.
func (f JSON) restore() {
	for _, place := range slices.Backward(slices.Sorted(maps.Keys(f.changes()))) {
		spelling := f.spelling(place)
		switch c := f.changes()[place]; {
		case c == change{} && bare(spelling) == "{}":
			f.remove(place)
		case spelling == c.Was || bare(spelling) != c.Now || c.Now == "":
		case c.Was == "":
			f.remove(place)
		default:
			if bare(c.Was) != c.Now {
				f.note("set %s back to %s", place, c.Was)
			}
			root := f.parse()
			root.Find(place).Value = hujson.Literal(c.Was)
			f.text = root.String()
		}
	}
}
