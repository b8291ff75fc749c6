package schema

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
)

const defaultMaxBytes = 25 << 20

func init() {
	register(kind{
		name:    "file",
		purpose: "A file, such as a screenshot or a log.",
		shape:   ShapeFiles,
		rules: `{"properties": {
			"accept": {"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]},
			"max_bytes": {"type": "integer", "minimum": 1, "maximum": 2000000000},
			"max_items": {"type": "integer", "minimum": 1, "maximum": 100}
		}}`,
		keys: []key{{"accept", "[.log, image/*]"}, {"max_bytes", "25 MiB unless set"}, {"max_items", "1 unless set"}},
		// A default would be a file that nobody gave.
		refuses: []string{"default", "inferred_from"},
		read:    readFile,
	})
}

var acceptPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\.[^\s/\\*]+|[a-z]+/(\*|[\w.+-]+))$`)
})

// readFile also takes accept as HTML writes it, with commas.
func readFile(q *Question, def Object) (faults []Fault) {
	q.MaxBytes, q.MaxItems = cmp.Or(def.count("max_bytes"), defaultMaxBytes), cmp.Or(def.count("max_items"), 1)
	for _, list := range append(texts(def.Get("accept")), def.text("accept")) {
		for entry := range strings.SplitSeq(list, ",") {
			entry = strings.ToLower(strings.TrimSpace(entry))
			switch {
			case acceptPattern().MatchString(entry):
				q.Accept = append(q.Accept, entry)
			case entry != "":
				const rule = `is neither an extension, such as ".log", nor a media type, such as "image/*"`
				faults = append(faults, Fault{Path: "/accept", Value: entry, Rule: rule})
			}
		}
	}
	return faults
}
