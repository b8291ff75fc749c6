package validator

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/schema"
)

// eachContent visits whatever has a "content" in a tidied definition, with its path.
func eachContent(def schema.Object, visit func(holder schema.Object, path []string)) {
	var walk func(holder schema.Object, path []string)
	walk = func(holder schema.Object, path []string) {
		if holder.Has("content") {
			visit(holder, join(path, "content"))
		}
		if previous, ok := holder.Get("previous").(schema.Object); ok && previous.Has("content") {
			visit(previous, join(join(path, "previous"), "content"))
		}
		for _, m := range holder {
			list, _ := m.Value.([]any)
			for i, entry := range list {
				// Questions lie two steps down, and their options and items four.
				inner, ok := entry.(schema.Object)
				if ok && len(path) < 4 && m.Key != "default" && m.Key != "suggested" {
					walk(inner, append(path, m.Key, strconv.Itoa(i)))
				}
			}
		}
	}
	walk(def, make([]string, 0, 4))
}

// fileOf returns the path that a holder's content is still to be read from, or "".
func fileOf(holder schema.Object) string {
	source, _ := holder.Get("content").(schema.Object)
	path, _ := source.Get("file").(string)
	if len(source) != 1 {
		return ""
	}
	return path
}

const (
	namesFile = "names a file, which only the askform command and its MCP server on stdio read: " +
		`send the text itself, as Markdown or as {"name": …, "text": …}`
	asksGit = "asks git for a diff, which only the askform command and its MCP server on stdio do: " +
		`send the diff itself, as {"name": "changes.diff", "text": …}`
)

// checkContent holds each content to one of its spellings, and all of it to the limits.
// size is the form's expansion before any content is drawn.
func checkContent(def schema.Object, size int64) (faults []fault) {
	used := contentUsed{size: size}
	eachContent(def, func(holder schema.Object, path []string) {
		report := func(code Code, rule string) {
			faults = append(faults, fault{code: code, path: path, rule: rule})
		}
		source, isObject := holder.Get("content").(schema.Object)
		_, isText := holder.Get("content").(string)
		c := schema.ReadContent(holder)
		switch {
		case anyTooLarge(faults), !isObject && !isText:
		case fileOf(holder) != "":
			report(CodeFile, namesFile)
		case gitOf(holder) != nil:
			report(CodeFile, asksGit)
		case isObject && (source.Has("file") || source.Has("git") || !source.Has("name") || !source.Has("text")):
			report(CodeConflict, `must be Markdown, {"file": PATH}, {"git": {}}, or {"name": …, "text": …}`)
		case strings.TrimSpace(c.Text) == "":
			if isObject || holder.Get("type") == "review" {
				report(CodeBlank, "has nothing to show")
			}
		default:
			passed := used.add(c)
			if passed != "" {
				report(CodeTooLarge, passed)
			}
		}
	})
	return faults
}

// contentUsed is what a form's content has come to so far.
type contentUsed struct {
	lines, parts, bytes int
	size                int64
}

// add words the limit that c takes the form past, or gives "".
func (u *contentUsed) add(c schema.Content) string {
	u.lines += content.CountLines(c.Text)
	if u.lines > content.MaxLines {
		return fmt.Sprintf("takes the form's content to %d lines, and the most is %d", u.lines, content.MaxLines)
	}
	document := content.Read(c)
	u.parts += document.Parts
	u.bytes += document.Bytes
	if u.parts > content.MaxParts || u.bytes > content.MaxBytes {
		const past = "takes the form's content past %d parts or %d MiB when it is drawn"
		return fmt.Sprintf(past, content.MaxParts, content.MaxBytes>>20)
	}
	u.size += drawing(document, c.Text)
	if u.size > maxExpansion {
		return expansionLimit.rule
	}
	return ""
}
