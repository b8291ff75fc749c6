package validator_test

import (
	"fmt"
	"log"

	"github.com/askform/askform/validator"
)

func ExampleForm_Validate() {
	form, err := validator.Compile([]byte(`{"title": "Job queue", "fields": [
		{"id": "queue", "type": "decision", "text": "Which queue?", "options": ["Redis", "Postgres"]}]}`))
	if err != nil {
		log.Fatal(err)
	}

	result := form.Validate([]byte(`{"queue": "postgres"}`))
	fmt.Println(result.Status, result.Responses.Get("queue"))

	result = form.Validate([]byte(`{"queue": "Postgress"}`))
	fmt.Println(result.Status, result.Problems[0])
	// Output:
	// answered Postgres
	// invalid 'queue': "Postgress" is not an option; did you mean "Postgres"?
}

func ExampleCompile() {
	_, err := validator.Compile([]byte(`{"title": "Release", "fields": [
		{"id": "tag", "type": "text_input", "text": "Which tag?", "max_lenght": 20}]}`))
	fmt.Println(err)
	// Output: invalid form: 'tag': unknown key "max_lenght"; did you mean "max_length"?
}
