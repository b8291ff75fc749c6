package declarations

import (
	"slices"
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// web/test/release.ts gives the types to the compiler.
func TestAColumnIsOfTheKindsThatTheValidatorTakes(t *testing.T) {
	for _, kind := range schema.Kinds() {
		column := `{"id":"c","text":"C","type":"` + string(kind) + `"}`
		_, err := validator.Compile([]byte(`{"title":"T","fields":[{"id":"r","text":"R","type":"rows","fields":[` + column + `]}]}`))
		refused := err != nil && strings.Contains(err.Error(), "does not fit into a row")
		if refused == slices.Contains(columnKinds, kind) {
			t.Errorf("%s: %v", kind, err)
		}
	}
}
