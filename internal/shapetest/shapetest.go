// Package shapetest lets each layer test that its table has every shape.
package shapetest

import (
	"testing"

	"github.com/askform/askform/schema"
)

// Covers fails the test for each shape that table has no row for. The shapes are
// those of the examples, which between them have every kind.
func Covers[Row any](t *testing.T, table map[schema.Shape]Row) {
	t.Helper()
	seen := map[schema.Shape]bool{}
	for _, example := range schema.Examples() {
		var form schema.Object
		if err := form.UnmarshalJSON(example.JSON); err != nil {
			t.Fatal(err)
		}
		for _, field := range form.Get("fields").([]any) {
			q, _ := new(schema.Form).ReadQuestion(field.(schema.Object))
			if _, ok := table[q.Shape]; !ok && !seen[q.Shape] {
				t.Errorf("the shape of %s has no row: add a shape_*.go file to this package", q.Kind)
			}
			seen[q.Shape] = true
		}
	}
	if len(seen) < len(table) {
		t.Errorf("the examples have %d shapes, and the table %d: add an example", len(seen), len(table))
	}
}
