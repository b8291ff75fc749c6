package session

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/media"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func init() {
	shapes[schema.ShapeFiles] = shape{
		holding: func(_ *schema.Question, answer any) Entry { return Entry{Files: objects(answer)} },
		answer:  files,
		hints: func(q *schema.Question, problems []validator.Problem) []string {
			if problems[0].Code == validator.CodeSyntax {
				return []string{words.In(q.Lang).Say("hint.file.unfinished")}
			}
			return firstHint(q, problems)
		},
		rules: fileRules,
	}
}

func files(_ *schema.Question, entry Entry) any {
	if entry.Unfinished {
		return schema.Unread{Text: entry.Text}
	}
	list := make([]any, len(entry.Files))
	for i, file := range entry.Files {
		list[i] = slices.DeleteFunc(slices.Clone(file), func(m schema.Member) bool { return m.Key == "thumbnail" })
	}
	return list
}

// fileRules leaves a place for the {name} in the hints about one file.
func fileRules(q *schema.Question) schema.Object {
	lang := words.In(q.Lang)
	rules := requiring(q, lang.Say("hint.file"))
	rules.Set("unfinished", lang.Say("hint.file.unfinished"))
	rules.Set("most", []any{q.MaxItems, lang.Say("hint.file.too_many", "n", strconv.Itoa(q.MaxItems))})
	rules.Set("bytes", []any{q.MaxBytes, lang.Say("hint.file.too_large", "size", lang.Size(int64(q.MaxBytes)))})
	if q.Accept != nil {
		types := strings.Join(q.Accept, ", ")
		rules.Set("types", []any{asList(q.Accept), lang.Say("hint.file.type", "types", types)})
		if byName, pictures := media.Extensions(q.Accept); byName != nil || pictures != nil {
			rules.Set("untyped", asList(byName))
			rules.Set("misnamed", []any{asList(pictures), lang.Say("hint.file.misnamed", "types", types)})
		}
	}
	return rules
}
