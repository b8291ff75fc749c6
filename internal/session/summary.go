package session

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/measure"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// Summary words what an entry would send, or is "" for nothing.
func Summary(q *schema.Question, entry Entry) string {
	return strings.Join(describe(q, entry, false), "\n")
}

// Entered is [Summary] with the own words that were typed and not picked.
func Entered(q *schema.Question, entry Entry) string {
	return strings.Join(describe(q, entry, true), "\n")
}

// describe gives a line for each thing that an entry holds. With all, that includes own words that are not picked.
func describe(q *schema.Question, entry Entry, all bool) (lines []string) {
	lang := words.In(q.Lang)
	label := func(value string) string {
		if at := slices.IndexFunc(q.Options, func(o schema.Option) bool { return o.Value == value }); at >= 0 {
			return q.Options[at].Label
		}
		return value
	}
	for _, value := range entry.Picked {
		lines = append(lines, label(value))
	}
	if strings.TrimSpace(entry.Text) != "" && (all || entry.Own || len(q.Options) == 0) {
		lines = append(lines, measure.Shown(entry.Text, q.Unit))
	}
	for i := 0; entry.Kept && i < min(q.MaxItems, len(entry.Order)); i++ {
		lines = append(lines, strconv.Itoa(i+1)+". "+label(entry.Order[i]))
	}
	for i := 0; entry.Rows != nil && i < len(q.Items); i++ {
		if row := describe(q, entry.Rows[q.Items[i].Key], all); row != nil {
			lines = append(lines, q.Items[i].Label+" → "+strings.Join(row, "; "))
		}
	}
	for _, property := range q.Fields {
		if row := describe(property, entry.Rows[property.ID], all); row != nil && (all || entry.Text == "") {
			lines = append(lines, property.Text+" → "+strings.Join(row, "; "))
		}
	}
	for _, row := range entry.List {
		if !row.Removed && !IsBlank(row) {
			lines = append(lines, RowLine(q, row))
		}
	}
	for _, file := range entry.Files {
		lines = append(lines, FileLine(lang, file))
	}
	if entry.Path != "" || entry.Given {
		lines = append(lines, lang.Say("secret.hidden"))
	}
	if comments := CommentLines(q, entry.Comments); comments != "" {
		lines = append(lines, comments)
	}
	return lines
}

// RowLine gives the cells of one of a list's rows.
func RowLine(q *schema.Question, row Entry) string {
	texts := make([]string, len(q.Columns))
	for i, column := range q.Columns {
		texts[i] = Summary(column, row.Rows[column.ID])
	}
	return strings.TrimRight(strings.Join(texts, " | "), " |")
}

// FileLine gives a file's name and size.
func FileLine(lang *words.Language, file schema.Object) string {
	name, _ := file.Get("name").(string)
	size, _ := file.Get("size").(json.Number)
	bytes, _ := size.Int64()
	return name + " · " + lang.Size(bytes)
}
