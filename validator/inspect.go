package validator

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/schema"
)

// Limits, besides those of package schema.
const (
	maxChoices      = 20_000 // items times rulings, in one question
	maxNumberLength = 64
	maxExponent     = 308
)

// inspect finds what must not reach jsonschema: repeated keys, which a map
// would hide, and values over a limit. The library panics on 1e99999999.
func inspect(value any, maxEntries int) []fault {
	var faults []fault
	switch value := value.(type) {
	case json.Number:
		if numberTooLarge(string(value)) {
			return []fault{numberLimit}
		}
	case schema.Unread:
		return []fault{unreadFault(value)}
	case []any:
		if len(value) > maxEntries {
			return []fault{entryLimit}
		}
		for i, entry := range value {
			if found := inspect(entry, maxEntries); found != nil {
				faults = gather(faults, under(found, strconv.Itoa(i))...)
			}
		}
	case schema.Object:
		if len(value) > maxEntries {
			return []fault{entryLimit}
		}
		faults = repeatedKeys(value)
		for _, m := range value {
			if found := inspect(m.Value, maxEntries); found != nil {
				faults = gather(faults, under(found, m.Key)...)
			}
		}
	}
	return faults
}

var (
	numberLimit = fault{code: CodeTooLarge, rule: fmt.Sprintf(
		"a number may have at most %d characters, and an exponent of at most %d", maxNumberLength, maxExponent)}
	entryLimit    = fault{code: CodeTooLarge, rule: fmt.Sprintf("has more than %d entries", schema.MaxOptions)}
	questionLimit = fault{code: CodeTooLarge, rule: fmt.Sprintf("has more than %d questions", schema.MaxQuestions)}
)

func unreadFault(unread schema.Unread) fault {
	if unread.Readings != nil {
		return fault{code: CodeAmbiguous, got: unread.Text, known: unread.Readings}
	}
	return fault{code: CodeSyntax, rule: strings.TrimSpace(show(unread.Text) + " " + unread.Reason)}
}

func repeatedKeys(object schema.Object) []fault {
	const quickerToScan = 24 // the most keys for which a map is not worth building
	if len(object) <= quickerToScan && !hasRepeat(object) {
		return nil
	}
	var faults []fault
	seen := make(map[string]int, len(object))
	for _, m := range object {
		seen[m.Key]++
		if seen[m.Key] == 2 {
			faults = append(faults, fault{code: CodeRepeatedKey, path: []string{m.Key}})
		}
	}
	return faults
}

func hasRepeat(object schema.Object) bool {
	for i, m := range object {
		if object[:i].Has(m.Key) {
			return true
		}
	}
	return false
}

func numberTooLarge(number string) bool {
	if len(number) > maxNumberLength {
		return true
	}
	at := strings.IndexAny(number, "eE")
	if at < 0 {
		return false
	}
	exponent, err := strconv.Atoi(number[at+1:])
	return err != nil || exponent > maxExponent || exponent < -maxExponent
}

func anyTooLarge(faults []fault) bool {
	return slices.ContainsFunc(faults, func(f fault) bool { return f.code == CodeTooLarge })
}

// unreadable is the fault for an error from reading text or JSON.
func unreadable(err error) []fault {
	f := fault{code: CodeSyntax, rule: err.Error()}
	if syntax, ok := errors.AsType[*schema.SyntaxError](err); ok && syntax.TooLarge {
		f.code = CodeTooLarge
	}
	return []fault{f}
}

// unwrap reads a list or an object that was sent as a JSON string, as models
// often do. Any other value comes back unchanged.
func unwrap[T []any | schema.Object](value any, maxEntries int) (any, []fault) {
	if text, ok := value.(string); ok {
		parsed, _ := schema.ParseJSON(text)
		if inner, ok := parsed.(T); ok {
			return inner, inspect(inner, maxEntries)
		}
	}
	return value, nil
}
