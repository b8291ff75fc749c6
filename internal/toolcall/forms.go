package toolcall

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/askform/askform/internal/inbox/uploads"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// A compiled form takes some tens of times its text, so both are bounded.
const (
	cachedForms   = 256
	largestCached = 32 << 10
)

// Forms compiles the forms of calls, and remembers the latest.
type Forms struct {
	cache *lru.Cache[string, *validator.Form]
	// describe, if set, reads the paths that are typed for a file question.
	describe uploads.Describer
}

// NewForms returns an empty cache, safe for many goroutines.
func NewForms() *Forms {
	cache, _ := lru.New[string, *validator.Form](cachedForms) // Fails only for a size below 1.
	return &Forms{cache: cache}
}

// WithPaths returns the same forms, as from [validator.Form.WithPaths].
func (f *Forms) WithPaths(describe uploads.Describer) *Forms {
	return &Forms{f.cache, describe}
}

// Compile returns the argument "form". The error is as for [Forms.Open].
func (f *Forms) Compile(args Arguments) (*validator.Form, error) {
	if args["form"] == nil {
		return nil, &Fault{"form", validator.CodeRequired, "is required"}
	}
	key := string(args["form"])
	if form, ok := f.cache.Get(key); ok {
		return form, nil
	}
	form, err := validator.Compile(args.Document("form"))
	if err == nil && len(key) <= largestCached {
		f.cache.Add(key, form)
	}
	return form, err
}

func from(args Arguments) (surface.Name, error) {
	name, err := args.Choice("from", "auto", "json", "text", "askuser", "elicit", "acp")
	return surface.Name(name), err
}

// Open returns the argument "form" as it stands after any "answers". The error is
// a [*Fault] or a [*validator.Error], or that of ctx, whose end stops the reading.
func (f *Forms) Open(ctx context.Context, args Arguments) (*validator.Form, error) {
	form, err := f.Compile(args)
	if err == nil && f.describe != nil {
		form = form.WithPaths(f.describe)
	}
	if err != nil || args["answers"] == nil {
		return form, cmp.Or(ctx.Err(), err)
	}
	name, err := from(args)
	if err != nil {
		return nil, err
	}
	form, err = surface.After(form.WithContext(ctx), args.Document("answers"), name)
	err = cmp.Or(ctx.Err(), err)
	if err != nil {
		return nil, err
	}
	return form.WithContext(context.WithoutCancel(ctx)), nil
}

// Judge gives the verdict on "answers", or on "reply", or on the two merged, or
// with neither on the form alone. It also returns a function for the form as it
// then stands. The error is as for [Forms.Open].
func (f *Forms) Judge(ctx context.Context, args Arguments) (validator.Result, func() *validator.Form, error) {
	name, err := from(args)
	if err != nil {
		return validator.Result{}, nil, err
	}
	opening, reply := args, args.Document("reply")
	if reply == nil { // The answers are then the reply, and nobody has typed them.
		opening, reply = Arguments{"form": args["form"]}, args.Document("answers")
		if name == surface.Auto || name == surface.Text {
			name = surface.JSON
		}
	}
	form, err := f.Open(ctx, opening)
	if err != nil {
		return validator.Result{}, nil, err
	}
	form = form.WithContext(ctx)
	rest := func() *validator.Form {
		after, err := surface.After(form, reply, name)
		if err != nil {
			return form // An unreadable reply settles nothing.
		}
		return after
	}
	if !args.has("reply") && !args.has("answers") { // A null is silence, and must not read as success.
		return validator.Result{Success: true, Status: validator.Valid}, rest, nil
	}
	result, err := surface.Validate(form, reply, name)
	return result, rest, cmp.Or(ctx.Err(), err)
}

// JSON writes a value without encoding/json's escapes for HTML, which a model
// would have to undo.
func JSON(value any) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // Only askform's own types come here.
	}
	return bytes.TrimSpace(text.Bytes())
}
