package playground

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/schema"
)

// askUserDialog shows every call of the tool at once, and then what is left for the chat.
func askUserDialog(payload schema.Object) *dialog {
	d := &dialog{}
	batches := list(payload.Get("batches"))
	for i, batch := range batches {
		for _, entry := range list(object(batch).Get("questions")) {
			q := object(entry)
			f := field{
				tag:      text(q.Get("header")),
				title:    text(q.Get("question")),
				many:     q.Get("multiSelect") == true,
				boxLabel: "Other",
			}
			if len(batches) > 1 {
				f.tag = "Call " + strconv.Itoa(i+1) + ": " + f.tag
			}
			for _, entry := range list(q.Get("options")) {
				o := object(entry)
				label := text(o.Get("label"))
				f.choices = append(f.choices, choice{label, label, text(o.Get("description"))})
			}
			d.fields = append(d.fields, f)
		}
	}
	questions := slices.Clone(d.fields)
	if rest := text(payload.Get("text")); rest != "" {
		d.fields = append(d.fields, field{
			tag: "In the chat", title: "The tool cannot hold this", description: rest, boxLabel: "Reply",
		})
	}
	d.reply = func(e entries) any {
		output := toolOutput(questions, e)
		if _, typed := e.of(len(questions), field{}); strings.TrimSpace(typed) != "" {
			return []any{output, typed}
		}
		return output
	}
	return d
}

// toolOutput puts words beside a single pick where the tool has its notes.
func toolOutput(questions []field, e entries) schema.Object {
	answers, annotations := schema.Object{}, schema.Object{}
	for i, f := range questions {
		picked, typed := e.of(i, f)
		switch {
		case strings.TrimSpace(typed) == "":
		case f.many || len(picked) == 0:
			picked = append(picked, typed)
		default:
			annotations.Set(f.title, schema.Object{{Key: "notes", Value: typed}})
		}
		if len(picked) > 0 && f.many {
			answers.Set(f.title, picked)
		} else if len(picked) > 0 {
			answers.Set(f.title, picked[0])
		}
	}
	output := schema.Object{{Key: "answers", Value: answers}}
	if len(annotations) > 0 {
		output.Set("annotations", annotations)
	}
	return output
}
