package schema

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// SyntaxError says why, and where, input could not be read.
type SyntaxError struct {
	Reason       string
	Line, Column int  // from 1, in code points; 0 when the fault has no one place
	TooLarge     bool // the input is over a limit, and may be well formed
}

func (e *SyntaxError) Error() string {
	if e.Line == 0 {
		return e.Reason
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Reason)
}

func syntaxErrorAt(text string, offset int, reason string) *SyntaxError {
	before := text[:offset]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return &SyntaxError{
		Reason: reason,
		Line:   strings.Count(before, "\n") + 1,
		Column: utf8.RuneCountInString(line) + 1,
	}
}

// ParseJSON reads one JSON value, bare or alone in a Markdown fence, into the
// types that [Object] lists. An error is a [*SyntaxError].
//
// encoding/json cannot serve: it loses the order of keys and hides repeats,
// and its token stream alone takes longer than judging a whole reply.
func ParseJSON(text string) (any, error) {
	start, end := unfence(text)
	p := parser{text: text[:end], at: start, members: make([]Member, 0, 24), entries: make([]any, 0, 8)}
	value := p.value(0)
	if p.reason != "" {
		return nil, p.err()
	}
	p.skipSpace()
	if p.at < end {
		p.expected("nothing after the JSON")
		return nil, p.err()
	}
	return value, nil
}

// unfence returns the bounds of what a fence around all of text holds, or else
// of text itself.
func unfence(text string) (start, end int) {
	trimmed := strings.TrimSpace(text)
	opening, _, found := strings.Cut(trimmed, "\n")
	if !found || !strings.HasPrefix(opening, "```") || !strings.HasSuffix(trimmed, "```") {
		return 0, len(text)
	}
	offset := strings.Index(text, "```")
	return offset + len(opening), offset + len(strings.TrimRight(trimmed, "`"))
}

// parser stops at its first fault, and leaves at pointing to it.
type parser struct {
	text       string
	at         int
	reason     string
	tooLarge   bool
	lastString int // where the text of the latest string begins; 0 before any

	// What the open objects and lists have so far, so that each is allocated once.
	members []Member
	entries []any
}

func (p *parser) err() *SyntaxError {
	err := syntaxErrorAt(p.text, p.at, p.reason)
	err.TooLarge = p.tooLarge
	return err
}

func (p *parser) expected(what string) {
	if p.reason != "" {
		return
	}
	found := "the text ends"
	if r, size := utf8.DecodeRuneInString(p.text[p.at:]); size > 0 {
		found = "found " + strconv.QuoteRune(r)
	}
	p.reason = "expected " + what + ", but " + found + p.cause()
}

// cause names the habit from other writing that is behind a fault, if one is.
func (p *parser) cause() string {
	const curly = ": JSON takes straight double quotes, not curly quotes"
	rest := p.text[p.at:]
	switch next, _ := utf8.DecodeRuneInString(rest); {
	case strings.HasPrefix(rest, "//"), strings.HasPrefix(rest, "/*"), strings.HasPrefix(rest, "# "):
		return ": JSON takes no comments"
	case strings.ContainsRune("“”„‘’", next):
		return curly
	case next == '\'':
		return ": JSON takes double quotes, not single quotes"
	case p.lastString > 0 && strings.Count(p.text[p.lastString:p.at], "”") > strings.Count(p.text[p.lastString:p.at], "“"):
		return curly // It was meant to close the string, which ran on.
	}
	return ""
}

func (p *parser) skipSpace() {
	text, at := p.text, p.at
	for at < len(text) && (text[at] == ' ' || text[at] == '\n' || text[at] == '\r' || text[at] == '\t') {
		at++
	}
	p.at = at
}

func (p *parser) take(c byte) bool {
	if p.at < len(p.text) && p.text[p.at] == c {
		p.at++
		return true
	}
	return false
}

func (p *parser) takeToken(c byte) bool {
	p.skipSpace()
	return p.take(c)
}

func (p *parser) takeWord(word string) bool {
	found := strings.HasPrefix(p.text[p.at:], word)
	if found {
		p.at += len(word)
	}
	return found
}

func (p *parser) value(depth int) any {
	switch {
	case p.takeToken('"'):
		return p.stringBody()
	case p.take('{'):
		return p.objectBody(depth + 1)
	case p.take('['):
		return p.listBody(depth + 1)
	case p.takeWord("true"):
		return true
	case p.takeWord("false"):
		return false
	case p.takeWord("null"):
		return nil
	}
	return p.number()
}

const maxDepth = 32

func (p *parser) tooDeep(depth int) bool {
	if depth > maxDepth {
		p.reason, p.tooLarge = fmt.Sprintf("values nest more than %d deep", maxDepth), true
	}
	return p.tooLarge
}

// maxEntries is far above what any form or reply needs. It stops a reader before
// it has spent much on a list that the validator would refuse.
const maxEntries = 100_000

func (p *parser) tooLong(entries int) bool {
	if entries > maxEntries && p.reason == "" {
		p.reason, p.tooLarge = fmt.Sprintf("a list or an object has more than %d entries", maxEntries), true
	}
	return p.tooLarge
}

func (p *parser) objectBody(depth int) Object {
	if p.tooDeep(depth) || p.takeToken('}') {
		return Object{}
	}
	first := len(p.members)
	for p.reason == "" {
		if !p.takeToken('"') {
			p.expected("a key in double quotes")
			break
		}
		key := p.stringBody()
		if p.reason != "" || !p.takeToken(':') {
			p.expected("':'")
			break
		}
		value := p.value(depth)
		p.members = append(p.members, Member{key, value})
		if p.tooLong(len(p.members)-first) || !p.more('}') {
			break
		}
	}
	return pop(&p.members, first)
}

func (p *parser) listBody(depth int) []any {
	if p.tooDeep(depth) || p.takeToken(']') {
		return []any{}
	}
	first := len(p.entries)
	for {
		value := p.value(depth)
		p.entries = append(p.entries, value)
		if p.tooLong(len(p.entries)-first) || !p.more(']') {
			return pop(&p.entries, first)
		}
	}
}

// pop takes the entries from first on off a stack.
func pop[T any](stack *[]T, first int) []T {
	taken := append([]T{}, (*stack)[first:]...)
	*stack = (*stack)[:first]
	return taken
}

// more takes the comma or the closing bracket that must follow an entry.
func (p *parser) more(closing byte) bool {
	if p.reason != "" || p.takeToken(closing) {
		return false
	}
	comma := p.at
	if !p.take(',') {
		p.expected("',' or '" + string(closing) + "'")
	} else if p.takeToken(closing) {
		p.at, p.reason = comma, "JSON takes no trailing comma before '"+string(closing)+"'"
	}
	return p.reason == ""
}

func (p *parser) stringBody() string {
	start, escaped := p.at, false
	p.lastString = start
	text, at := p.text, p.at
	for at < len(text) && text[at] != '"' && text[at] != '\\' && text[at] >= ' ' {
		at++
	}
	p.at = at
	for p.at < len(p.text) {
		switch c := p.text[p.at]; {
		case c == '"':
			p.at++
			if !escaped {
				return p.text[start : p.at-1]
			}
			s, ok := unescape(p.text[start-1 : p.at])
			if !ok {
				p.at, p.reason = start-1, `this string has an unknown escape (a backslash is written \\)`
			}
			return s
		case c < ' ':
			p.expected(`a closing quote (a line break in a string is written \n)`)
			return ""
		case c == '\\' && p.at+1 < len(p.text):
			escaped = true
			p.at++
		}
		p.at++
	}
	p.expected("a closing quote")
	return ""
}

// unescape leaves \u, with its surrogates, to the standard library.
func unescape(quoted string) (string, bool) {
	const short, plain = `"\/nrtbf`, "\"\\/\n\r\t\b\f"
	var out strings.Builder
	out.Grow(len(quoted))
	for rest := quoted[1 : len(quoted)-1]; ; {
		before, after, found := strings.Cut(rest, `\`)
		out.WriteString(before)
		if !found {
			return out.String(), true
		}
		at := strings.IndexByte(short, after[0])
		if at < 0 {
			var s string
			err := json.Unmarshal([]byte(quoted), &s)
			return s, err == nil
		}
		out.WriteByte(plain[at])
		rest = after[1:]
	}
}

func (p *parser) number() any {
	start := p.at
	p.take('-')
	if !p.take('0') && !p.digits() {
		p.expected("a value")
		return nil
	}
	if p.take('.') && !p.digits() {
		p.expected("a digit")
	} else if p.take('e') || p.take('E') {
		_ = p.take('+') || p.take('-')
		if !p.digits() {
			p.expected("a digit")
		}
	}
	return json.Number(p.text[start:p.at])
}

func (p *parser) digits() bool {
	start := p.at
	for p.at < len(p.text) && '0' <= p.text[p.at] && p.text[p.at] <= '9' {
		p.at++
	}
	return p.at > start
}
