// Package digest ties a reply to the words that the person was shown.
//
// A model copies a linked fragment, and may change it on the way. So the page sends the
// digest of the form that it drew, and the validator compares that with its own form's.
// What is shown may rightly differ from that form, by a message or by leaving out what has
// been answered. Then the fragment has a seal, which the page sends after the digest and a
// dot, and which vouches for that one digest. Without its seal such a copy fits no form.
//
// This catches accidents. There is no key: whoever relays a reply can also invent one.
package digest

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/askform/askform/schema"
)

// sealLength is in hex digits, which a model has to type.
const sealLength = 8

// Of returns the digest of a definition. It passes over what changes no word: the order of
// keys, escapes, nulls, and in prose the spacing, the curl of quotes and the Unicode form.
func Of(definition schema.Object) string {
	return hash(definition, nil)
}

// Seal returns what a fragment needs to show one definition in place of another, or "" if they read alike.
func Seal(whole, shown schema.Object) string {
	digest := Of(shown)
	if digest == Of(whole) {
		return ""
	}
	return sealFor(whole, digest)
}

// Fits reports whether what a page has sent is of the definition itself, or of a showing of it.
func Fits(sent string, whole schema.Object) (itself, showing bool) {
	digest, seal, isSealed := strings.Cut(sent, ".")
	if digest == Of(whole) {
		return true, true
	}
	return false, isSealed && seal == sealFor(whole, digest)
}

// mayHoldFiles are the keys that a seal leaves out of the whole. The model is not to read a file, or to
// test its guesses at one, and so the judge may have a stand-in for it. The form's id covers files.
var mayHoldFiles = []string{"content", "previous"}

func sealFor(whole schema.Object, digest string) string {
	return schema.HashID(schema.Object{{Key: digest, Value: hash(whole, mayHoldFiles)}})[:sealLength]
}

// hash also leaves out the id, which a reply names by itself.
func hash(definition schema.Object, omitted []string) string {
	words := wordsOf(definition, omitted).(schema.Object)
	words = slices.DeleteFunc(words, func(m schema.Member) bool { return m.Key == "form_id" })
	for i, m := range words {
		if m.Key == "questions" {
			words[i].Key = "fields"
		}
	}
	return schema.HashID(words)
}

// verbatim are the keys under which a space or a quote may be code.
var verbatim = []string{"content", "previous", "preview", "pattern", "schema", "params"}

// wordsOf returns a copy of a value with its prose in one spelling, and without the omitted keys.
func wordsOf(value any, omitted []string) any {
	switch value := value.(type) {
	case string:
		return plain(value)
	case []any:
		list := make([]any, len(value))
		for i, entry := range value {
			list[i] = wordsOf(entry, omitted)
		}
		return list
	case schema.Object:
		object := make(schema.Object, 0, len(value))
		for _, m := range value {
			switch {
			case m.Value == nil, slices.Contains(omitted, m.Key):
			case slices.Contains(verbatim, m.Key):
				object = append(object, m)
			default:
				object = append(object, schema.Member{Key: plain(m.Key), Value: wordsOf(m.Value, omitted)})
			}
		}
		return object
	}
	return value
}

func plain(prose string) string {
	return norm.NFC.String(strings.Join(strings.Fields(strings.Map(straighten, prose)), " "))
}

func straighten(r rune) rune {
	switch r {
	case '‘', '’':
		return '\''
	case '“', '”':
		return '"'
	}
	return r
}
