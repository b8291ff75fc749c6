package surface_test

import (
	"fmt"
	"log"

	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

func Example() {
	form, err := validator.Compile([]byte(`{"title": "Job queue", "fields": [
		{"id": "queue", "type": "decision", "text": "Which queue?", "options": ["Redis", "Postgres"], "recommended": "Postgres"}]}`))
	if err != nil {
		log.Fatal(err)
	}
	text, _ := surface.Render(form, surface.Text, surface.Options{})
	fmt.Println(text)

	result, _ := surface.Validate(form, []byte("2"), surface.Text)
	fmt.Println(result.Status, result.Responses.Get("queue"))
	// Output:
	// # Job queue
	//
	// ## Which queue?
	//
	// - ( ) 1. Postgres (Recommended)
	// - ( ) 2. Redis
	//
	// Reply with an option's number. `y` takes my recommendation. A line that begins `note:` adds a comment. `decline` declines.
	// answered Redis
}

func ExampleImport() {
	request, err := surface.Import([]byte(`{"message": "Release", "requestedSchema": {"type": "object",
		"properties": {"notify": {"type": "boolean", "title": "Tell the team?"}}, "required": ["notify"]}}`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(request.Reply(request.Form().Validate([]byte(`{"notify": "Yes"}`))))
	// Output: {"action":"accept","content":{"notify":true}} <nil>
}
