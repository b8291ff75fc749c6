// Package match finds which of some names was meant, forgiving what is only spelling. It is the
// one place where names are compared, for the validator and for the surfaces.
package match

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Matcher finds which of a set of names was meant: options, item keys or
// question ids. It is safe for use by many goroutines at once.
type Matcher struct {
	// Values are the names. They must not change after the first lookup.
	Values []string
	labels []string

	once          sync.Once
	exact, folded map[string][]int
	longest       int // of the folded names, in bytes
}

// New takes the names, and either nil or a second name for each.
func New(names, aliases []string) *Matcher {
	return &Matcher{Values: names, labels: aliases}
}

// quickerToScan is the most names for which a map is not worth building.
const quickerToScan = 24

// Find returns the index of the one name that was meant, or -1 with the rival
// names if there are several. An exact name beats an exact alias, which beats
// any forgiven spelling.
func (m *Matcher) Find(name string) (index int, rivals []string) {
	if len(m.Values) <= quickerToScan {
		if at := slices.Index(m.Values, name); at >= 0 {
			return at, nil
		}
	}
	m.once.Do(m.build)
	found := m.exact[name]
	if found == nil && mayFoldTo(name, m.longest) {
		found = m.folded[Fold(name)]
	}
	if len(found) == 1 {
		return found[0], nil
	}
	for _, at := range found {
		rivals = append(rivals, m.Values[at])
	}
	return -1, rivals
}

// Has reports whether name is one of the names, exactly.
func (m *Matcher) Has(name string) bool {
	if len(m.Values) <= quickerToScan {
		return slices.Contains(m.Values, name)
	}
	m.once.Do(m.build)
	found := m.exact[name]
	return found != nil && m.Values[found[0]] == name
}

func (m *Matcher) build() {
	m.exact = make(map[string][]int, len(m.Values))
	m.folded = make(map[string][]int, len(m.Values))
	for i, label := range m.labels {
		m.exact[label] = append(m.exact[label], i)
	}
	for i, value := range m.Values {
		m.exact[value] = []int{i}
		key := Fold(value)
		m.folded[key] = append(m.folded[key], i)
		if m.labels == nil || m.labels[i] == value {
			continue
		}
		if labelKey := Fold(m.labels[i]); labelKey != key {
			m.folded[labelKey] = append(m.folded[labelKey], i)
		}
	}
	for key := range m.folded {
		m.longest = max(m.longest, len(key))
	}
}

// mayFoldTo is false for a name that is sure to fold to more than size bytes, so that
// looking up a long text costs no more than looking up a name.
func mayFoldTo(name string, size int) bool {
	left := 2 * size // No character is composed of more characters than twice its bytes.
	if len(name) <= left {
		return true
	}
	for _, r := range name {
		if !unicode.IsSpace(r) && r != '\ufeff' {
			left--
			if left < 0 {
				return false
			}
		}
	}
	return true
}

// Fold removes the differences that are only spelling: letter case, spacing,
// Unicode form and the quotes that keyboards curl.
func Fold(name string) string {
	name = strings.Map(func(r rune) rune {
		switch r {
		case '‘', '’':
			return '\''
		case '“', '”':
			return '"'
		case '\ufeff':
			return -1
		case 0:
			return '\ufffd' // HTML cannot carry a NUL, and writes this for it.
		}
		if '！' <= r && r <= '～' { // The full-width forms that an input method types.
			return r - '！' + '!'
		}
		return r
	}, name)
	name = strings.Join(strings.Fields(name), " ")
	return norm.NFC.String(strings.ToLower(strings.ToUpper(name)))
}
