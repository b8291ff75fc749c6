package fromschema

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/surface/lenientjson"
	"github.com/askform/askform/schema"
)

// maxReferenceDepth bounds a chain of references, each inside the target of the last.
const maxReferenceDepth = 16

// Reader reads the schemas of one request. Their references together may stand
// for [schema.MaxBytes], so that a small request cannot make a huge form.
type Reader struct {
	root  schema.Object
	open  []string // the references being followed
	spent int      // a byte for each of a target's, and for each member passed on the way to it
	// optional counts the bytes of the nested schemas that need not be asked for.
	optional int
}

// follow flattens what a reference points to.
func (r *Reader) follow(value any) (*node, error) {
	ref, _ := value.(string)
	pointer, isLocal := strings.CutPrefix(ref, "#")
	switch {
	case !isLocal:
		return nil, fmt.Errorf(`"$ref" %s leads outside the schema, and is never followed`, lenientjson.Show(value))
	case slices.Contains(r.open, ref):
		return nil, fmt.Errorf(`"$ref" %s leads back to itself`, lenientjson.Show(ref))
	case len(r.open) == maxReferenceDepth:
		return nil, fmt.Errorf(`"$ref" %s lies more than %d references deep`, lenientjson.Show(ref), maxReferenceDepth)
	}
	target := r.find(pointer)
	if target == nil {
		return nil, fmt.Errorf(`"$ref" %s points to nothing`, lenientjson.Show(ref))
	}
	r.spent += len(schema.FormatJSON(target))
	if r.spent > schema.MaxBytes {
		const tooLarge = `with "$ref" %s, the references expand to more than %d MiB`
		return nil, fmt.Errorf(tooLarge, lenientjson.Show(ref), schema.MaxBytes>>20)
	}
	r.open = append(r.open, ref)
	defer func() { r.open = r.open[:len(r.open)-1] }()
	return r.flatten(target)
}

var unescapeStep = strings.NewReplacer("~1", "/", "~0", "~")

// find returns what a JSON Pointer in a URL's fragment names, or nil.
func (r *Reader) find(fragment string) any {
	pointer, err := url.PathUnescape(fragment)
	steps := strings.Split(pointer, "/")
	if err != nil || steps[0] != "" {
		return nil
	}
	var at any = r.root
	for _, step := range steps[1:] {
		switch inside := at.(type) {
		case schema.Object:
			r.spent += len(inside)
			at = inside.Get(unescapeStep.Replace(step))
		case []any:
			i, err := strconv.Atoi(step)
			if err != nil || i < 0 || i >= len(inside) {
				return nil
			}
			at = inside[i]
		default:
			return nil
		}
	}
	return at
}
