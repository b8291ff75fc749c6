package schema_test

import (
	"fmt"

	"github.com/askform/askform/schema"
)

func ExampleReply_Postback() {
	reply := schema.Reply{
		Action:  schema.Accept,
		Title:   "Choose a job queue",
		Answers: schema.Object{{Key: "queue", Value: "A `jobs` table"}},
	}
	fmt.Println(reply.Postback())
	// Output:
	// Form answered.
	// ```json
	// {"__elicitation_response__":true,"title":"Choose a job queue","action":"accept","answers":{"queue":"A \u0060jobs\u0060 table"}}
	// ```
}
