package app_test

import (
	"fmt"
	"log"

	"github.com/askform/askform/app"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func ExampleView() {
	form, err := validator.Compile([]byte(`{"title": "Release", "form_id": "release", "fields": [{"id": "go", "type": "boolean", "text": "Ship it?"}]}`))
	if err != nil {
		log.Fatal(err)
	}
	_, postback := app.View(form, app.Draft{Answers: schema.Object{{Key: "go", Value: "yes"}}})
	fmt.Println(postback)
	// Output:
	// Form answered.
	// ```json
	// {"__elicitation_response__":true,"title":"Release","form_id":"release","action":"accept","answers":{"go":"Yes"}}
	// ```
}
