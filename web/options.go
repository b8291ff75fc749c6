package web

import (
	"crypto/rand"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Options adjust a fragment or a page. The zero value is ready to use.
type Options struct {
	// Message stands above the questions.
	Message string
	// Assets is the URL of a folder that holds askform.js and its module, such as
	// that of [Site], [Assets] or the npm package. With it [Widget] gives a linked
	// fragment; without, an inline one. [Page] and [Element] ignore it.
	Assets string
	// InstanceID names this showing of the form, and keys its saved draft and
	// record: a letter, then up to 63 letters, digits, - or _. Leave it empty for
	// a new one, so that the form opens fresh.
	InstanceID string
}

// Compiled on first use, to keep that from the start of commands that render nothing.
var instancePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_-]{0,63}$`)
})

// apply returns the form to show, and the id of this showing.
func (o Options) apply(form *validator.Form) (shown *validator.Form, instance string, err error) {
	if o.InstanceID == "" {
		o.InstanceID = "f" + strings.ToLower(rand.Text()[:7])
	} else if !instancePattern().MatchString(o.InstanceID) {
		return nil, "", fmt.Errorf("instance id %q: use a letter, then up to 63 letters, digits, - or _", o.InstanceID)
	}
	shown, err = withMessage(form, o.Message)
	return shown, o.InstanceID, err
}

// withMessage returns what is open of a form, under the same id, with the message above its description.
func withMessage(form *validator.Form, message string) (*validator.Form, error) {
	if strings.TrimSpace(message) == "" {
		return form, nil
	}
	open := *form.After().Definition() // Its source has tidy keys, and names the id.
	open.Description = strings.TrimSpace(strings.ToValidUTF8(message, "\ufffd") + "\n\n" + open.Description)
	if len(open.Description) > schema.MaxBytes {
		return nil, fmt.Errorf("the message takes the form over %d MiB", schema.MaxBytes>>20)
	}
	open.Source = slices.Clone(open.Source)
	open.Source.Set("description", open.Description)
	return validator.Derive(open), nil
}
