package playground

import (
	"encoding/json"
	"slices"

	"github.com/askform/askform/schema"
)

// elicitDialog fills in defaults, as the specification asks of a client.
func elicitDialog(payload schema.Object) *dialog {
	d := &dialog{message: text(payload.Get("message")), declines: true}
	requested := object(payload.Get("requestedSchema"))
	properties := object(requested.Get("properties"))
	for _, m := range properties {
		f := elicitField(object(m.Value))
		if !slices.Contains(list(requested.Get("required")), any(m.Key)) {
			f.title += " (optional)"
		}
		d.fields = append(d.fields, f)
	}
	d.reply = func(e entries) any {
		if e.first("action") == "decline" {
			return schema.Object{{Key: "action", Value: "decline"}}
		}
		content := schema.Object{}
		for i, m := range properties {
			picked, typed := e.of(i, d.fields[i])
			if value := elicitValue(object(m.Value), picked, typed); value != nil {
				content.Set(m.Key, value)
			}
		}
		return schema.Object{{Key: "action", Value: "accept"}, {Key: "content", Value: content}}
	}
	return d
}

func elicitField(property schema.Object) field {
	f := field{
		title:       text(property.Get("title")),
		description: text(property.Get("description")),
		many:        property.Get("type") == "array",
	}
	for _, entry := range slices.Concat(list(property.Get("oneOf")), list(object(property.Get("items")).Get("anyOf"))) {
		option := object(entry)
		f.choices = append(f.choices, choice{value: text(option.Get("const")), label: text(option.Get("title"))})
	}
	switch initial := property.Get("default").(type) {
	case string:
		f.initial = []string{initial}
	case json.Number:
		f.initial = []string{string(initial)}
	case []any:
		for _, value := range initial {
			f.initial = append(f.initial, text(value))
		}
	}
	return f
}

// elicitValue is nil for a field left empty, unless that cleared its default.
func elicitValue(property schema.Object, picked []any, typed string) any {
	kind := property.Get("type")
	switch {
	case len(picked) == 0 && typed == "" && !property.Has("default"):
		return nil
	case kind == "array":
		return picked
	case len(picked) > 0:
		return picked[0]
	}
	value, _ := schema.ParseJSON(typed)
	if number, ok := value.(json.Number); ok && kind != "string" {
		return number
	}
	return typed
}
