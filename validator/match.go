package validator

import (
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/askform/askform/schema"
)

// matcher finds which of a set of names was meant: options, item keys or
// question ids. It is the only place where names are compared.
type matcher struct {
	values []string
	labels []string // other names for the values, by index; may be nil

	once          sync.Once
	exact, folded map[string][]int
}

func optionMatcher(options []schema.Option) *matcher {
	m := &matcher{values: make([]string, len(options)), labels: make([]string, len(options))}
	for i, option := range options {
		m.values[i], m.labels[i] = option.Value, option.Label
	}
	return m
}

// find returns the index of the one value that name stands for, or -1 with the
// rival readings if there are several. An exact value beats an exact label,
// which beats any forgiven spelling.
func (m *matcher) find(name string) (index int, rivals []string) {
	const quickerToScan = 24
	if len(m.values) <= quickerToScan {
		if at := slices.Index(m.values, name); at >= 0 {
			return at, nil
		}
	}
	m.once.Do(m.build)
	found := m.exact[name]
	if found == nil {
		found = m.folded[fold(name)]
	}
	if len(found) == 1 {
		return found[0], nil
	}
	for _, at := range found {
		rivals = append(rivals, m.values[at])
	}
	return -1, rivals
}

func (m *matcher) build() {
	m.exact = make(map[string][]int, len(m.values))
	m.folded = make(map[string][]int, len(m.values))
	for i, label := range m.labels {
		m.exact[label] = []int{i}
	}
	for i, value := range m.values {
		m.exact[value] = []int{i}
		key := fold(value)
		m.folded[key] = append(m.folded[key], i)
		if m.labels == nil || m.labels[i] == value {
			continue
		}
		if labelKey := fold(m.labels[i]); labelKey != key {
			m.folded[labelKey] = append(m.folded[labelKey], i)
		}
	}
}

// fold removes the differences that are only spelling: letter case, spacing,
// Unicode form and the quotes that keyboards curl.
func fold(name string) string {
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
