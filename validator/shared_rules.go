package validator

import (
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/askform/askform/schema"
)

// The same few rules come up in form after form: a text of at most so many characters,
// a list of at least one. Compiling one takes as long as judging a whole reply.
var shared struct {
	sync.Mutex
	byText map[string]*jsonschema.Schema
}

const (
	mostShared    = 256
	longestShared = 200 // bytes of JSON
)

// sharedRules is [compileRules], but remembers short rules. It keeps none with "allOf", which
// holds an author's pattern: that may make a large program, however short its text.
func sharedRules(rules schema.Object) *jsonschema.Schema {
	text := schema.FormatJSON(rules)
	if len(text) > longestShared || rules.Has("allOf") {
		return compileRules(rules)
	}
	shared.Lock()
	defer shared.Unlock()
	compiled := shared.byText[text]
	if compiled == nil {
		if shared.byText == nil || len(shared.byText) == mostShared {
			shared.byText = map[string]*jsonschema.Schema{}
		}
		compiled = compileRules(rules)
		shared.byText[text] = compiled
	}
	return compiled
}
