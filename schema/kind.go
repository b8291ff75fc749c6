package schema

import (
	"encoding/json"
	"math/big"
	"slices"
	"strconv"

	"github.com/askform/askform/internal/words"
)

// kind describes one type of question. Each lives in its own kind_*.go file.
type kind struct {
	name  Kind
	shape Shape
	// purpose says what it asks for, as help in an editor.
	purpose string

	// rules is a JSON Schema with the kind's "required" keys and its
	// "properties": keys of its own, and tighter rules for common ones.
	rules string
	// keys are those that an agent needs to be told of, in the order to tell them.
	keys []key
	// refuses lists the common keys that are an error on this kind.
	refuses []string

	// read fills in what the common keys do not, and reports the breaches of
	// rules that JSON Schema cannot state. It may be nil.
	read func(q *Question, def Object) []Fault
}

// key is a key of a definition with its documentation, which becomes its description
// in [FormSchema] and in the MCP tools. Every conversation pays for those words.
type key struct{ name, doc string }

// The keys that several kinds share.
var (
	optionsKey     = key{"options", "[string or {label,value?,description?,preview?}]"}
	allowOtherKey  = key{"allow_other", "true offers own words"}
	recommendedKey = key{"recommended", "an option"}
)

var kinds = map[Kind]kind{}

func register(k kind) {
	kinds[k.name] = k
}

// Kinds returns the name of every kind, sorted.
func Kinds() []Kind {
	names := make([]Kind, 0, len(kinds))
	for name := range kinds {
		names = append(names, name)
	}
	slices.Sort(names)
	return names
}

// Fault is a breach of one kind's own rules, for the validator to report.
type Fault struct {
	Path     string   // JSON Pointer from the question
	Value    string   // the offending text, if any
	Rule     string   // completes a sentence whose subject is Value, or else the key
	Repeated bool     // Value stands twice
	Near     []string // what Value may be a misspelling of
}

// ReadQuestion builds a question, in f's language, from a definition whose keys have passed
// [FormSchema]; a key of the wrong type reads as absent. Default, Suggested and
// ShowIf are answers in their own right, and are left to the validator.
func (f *Form) ReadQuestion(def Object) (*Question, []Fault) {
	k := kinds[Kind(def.text("type"))]
	q := &Question{
		ID:             def.text("id"),
		Kind:           k.name,
		Shape:          k.shape,
		Text:           def.text("text"),
		HelpText:       def.text("help_text"),
		Content:        ReadContent(def),
		Required:       def.Get("required") != false,
		Rationale:      def.text("rationale"),
		Lang:           f.Lang,
		RationaleTitle: words.In(f.Lang).Say("rationale.why"),
		InferredFrom:   def.text("inferred_from"),
		AllowOther:     def.Get("allow_other") == true,
		Source:         def,
	}
	if shapes[k.shape].listsOptions {
		q.Options = ReadOptions(def)
	}
	if k.read == nil {
		return q, nil
	}
	return q, k.read(q, def)
}

func (q *Question) words() *words.Language {
	return words.In(q.Lang)
}

// ReadOptions returns the "options" of a question's definition, in the
// author's order, whether or not its kind uses them.
func ReadOptions(def Object) []Option {
	notes := def.object("option_notes").index()
	entries := def.list("options")
	options := make([]Option, len(entries))
	for i, entry := range entries {
		o := &options[i]
		switch entry := entry.(type) {
		case string:
			o.Label = entry
		case Object:
			o.Label, o.Value = entry.text("label"), entry.text("value")
			o.Description, o.Preview = entry.text("description"), entry.text("preview")
			o.Content = ReadContent(entry)
		}
		if o.Value == "" {
			o.Value = o.Label
		}
		if note, _ := notes[o.Value].(string); note != "" && note != o.Description {
			if o.Description != "" {
				o.Description += "\n"
			}
			o.Description += note
		}
	}
	return options
}

// recommend badges the recommended option, and returns its place, or -1.
func (q *Question) recommend(badge string) int {
	value := q.Source.text("recommended")
	at := slices.IndexFunc(q.Options, func(o Option) bool { return o.Value == value })
	if at >= 0 {
		q.Options[at].Recommended, q.Options[at].Badge = true, badge
	}
	return at
}

// recommendFirst also moves it to the front.
func (q *Question) recommendFirst(badge string) {
	if at := q.recommend(badge); at >= 0 {
		moveToFront(q.Options, at)
	}
}

func moveToFront[T any](list []T, at int) {
	moved := list[at]
	copy(list[1:at+1], list[:at])
	list[0] = moved
}

func plainOptions(labels ...string) []Option {
	options := make([]Option, len(labels))
	for i, label := range labels {
		options[i] = Option{Value: label, Label: label}
	}
	return options
}

// readItems sets Items from the list under key; tagKey names the member that
// becomes Tag.
func (q *Question) readItems(key, tagKey string) {
	entries := q.Source.list(key)
	items := make([]Item, len(entries))
	for i, entry := range entries {
		row, _ := entry.(Object)
		items[i] = Item{
			Key:     row.text("id"),
			Label:   row.text("label"),
			Detail:  row.text("detail"),
			Content: ReadContent(row),
			Tag:     row.text(tagKey),
			Source:  row.text("source"),
		}
		if items[i].Key == "" {
			items[i].Key = items[i].Label
		}
	}
	q.Items, q.ItemsKey = items, key
}

// distinct reports each entry of the list under key whose name stood before.
func distinct[T any](key string, entries []T, name func(T) string) []Fault {
	var faults []Fault
	seen := make(map[string]bool, len(entries))
	for i, entry := range entries {
		value := name(entry)
		if seen[value] && value != "" {
			faults = append(faults, Fault{Path: pathTo(key, i), Value: value, Repeated: true})
		}
		seen[value] = true
	}
	return faults
}

func itemKey(item Item) string   { return item.Key }
func itemLabel(item Item) string { return item.Label }

func pathTo(key string, index int) string {
	return "/" + key + "/" + strconv.Itoa(index)
}

// rational returns nil for a number that is absent.
func rational(n json.Number) *big.Rat {
	r, _ := new(big.Rat).SetString(string(n))
	return r
}
