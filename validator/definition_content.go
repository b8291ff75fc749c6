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
		for _, m := range holder {
			list, _ := m.Value.([]any)
			for i, entry := range list {
				// Questions lie two steps down, and their options and items four.
				if inner, ok := entry.(schema.Object); ok && len(path) < 4 && m.Key != "default" && m.Key != "suggested" {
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

// checkContent holds each content to one of its three spellings, and all of it to the limits.
// size is the form's expansion before any content is drawn.
func checkContent(def schema.Object, size int64) (faults []fault) {
	lines, parts, bytes := 0, 0, 0
	eachContent(def, func(holder schema.Object, path []string) {
		report := func(code Code, rule string) {
			faults = append(faults, fault{code: code, path: path, rule: rule})
		}
		source, isObject := holder.Get("content").(schema.Object)
		c := schema.ReadContent(holder)
		switch _, isText := holder.Get("content").(string); {
		case anyTooLarge(faults), !isObject && !isText:
		case fileOf(holder) != "":
			faults = append(faults, fault{code: CodeFile, path: path, rule: "names a file, which only the askform command and its MCP server on stdio read: " +
				`send the text itself, as Markdown or as {"name": …, "text": …}`})
		case isObject && (source.Has("file") || !source.Has("name") || !source.Has("text")):
			report(CodeConflict, `must be Markdown, {"file": PATH}, or {"name": …, "text": …}`)
		case strings.TrimSpace(c.Text) == "":
			if isObject || holder.Get("type") == "review" {
				report(CodeBlank, "has nothing to show")
			}
		default:
			if lines += content.CountLines(c.Text); lines > content.MaxLines {
				report(CodeTooLarge, fmt.Sprintf("takes the form's content to %d lines, and the most is %d", lines, content.MaxLines))
				return
			}
			document := content.Read(c)
			if parts, bytes = parts+document.Parts, bytes+document.Bytes; parts > content.MaxParts || bytes > content.MaxBytes {
				report(CodeTooLarge, fmt.Sprintf("takes the form's content past %d parts or %d MiB when it is drawn", content.MaxParts, content.MaxBytes>>20))
			} else if size += drawing(document, c.Text); size > maxExpansion {
				report(CodeTooLarge, expansionLimit.rule)
			}
		}
	})
	return faults
}
