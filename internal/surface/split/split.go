// Package split reads a list whose entries may themselves hold the separator.
package split

import (
	"slices"
	"strings"

	"github.com/askform/askform/schema"
)

// List reads as much of text as it can as a list. It returns up to two ways to
// read that much, and the rest.
//
// An entry is cut at any of the separators, which are ASCII. It spans as many of
// them as one of the names does, or is a quoted string. read gives the meanings
// of a trimmed entry; a blank one without any is skipped.
func List(text, separators string, names []string, read func(entry string) []string) (ways [][]string, rest string) {
	starts := []int{0} // of each piece, and then one past the end
	for i := 0; i < len(text) && len(starts) < 2*tooMany; i++ {
		if strings.IndexByte(separators, text[i]) >= 0 {
			starts = append(starts, i+1)
		}
	}
	starts = append(starts, len(text)+1)
	spans := spansOf(names, separators)

	// reached holds the lists that the text before each piece can be.
	lists := tree{}
	reached := make([][]*node, len(starts))
	reached[0] = []*node{nil}
	arrive := func(at int, list *node) {
		if len(reached[at]) < 2 && !slices.Contains(reached[at], list) {
			reached[at] = append(reached[at], list)
		}
	}
	furthest := 0
	for i := 0; i < len(starts) && len(lists) <= tooMany; i++ {
		if reached[i] == nil {
			continue
		}
		furthest = i
		if i == len(starts)-1 {
			break
		}
		for _, span := range append(spans, quotedSpan(text[starts[i]:], separators)) {
			if i+span >= len(starts) {
				continue
			}
			entry := strings.TrimSpace(text[starts[i] : starts[i+span]-1])
			var meanings []string
			if entry != "" {
				meanings = read(entry)
			}
			for _, list := range reached[i] {
				if entry == "" {
					arrive(i+span, list)
				}
				for _, meaning := range meanings[:min(len(meanings), 2)] {
					arrive(i+span, lists.add(list, meaning))
				}
			}
		}
	}
	for _, list := range reached[furthest] {
		ways = append(ways, list.entries())
	}
	return ways, strings.TrimSpace(text[min(starts[furthest], len(text)):])
}

// tooMany ends the search well past the longest list that can be valid.
const tooMany = 4 * schema.MaxOptions

func spansOf(names []string, separators string) []int {
	spans := []int{1}
	for _, name := range names {
		if span := count(name, separators) + 1; !slices.Contains(spans, span) {
			spans = append(spans, span)
		}
	}
	return slices.Clip(spans)
}

// quotedSpan is the span of the quoted string that text begins with, or 1.
func quotedSpan(text, separators string) int {
	open := 0
	for open < len(text) && text[open] == ' ' && !strings.Contains(separators, " ") {
		open++
	}
	if open == len(text) || text[open] != '"' {
		return 1
	}
	for i := open + 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return count(text[:i], separators) + 1
		}
	}
	return 1
}

func count(text, separators string) int {
	n := 0
	for i := range len(separators) {
		n += strings.Count(text, separators[i:i+1])
	}
	return n
}

// node is a list, by its last entry. A tree has one node for each list, so that
// two paths to the same list are not taken for two readings.
type node struct {
	before *node
	entry  string
}

type tree map[node]*node

func (t tree) add(list *node, entry string) *node {
	key := node{list, entry}
	if t[key] == nil {
		t[key] = &key
	}
	return t[key]
}

func (n *node) entries() []string {
	var entries []string
	for ; n != nil; n = n.before {
		entries = append(entries, n.entry)
	}
	slices.Reverse(entries)
	return entries
}

// Unquote returns the text of a JSON string, or else false.
func Unquote(entry string) (string, bool) {
	if !strings.HasPrefix(entry, `"`) {
		return "", false
	}
	value, _ := schema.ParseJSON(entry)
	text, ok := value.(string)
	return text, ok
}

// Ambiguous is the answer for a list that can be read in several ways.
func Ambiguous(text string, ways [][]string) schema.Unread {
	readings := make([]string, len(ways))
	for i, way := range ways {
		readings[i] = "[" + strings.Join(way, "] + [") + "]"
	}
	return schema.Unread{Text: text, Readings: readings}
}
