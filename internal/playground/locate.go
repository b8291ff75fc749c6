package playground

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// span is a range of the editor's text.
type span struct{ start, end int }

// problem is a fault of the definition, with its place in the text.
type problem struct {
	span         // in bytes
	sentence     string
	line, column int  // from 1, in code points
	selection    span // in UTF-16 units, as the editor counts
}

// locate returns the problems of a bad definition, in the order of the text.
func locate(text string, result validator.Result) []problem {
	problems := make([]problem, len(result.Errors))
	_, err := schema.ParseJSON(strings.TrimPrefix(text, byteOrderMark))
	syntax, unreadable := errors.AsType[*schema.SyntaxError](err)
	var root *node
	if !unreadable {
		root = readTree(text)
	}
	for i, e := range result.Errors {
		problems[i].sentence = result.Problems[i]
		if unreadable {
			problems[i].span = characterAt(text, syntax.Line, syntax.Column)
			problems[i].sentence = syntax.Reason
		} else {
			problems[i].span = root.find(e)
		}
	}
	slices.SortStableFunc(problems, func(a, b problem) int { return a.start - b.start })

	at, units, line, column := 0, 0, 1, 1
	for i := range problems {
		p := &problems[i]
		for _, r := range text[at:p.start] {
			units += utf16.RuneLen(r)
			column++
			if r == '\n' {
				line, column = line+1, 1
			}
		}
		at, p.line, p.column = p.start, line, column
		p.selection = span{units, units + len(utf16.Encode([]rune(text[p.start:p.end])))}
	}
	return problems
}

const byteOrderMark = "\ufeff"

// characterAt is empty at the end of a line.
func characterAt(text string, line, column int) span {
	rest := strings.TrimPrefix(text, byteOrderMark)
	for range line - 1 {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	size := 0
	for range column {
		rest = rest[size:]
		_, size = utf8.DecodeRuneInString(rest)
	}
	if strings.HasPrefix(rest, "\n") {
		size = 0
	}
	return span{len(text) - len(rest), len(text) - len(rest) + size}
}

// node is a JSON value's place. That of a list or an object is its opening bracket.
type node struct {
	name       string // its key, or its index
	key, value span   // an entry of a list has no key
	children   []*node
	nests      bool
}

// readTree takes text that schema.ParseJSON accepts, so perhaps in a fence.
func readTree(text string) *node {
	start := len(text) - len(strings.TrimLeftFunc(strings.TrimPrefix(text, byteOrderMark), unicode.IsSpace))
	if strings.HasPrefix(text[start:], "```") {
		start += strings.IndexByte(text[start:], '\n')
	}
	decoder := json.NewDecoder(strings.NewReader(text[start:]))
	decoder.UseNumber()
	end := start
	next := func() (json.Token, span) {
		token, _ := decoder.Token()
		before := end
		end = start + int(decoder.InputOffset())
		return token, span{end - len(strings.TrimLeft(text[before:end], ",: \t\r\n")), end}
	}
	var read func(n *node) *node
	read = func(n *node) *node {
		var opening json.Token
		opening, n.value = next()
		_, n.nests = opening.(json.Delim)
		if !n.nests {
			return n
		}
		for decoder.More() {
			child := &node{name: strconv.Itoa(len(n.children))}
			if opening == json.Delim('{') {
				var key json.Token
				key, child.key = next()
				child.name, _ = key.(string)
			}
			n.children = append(n.children, read(child))
		}
		next()
		return n
	}
	return read(&node{})
}

var pointerEscapes = strings.NewReplacer("~1", "/", "~0", "~")

// find follows a problem's path as far as the text has it: a missing key is
// marked at its object, and a fault inside JSON sent as a string at that string.
func (n *node) find(p validator.Problem) span {
	steps := strings.Split(p.Path, "/")[1:]
	atKey := p.Code == validator.CodeUnknownKey || p.Code == validator.CodeNotAllowed ||
		p.Code == validator.CodeRepeatedKey
	for i, step := range steps {
		child := n.child(pointerEscapes.Replace(step), p.Code == validator.CodeRepeatedKey && i == len(steps)-1)
		if child == nil {
			atKey = false
			break
		}
		n = child
	}
	// A key that names an option has the same path as its value, so only the message tells.
	atKey = atKey || strings.Contains(p.Message, schema.FormatJSON(n.name)+" is not")
	if n.key.end > 0 && (atKey || n.nests) {
		return n.key
	}
	return n.value
}

// child forgives a key's case and spaces, since a path has the tidied spelling.
func (n *node) child(name string, last bool) *node {
	var exact, forgiven *node
	for _, c := range n.children {
		if c.name == name && (exact == nil || last) {
			exact = c
		} else if forgiven == nil && strings.EqualFold(strings.TrimSpace(c.name), name) {
			forgiven = c
		}
	}
	if exact != nil {
		return exact
	}
	return forgiven
}
