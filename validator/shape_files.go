package validator

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/media"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeFiles] = &shape{
		admit:    (*Form).admitPaths,
		spell:    spellFiles,
		breaches: (*question).checkFiles,
		ask:      func(q *question) string { return q.words().Say("hint.file") },
		unwrap:   unwrap[[]any],
		hint:     filesHint,
		missing: "an answer is required; where a form cannot send files, the person attaches them in the chat, " +
			"and then you can go on with the accepted answers",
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
	files, refused := f.takePaths(q, paths)
	if refused.code == "" {
		return files
	}
	reason := refused.hint
	if !q.words().IsEnglish() { // The agent is told in English.
		english := *q.Question
		english.Lang = ""
		_, again := f.takePaths(&question{Question: &english}, paths)
		reason = cmp.Or(again.hint, reason)
	}
	refused.rule, refused.typed = "no file was taken: "+printable(reason), string(typed)
	return refused
}

// takePaths gives the files, or else a refusal with its code and its hint.
func (f *Form) takePaths(q *question, paths []string) ([]any, refusal) {
	if len(paths) > q.MaxItems {
		return nil, refusal{code: CodeTooMany, hint: q.words().Say("hint.file.too_many", "n", strconv.Itoa(q.MaxItems))}
	}
	files := []any{}
	for _, path := range paths {
		file, err := schema.Object(nil), errors.New(q.words().Say("hint.file.no_paths"))
		if f.describe != nil {
			file, err = f.describe(q.Question, strings.TrimSpace(path))
		}
		if err != nil {
			return nil, refusal{code: CodeFile, hint: q.excerpt(err.Error(), longestQuote)}
		}
		files = append(files, file)
	}
	return files, refusal{}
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
				limit := q.words().Size(int64(q.MaxBytes))
				found[j].hint = q.words().Say("hint.file.too_large", "name", q.excerpt(name, longestQuote), "size", limit)
			}
		}
		if found == nil {
			found = q.checkType(name, mediaType)
		}
		faults = gather(faults, under(found, strconv.Itoa(i))...)
	}
	return faults
}

// checkType lets a file with no type go by its name, unless only its bytes could make it what that says.
func (q *question) checkType(name, mediaType string) []fault {
	endsIn := func(wanted string) bool { return wanted[0] == '.' && strings.HasSuffix(strings.ToLower(name), wanted) }
	if q.Accept == nil || slices.ContainsFunc(q.Accept, endsIn) || media.Fits(q.Accept, mediaType) {
		return nil
	}
	byName, pictures := media.Extensions(q.Accept)
	if mediaType == media.Unknown && slices.ContainsFunc(byName, endsIn) {
		return nil
	}
	types, shown := strings.Join(q.Accept, ", "), q.excerpt(name, longestQuote)
	hint := q.words().Say("hint.file.type", "name", shown, "types", types)
	if slices.ContainsFunc(slices.Concat(byName, pictures), endsIn) {
		hint = q.words().Say("hint.file.misnamed", "name", shown, "types", types)
	}
	rule := "is not of a type that the question accepts: " + printable(types)
	return []fault{{code: CodeFormat, got: name, rule: rule, hint: hint}}
}

func filesHint(f fault) string {
	switch f.code {
	case CodeTooMany:
		return f.q.words().Say("hint.file.too_many", "n", f.want)
	case CodeTooLarge:
		return ""
	}
	return f.q.words().Say("hint.file")
}
