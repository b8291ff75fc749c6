package render_test

import (
	"fmt"
	"log"

	"github.com/askform/askform/server/render"
	"github.com/askform/askform/validator"
)

func ExampleTo() {
	form, err := validator.Compile([]byte(`{"title": "Release", "fields": [{"id": "go", "type": "boolean", "text": "Ship it?"}]}`))
	if err != nil {
		log.Fatal(err)
	}
	for _, name := range []string{"widget", "askuser", "text"} {
		payload, mediaType, err := render.To(form, name, render.Options{})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%.9s… (%s)\n", payload, mediaType)
	}
	// Output:
	// <ask-form… (text/html; charset=utf-8)
	// {"batches… (application/json)
	// # Release… (text/plain; charset=utf-8)
}
