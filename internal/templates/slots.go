package templates

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/schema"
)

// template is a form with placeholders, each of which is declared and used.
type template struct {
	form    schema.Object
	slots   []string
	example schema.Object
}

var (
	slotPattern = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)
	placeholder = regexp.MustCompile(`\{[a-z][a-z0-9_]*\}`)
)

func parse(data []byte) (*template, error) {
	text, err := schema.DecodeText(data)
	if err != nil {
		return nil, err
	}
	value, err := schema.ParseJSON(text)
	if err != nil {
		return nil, err
	}
	whole, ok := value.(schema.Object)
	declared, isList := whole.Get("slots").([]any)
	if !ok || !isList && whole.Get("slots") != nil {
		return nil, errors.New(`it must be a form, with a list of names under "slots"`)
	}
	t := &template{}
	t.example, _ = whole.Get("example_slots").(schema.Object)
	t.form = slices.DeleteFunc(whole, func(m schema.Member) bool { return m.Key == "slots" || m.Key == "example_slots" })
	used := map[string]bool{}
	for _, entry := range declared {
		name, _ := entry.(string)
		if _, again := used[name]; again || !slotPattern.MatchString(name) {
			const rule = "a small letter, and then small letters, digits or _"
			return nil, fmt.Errorf("the slot %.60s needs a name of its own: %s", schema.FormatJSON(entry), rule)
		}
		t.slots, used[name] = append(t.slots, name), false
	}
	return t, t.checkUse(used)
}

func (t *template) checkUse(used map[string]bool) error {
	var problems problems
	rewrite(t.form, "", func(key, text string) string {
		for _, found := range placeholder.FindAllString(text, -1) {
			name := strings.Trim(found, "{}")
			if _, declared := used[name]; !declared {
				problems.add(`%.60s is not declared under "slots"`, found)
			} else if structureKeys()[key] {
				problems.add("%s stands for %q, which is not text", found, key)
			}
			used[name] = true
		}
		return text
	})
	for _, name := range t.slots {
		if !used[name] {
			problems.add("the slot %q is declared, and never used", name)
		}
	}
	return problems.err()
}

// structureKeys take a list, an object, a number or a truth value. The validator would read one from
// a string, and then a slot's value would not have stayed text.
var structureKeys = sync.OnceValue(func() map[string]bool {
	keys := map[string]bool{}
	for _, definition := range schema.FormSchema().Get("definitions").(schema.Object) {
		properties, _ := definition.Value.(schema.Object).Get("properties").(schema.Object)
		for _, m := range properties {
			if kind := m.Value.(schema.Object).Get("type"); kind != nil && kind != "string" {
				keys[m.Key] = true
			}
		}
	}
	return keys
})

// fill replaces in one pass, so a value that looks like a placeholder stays as it is.
func (t *template) fill(values schema.Object) ([]byte, error) {
	var problems problems
	texts := map[string]string{}
	for _, m := range values {
		text, isText := m.Value.(string)
		switch _, again := texts[m.Key]; {
		case !slices.Contains(t.slots, m.Key):
			problems.add("it has no slot %.60q; its slots are [%s]", m.Key, strings.Join(t.slots, ", "))
		case again:
			problems.add("the slot %q is given more than once", m.Key)
		case !isText:
			problems.add("the slot %q takes a string, and not %.60s", m.Key, schema.FormatJSON(m.Value))
		}
		texts[m.Key] = text
	}
	for _, name := range t.slots {
		if _, given := texts[name]; !given {
			problems.add("the slot %q needs a value", name)
		}
	}
	size := 0
	replace := func(text string) string {
		return placeholder.ReplaceAllStringFunc(text, func(found string) string {
			value := texts[strings.Trim(found, "{}")]
			size += len(value)
			if size > schema.MaxBytes {
				return ""
			}
			return value
		})
	}
	form := rewrite(t.form, "", func(key, text string) string {
		if key == markdownKey {
			return content.Fill(text, placeholder.FindAllStringIndex(text, -1), replace)
		}
		return replace(text)
	})
	if size > schema.MaxBytes {
		problems.add("the values take the form past %d MiB", schema.MaxBytes>>20)
	}
	return []byte(schema.FormatJSON(form)), problems.err()
}

// rewrite copies a value with each string changed. key is that of a string in an object, and else "".
// For any Markdown it is markdownKey.
func rewrite(value any, key string, change func(key, text string) string) any {
	switch value := value.(type) {
	case string:
		return change(key, value)
	case []any:
		list := make([]any, len(value))
		for i, entry := range value {
			list[i] = rewrite(entry, "", change)
		}
		return list
	case schema.Object:
		object := make(schema.Object, len(value))
		for i, m := range value {
			inner := strings.ToLower(strings.TrimSpace(m.Key)) // as the validator reads it
			if key == markdownKey && inner == "text" && isWrittenMarkdown(value, m.Value) {
				inner = markdownKey
			}
			object[i] = schema.Member{Key: m.Key, Value: rewrite(m.Value, inner, change)}
		}
		return object
	}
	return value
}

const markdownKey = "content"

// isWrittenMarkdown is asked of a content's {"name", "text"}. A slot that is all of the text is the file itself.
func isWrittenMarkdown(named schema.Object, text any) bool {
	name, _ := named.Get("name").(string)
	written, _ := text.(string)
	extension := strings.ToLower(path.Ext(name))
	return (extension == ".md" || extension == ".markdown") && placeholder.FindString(written) != written
}

// problems keeps the first few.
type problems []string

func (p *problems) add(format string, args ...any) {
	const most = 10
	if problem := fmt.Sprintf(format, args...); len(*p) < most && !slices.Contains(*p, problem) {
		*p = append(*p, problem)
	}
}

func (p problems) err() error {
	if p == nil {
		return nil
	}
	return errors.New(strings.Join(p, "; "))
}
