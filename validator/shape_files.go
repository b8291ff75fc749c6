package validator

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeFiles] = &shape{
		admit:    (*Form).admitPaths,
		spell:    spellFiles,
		breaches: (*question).checkFiles,
		ask:      func(*question) string { return words.Say("hint.file") },
		unwrap:   unwrap[[]any],
		hint:     filesHint,
		missing:  "an answer is required; where a form cannot send files, the person attaches them in the chat, and then you can go on with the accepted answers",
	}
}

// WithPaths returns the form for a person who is on this machine, and may answer a file
// question by typing a path. describe gives that file as an entry of the answer. Its error
// is a sentence for the person.
//
// It is called only for a [schema.Paths]. A path in JSON is never opened, nor checked.
func (f *Form) WithPaths(describe func(q *schema.Question, path string) (schema.Object, error)) *Form {
	bound := *f
	bound.describe = describe
	return &bound
}

func (f *Form) admitPaths(q *question, answer any) any {
	typed, ok := answer.(schema.Paths)
	if !ok {
		return answer
	}
	paths := slices.DeleteFunc(strings.Split(string(typed), "\n"), func(line string) bool { return isEmpty(line) })
	refuse := func(code Code, hint string) any {
		return refusal{code: code, rule: "no file was taken: " + printable(hint), hint: hint, typed: string(typed)}
	}
	if len(paths) > q.MaxItems {
		return refuse(CodeTooMany, words.Say("hint.file.too_many", "n", strconv.Itoa(q.MaxItems)))
	}
	files := []any{}
	for _, path := range paths {
		file, err := schema.Object(nil), errors.New(words.Say("hint.file.no_paths"))
		if f.describe != nil {
			file, err = f.describe(q.Question, strings.TrimSpace(path))
		}
		if err != nil {
			return refuse(CodeFile, excerpt(err.Error(), longestQuote))
		}
		files = append(files, file)
	}
	return files
}

// spellFiles takes a lone file too, and puts the keys in their order.
func spellFiles(_ *question, answer any) (any, []fault) {
	if file, ok := answer.(schema.Object); ok {
		answer = []any{file}
	}
	files, ok := answer.([]any)
	if !ok {
		return answer, nil
	}
	files = slices.Clone(files)
	for i, entry := range files {
		if file, ok := entry.(schema.Object); ok {
			files[i] = inKeyOrder(file, "name", "size", "media_type", "sha256", "path")
		}
	}
	return files, nil
}

func (q *question) checkFiles(value any) []fault {
	faults := q.checkWhole(value)
	files, _ := value.([]any)
	for i, entry := range files {
		file, _ := entry.(schema.Object)
		name, _ := file.Get("name").(string)
		mediaType, _ := file.Get("media_type").(string)
		found := check(entry, q.rules.pick())
		for j, f := range found {
			if f.code == CodeAboveMaximum {
				found[j].hint = words.Say("hint.file.too_large", "name", excerpt(name, longestQuote), "size", words.Size(int64(q.MaxBytes)))
			}
		}
		if found == nil && !accepts(q.Accept, name, mediaType) {
			types := strings.Join(q.Accept, ", ")
			found = []fault{{
				code: CodeFormat, got: name, rule: "is not of a type that the question accepts: " + printable(types),
				hint: words.Say("hint.file.type", "name", excerpt(name, longestQuote), "types", types),
			}}
		}
		faults = gather(faults, under(found, strconv.Itoa(i))...)
	}
	return faults
}

func accepts(types []string, name, mediaType string) bool {
	name, mediaType = strings.ToLower(name), strings.ToLower(mediaType)
	return types == nil || slices.ContainsFunc(types, func(wanted string) bool {
		family, isFamily := strings.CutSuffix(wanted, "*")
		return wanted[0] == '.' && strings.HasSuffix(name, wanted) || wanted == mediaType || isFamily && strings.HasPrefix(mediaType, family)
	})
}

func filesHint(f fault) string {
	switch {
	case f.code == CodeTooMany:
		return words.Say("hint.file.too_many", "n", f.want)
	case f.code == CodeTooLarge:
		return ""
	}
	return words.Say("hint.file")
}
