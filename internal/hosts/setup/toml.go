package setup

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// TOML edits one table of a TOML file, and leaves as they are the bytes around each
// edit. The table may have a header, or dotted keys, or be inline.
type TOML struct {
	*draft
	parent, name string
}

// An entry is a header, or a key with its value. Its numbers are offsets in the text.
type entry struct {
	path           []string
	header, inline bool
	start, lastKey int // where its key starts, and the last part of a dotted one
	value, end     int
	lastString     int // in a list, where the last string ends; 0 if there is none
}

func (t TOML) String() string {
	return t.parent + "." + t.name
}

// values gives nil for a table that is absent.
func (t TOML) values() map[string]any {
	var table map[string]any
	if err := toml.Unmarshal([]byte(t.text), &table); err != nil {
		if placed, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, column := placed.Position()
			cause := strings.TrimPrefix(err.Error(), "toml: ")
			t.fail("cannot parse it as TOML: line %d, column %d: %s", line, column, cause)
		}
		t.fail("cannot parse it as TOML: %w", err)
		return nil
	}
	for _, key := range []string{t.parent, t.name} {
		value, found := table[key]
		table, _ = value.(map[string]any)
		if found && table == nil {
			t.fail("%s is not a table", key)
		}
	}
	return table
}

// Has reports whether the table has a key.
func (t TOML) Has(key string) bool {
	_, found := t.values()[key]
	return found
}

// List gives nil for one that is absent.
func (t TOML) List(key string) []any {
	value, found := t.values()[key]
	list, ok := value.([]any)
	if found && !ok {
		t.fail("%s.%s is not a list", t, key)
	}
	return list
}

func (t TOML) entries() (entries []entry) {
	var visit func(node *unstable.Node, above []string, inline bool) entry
	visit = func(node *unstable.Node, above []string, inline bool) entry {
		e := entry{path: slices.Clone(above), header: node.Kind != unstable.KeyValue, inline: inline}
		for keys := node.Key(); keys.Next(); {
			key := keys.Node()
			e.lastKey, e.end = int(key.Raw.Offset), endOf(key)
			if len(e.path) == len(above) {
				e.start = e.lastKey
			}
			e.path = append(e.path, string(key.Data))
		}
		if !e.header {
			e.value, e.end = len(t.text)-len(strings.TrimLeft(t.text[e.end:], " \t=")), endOf(node)
			for children := node.Value().Children(); children.Next(); {
				if child := children.Node(); child.Kind == unstable.KeyValue {
					visit(child, e.path, true)
				} else if child.Kind == unstable.String {
					e.lastString = endOf(child)
				}
			}
		}
		entries = append(entries, e)
		return e
	}
	var parser unstable.Parser
	var table []string
	for parser.Reset([]byte(t.text)); parser.NextExpression(); {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			visit(node, table, false)
		} else {
			table = visit(node, nil, false).path
		}
	}
	return entries
}

func endOf(node *unstable.Node) int {
	return int(node.Raw.Offset + node.Raw.Length)
}

// last finds the last entry that matches.
func (t TOML) last(matches func(entry) bool) (entry, bool) {
	for _, e := range slices.Backward(t.entries()) {
		if matches(e) {
			return e, true
		}
	}
	return entry{}, false
}

func (t TOML) key(path ...string) (entry, bool) {
	return t.last(func(e entry) bool { return !e.header && slices.Equal(e.path, path) })
}

func (t TOML) holds(e entry) bool {
	return len(e.path) >= 2 && e.path[0] == t.parent && e.path[1] == t.name
}

// FollowsComment reports whether a comment has a line to itself above any part of the table.
func (t TOML) FollowsComment() bool {
	_, found := t.last(func(e entry) bool {
		above := strings.TrimSpace(t.text[:t.lineStart(e.start)])
		return t.holds(e) && strings.HasPrefix(strings.TrimSpace(above[strings.LastIndexByte(above, '\n')+1:]), "#")
	})
	return found
}

// SpellsOutParent reports whether the parent table has a header or a key of its own.
func (t TOML) SpellsOutParent() bool {
	_, found := t.last(func(e entry) bool { return slices.Equal(e.path, []string{t.parent}) })
	return found
}

// lineEnd gives where the line's break starts.
func (t TOML) lineEnd(offset int) int {
	return offset + strings.IndexAny(t.text[offset:]+"\n", "\r\n")
}

// Set adds the table if that is missing.
func (t TOML) Set(key string, value any) {
	text := tomlValue(value)
	if old, found := t.values()[key]; t.err != nil || found && fmt.Sprint(old) == fmt.Sprint(value) {
		return
	}
	t.note("set %s.%s to %s", t, key, text)
	pair := key + " = " + text
	sibling, hasSibling := t.last(func(e entry) bool { return t.holds(e) && len(e.path) == 3 && !e.header })
	if e, found := t.key(t.parent, t.name, key); found {
		t.splice(e.value, e.end, text)
	} else if hasSibling && sibling.inline {
		t.splice(sibling.end, sibling.end, ", "+t.text[sibling.start:sibling.lastKey]+pair)
	} else if hasSibling {
		end := t.lineEnd(sibling.end)
		t.splice(end, end, t.newline+t.text[t.lineStart(sibling.start):sibling.lastKey]+pair)
	} else if e, found := t.key(t.parent); found {
		t.prepend(e, t.name+" = { "+pair+" }")
	} else {
		if t.text != "" {
			t.text += t.newline
		}
		t.text += "[" + t.String() + "]" + t.newline + pair + t.newline
	}
	t.values() // No edit may leave what cannot be parsed.
}

// prepend puts text first in an entry's list or inline table.
func (t TOML) prepend(e entry, text string) {
	if strings.TrimSpace(t.text[e.value+1:e.end-1]) != "" {
		text += ", "
	}
	t.splice(e.value+1, e.value+1, text)
}

// Add puts strings after those of a list, which need not exist.
func (t TOML) Add(key string, words ...string) {
	t.List(key) // This fails for any other value.
	if t.err != nil || len(words) == 0 {
		return
	}
	e, found := t.key(t.parent, t.name, key)
	if !found {
		t.Set(key, words)
		return
	}
	text := tomlValue(words)
	text = text[1 : len(text)-1]
	t.note("add %s to %s.%s", text, t, key)
	if e.lastString == 0 {
		t.prepend(e, text)
	} else {
		t.splice(e.lastString, e.lastString, ", "+text)
	}
	t.values()
}

// remove takes out the table, with those within it. Lines that hold only a comment stay.
func (t TOML) remove() {
	t.note("remove %s", t)
	for e, found := t.last(t.holds); found; e, found = t.last(t.holds) {
		t.cut(e)
	}
	t.values()
}

func (t TOML) cut(e entry) {
	if e.inline {
		before, after := t.text[:e.start], t.text[e.end:]
		if rest, comma := strings.CutPrefix(strings.TrimLeft(after, " \t"), ","); comma {
			t.text = before + strings.TrimPrefix(rest, " ")
		} else {
			t.text = strings.TrimSuffix(strings.TrimRight(before, " \t"), ",") + after
		}
		return
	}
	before := t.text[:t.lineStart(e.start)]
	_, after, hasBreak := strings.Cut(t.text[e.end:], "\n")
	if !hasBreak || e.header && strings.HasSuffix(before, t.newline+t.newline) {
		before = strings.TrimSuffix(before, t.newline)
	}
	t.text = before + after
}

// tomlValue writes a string, a number or a list of strings, which JSON spells as TOML does.
func tomlValue(value any) string {
	words, isList := value.([]string)
	if !isList {
		return compact(value)
	}
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = compact(word)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
