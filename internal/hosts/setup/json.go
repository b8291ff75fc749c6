package setup

import (
	"bytes"
	"cmp"
	"encoding/json"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tailscale/hujson"
)

// JSON edits JSON, and leaves as they are the bytes around each edit. A place in it
// is a JSON Pointer that needs no escapes; the whole file is "".
type JSON struct {
	*draft
	comments bool // whether the host reads comments and trailing commas
}

// parse takes a blank file for an empty object. So it does one that has failed.
func (f JSON) parse() *hujson.Value {
	empty := &hujson.Value{Value: &hujson.Object{}, AfterExtra: hujson.Extra(f.newline)}
	if f.err != nil || strings.TrimSpace(f.text) == "" {
		return empty
	}
	// A line comment needs its line break, which the last line may lack.
	root, err := hujson.Parse([]byte(f.text + "\n"))
	switch {
	case err != nil:
		f.fail("cannot parse it as JSON: %s", strings.TrimPrefix(err.Error(), "hujson: "))
	case !f.comments && !root.IsStandard():
		f.fail("cannot parse it as JSON: it has a comment or a trailing comma")
	case root.Value.Kind() != '{':
		f.fail("it is not a JSON object")
	default:
		root.AfterExtra = root.AfterExtra[:len(root.AfterExtra)-1]
		return &root
	}
	return empty
}

func split(place string) (parent, key string) {
	parent, key = path.Split(place)
	return strings.TrimSuffix(parent, "/"), key
}

// find gives nil for what is absent. A key on the way that is there twice is a failure,
// since readers differ on which one counts.
func (f JSON) find(root *hujson.Value, place string) *hujson.Value {
	if place == "" {
		return root
	}
	above, key := split(place)
	parent := f.find(root, above)
	if parent == nil {
		return nil
	}
	if _, err := strconv.Atoi(key); err == nil {
		return parent.Find("/" + key)
	}
	object, ok := parent.Value.(*hujson.Object)
	if !ok {
		f.fail("%s is not an object", above)
		return nil
	}
	var found *hujson.Value
	for i, member := range object.Members {
		if member.Name.Value.(hujson.Literal).String() != key {
			continue
		}
		if found != nil {
			f.fail("%s is there twice", place)
		}
		found = &object.Members[i].Value
	}
	return found
}

// Get gives the value as encoding/json decodes it, and whether it is there.
func (f JSON) Get(place string) (value any, found bool) {
	node := f.find(f.parse(), place)
	if node == nil {
		return nil, false
	}
	node.Minimize()
	if err := json.Unmarshal(node.Pack(), &value); err != nil {
		f.fail("%s: %w", place, err)
	}
	return value, true
}

func (f JSON) has(place string) bool {
	_, found := f.Get(place)
	return found
}

// list gives nil for one that is absent.
func (f JSON) list(place string) []any {
	value, found := f.Get(place)
	list, ok := value.([]any)
	if found && !ok {
		f.fail("%s is not a list", place)
	}
	return list
}

// set adds any objects that are missing on the way.
func (f JSON) set(place string, value any) {
	if old, found := f.Get(place); !found || compact(old) != compact(value) {
		f.note("set %s to %s", place, compact(value))
		f.put(place, value)
	}
}

// add puts a value at the end of a list, which need not exist.
func (f JSON) add(place string, value any) {
	f.note("add %s to %s", compact(value), place)
	if f.list(place) == nil {
		f.put(place, []any{value})
	} else {
		f.insert(place, "", value)
	}
}

func (f JSON) put(place string, value any) {
	root := f.parse()
	above, key := split(place)
	if node := f.find(root, place); node != nil {
		node.Value = hujson.Literal(compact(value))
		f.text = root.String()
		return
	}
	f.recordAdded(place)
	if f.find(root, above) == nil {
		f.put(above, map[string]any{key: value})
	} else {
		f.insert(above, key, value)
	}
}

// insert adds a last item to an object or a list, laid out like the one before it.
func (f JSON) insert(place, key string, value any) {
	root := f.parse()
	node := f.find(root, place)
	if f.err != nil {
		return
	}
	unit := "  "
	if top, _ := itemsOf(root); len(top) > 0 {
		unit = cmp.Or(f.indentAt(top[0].first.StartOffset), unit)
	}
	items, closing := itemsOf(node)
	if len(items) == 0 && len(*closing) > 0 && closing.IsStandard() && !f.added(place) {
		spelling := f.spelling(place) // Emptied again, it would have no space inside.
		f.recordChange(place, change{Was: spelling, Now: bare(spelling)})
	}
	outer := f.indentAt(node.StartOffset)
	comments, space := cutSpace(*closing)
	before, text := " ", compact(value)
	if len(items) == 0 || strings.Contains(f.text[node.StartOffset:items[len(items)-1].first.StartOffset], "\n") {
		indent := outer + unit
		if len(items) > 0 {
			indent = f.indentAt(items[len(items)-1].first.StartOffset)
		} else {
			space = f.newline + outer
		}
		before, text = f.newline+indent, strings.ReplaceAll(encode(value, indent, unit), "\n", f.newline)
	} else if comments != "" {
		before = f.newline + outer + unit
	}
	*closing = hujson.Extra(space)

	added := hujson.Value{BeforeExtra: hujson.Extra(comments + before), Value: hujson.Literal(text)}
	if len(items) > 0 && items[len(items)-1].value.AfterExtra != nil {
		added.AfterExtra = hujson.Extra{} // The trailing comma.
	}
	switch container := node.Value.(type) {
	case *hujson.Array:
		container.Elements = append(container.Elements, added)
	case *hujson.Object:
		name := hujson.Value{BeforeExtra: added.BeforeExtra, Value: hujson.String(key)}
		added.BeforeExtra = hujson.Extra(" ")
		container.Members = append(container.Members, hujson.ObjectMember{Name: name, Value: added})
	}
	f.text = root.String()
}

// remove also takes out the objects and lists that setup added, if it leaves them empty.
// Comments around the value stay.
func (f JSON) remove(place string) {
	if value, found := f.Get(place); found {
		if text, ok := value.(string); ok {
			f.note("remove %s (%q)", place, text)
		} else {
			f.note("remove %s", place)
		}
		f.cut(place)
	}
}

func (f JSON) cut(place string) {
	root := f.parse()
	above, _ := split(place)
	node, parent := f.find(root, place), f.find(root, above)
	if f.err != nil {
		return
	}
	items, closing := itemsOf(parent)
	at := slices.IndexFunc(items, func(i item) bool { return i.value == node })
	following := closing
	if at+1 < len(items) {
		following = &items[at+1].first.BeforeExtra
	} else if at > 0 {
		// The item before is now the last, and has a trailing comma only if this one had.
		if last := items[at-1].value; node.AfterExtra == nil {
			*closing, last.AfterExtra = slices.Concat(last.AfterExtra, *closing), nil
		} else if last.AfterExtra == nil {
			last.AfterExtra = hujson.Extra{}
		}
	}
	if comments, _ := cutSpace(slices.Concat(items[at].first.BeforeExtra, node.AfterExtra)); comments != "" {
		if !bytes.HasPrefix(*following, []byte(f.newline)) {
			comments += f.newline
		}
		*following = slices.Concat([]byte(comments), *following)
	}
	switch container := parent.Value.(type) {
	case *hujson.Array:
		container.Elements = slices.Delete(container.Elements, at, at+1)
	case *hujson.Object:
		container.Members = slices.Delete(container.Members, at, at+1)
	}
	emptied := len(items) == 1 && closing.IsStandard()
	if emptied {
		*closing = nil
	}
	f.text = root.String()
	// Within a list, setup adds whole items.
	if emptied && above != "" && (f.added(above) || withinList.MatchString(above)) {
		f.cut(above)
	}
}

var withinList = regexp.MustCompile(`/\d+(/|$)`)

// An item is a member of an object, where first is its name, or an element of a list.
type item struct{ first, value *hujson.Value }

// itemsOf also gives what stands before the closing bracket.
func itemsOf(node *hujson.Value) (items []item, closing *hujson.Extra) {
	switch container := node.Value.(type) {
	case *hujson.Array:
		for i := range container.Elements {
			items = append(items, item{&container.Elements[i], &container.Elements[i]})
		}
		closing = &container.AfterExtra
	case *hujson.Object:
		for i := range container.Members {
			items = append(items, item{&container.Members[i].Name, &container.Members[i].Value})
		}
		closing = &container.AfterExtra
	}
	return items, closing
}

func cutSpace(extra hujson.Extra) (comments, space string) {
	comments = strings.TrimRight(string(extra), " \t\r\n")
	return comments, string(extra[len(comments):])
}

func compact(value any) string {
	return encode(value, "", "")
}

func encode(value any, indent, unit string) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent(indent, unit)
	if err := encoder.Encode(value); err != nil {
		panic(err) // The values are this package's own, or were decoded from JSON.
	}
	return strings.TrimSuffix(text.String(), "\n")
}
