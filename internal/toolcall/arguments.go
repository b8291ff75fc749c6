// Package toolcall reads the arguments that the MCP tools and the HTTP routes share,
// and does what they have in common.
package toolcall

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Arguments are the members of a request, each as it was written, so that the
// validator sees the same text as it would in a file. A null is nil.
type Arguments map[string]json.RawMessage

// Fault is a call that cannot be read, as opposed to a bad form or reply.
type Fault struct {
	Argument string
	Code     validator.Code
	Message  string
}

func (f *Fault) Error() string {
	if f.Argument == "" {
		return f.Message
	}
	return schema.FormatJSON(f.Argument) + " " + f.Message
}

// Verdict words any error as a result.
func Verdict(err error) validator.Result {
	if bad, ok := errors.AsType[*validator.Error](err); ok {
		return bad.Result
	}
	problem := validator.Problem{Code: validator.CodeSyntax, Message: err.Error()}
	if fault, ok := errors.AsType[*Fault](err); ok {
		problem.Field, problem.Code = fault.Argument, fault.Code
	}
	return validator.Result{
		Status:   validator.Invalid,
		Problems: []string{problem.Message},
		Errors:   []validator.Problem{problem},
	}
}

// Read takes a JSON object with only the known keys. The error is a [*Fault].
func Read(data []byte, known ...string) (Arguments, error) {
	args := Arguments{}
	d := json.NewDecoder(bytes.NewReader(data))
	opening, _ := d.Token()
	if opening != json.Delim('{') {
		return nil, unreadable(data)
	}
	for d.More() {
		token, err := d.Token()
		key, _ := token.(string)
		var value json.RawMessage
		if err == nil {
			err = d.Decode(&value)
		}
		switch {
		case err != nil:
			return nil, unreadable(data)
		case !slices.Contains(known, key):
			message := "is not an argument; the arguments are " + strings.Join(known, ", ")
			return nil, &Fault{key, validator.CodeUnknownKey, message}
		case args.has(key):
			return nil, &Fault{key, validator.CodeRepeatedKey, "is given more than once"}
		case string(value) == "null":
			value = nil
		}
		args[key] = value
	}
	_, err := d.Token()
	if err != nil || len(bytes.TrimSpace(data[d.InputOffset():])) > 0 {
		return nil, unreadable(data)
	}
	return args, nil
}

func (a Arguments) has(key string) bool {
	_, ok := a[key]
	return ok
}

func unreadable(data []byte) error {
	if _, err := schema.ParseJSON(string(data)); err != nil {
		return &Fault{Code: validator.CodeSyntax, Message: err.Error()}
	}
	return &Fault{Code: validator.CodeWrongType, Message: "expected a JSON object of arguments"}
}

// Text returns an argument that must be a string, or "" if it is absent.
func (a Arguments) Text(key string) (string, error) {
	if a[key] != nil && a[key][0] != '"' {
		return "", &Fault{key, validator.CodeWrongType, "must be a string"}
	}
	return string(a.Document(key)), nil
}

// Choice returns an argument that must be one of some words, by default the first.
func (a Arguments) Choice(key string, words ...string) (string, error) {
	word, err := a.Text(key)
	word = strings.ToLower(strings.TrimSpace(word))
	switch {
	case err != nil:
		return "", err
	case word == "":
		return words[0], nil
	case !slices.Contains(words, word):
		message := fmt.Sprintf("must be one of %s, not %.40q", strings.Join(words, ", "), word)
		return "", &Fault{key, validator.CodeNotAnOption, message}
	}
	return word, nil
}

// Document returns what a string holds, or else the argument's own JSON: models
// often send a form as a string. It is nil if the argument is absent.
func (a Arguments) Document(key string) []byte {
	raw := a[key]
	if raw == nil || raw[0] != '"' {
		return raw
	}
	value, err := schema.ParseJSON(string(raw))
	if err != nil {
		return raw
	}
	return append([]byte{}, value.(string)...)
}
