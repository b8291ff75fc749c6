package schema

import "testing"

func TestEveryShapeHasARow(t *testing.T) {
	for name, k := range kinds {
		if shapes[k.shape].answerSchema == nil {
			t.Errorf("the shape of %s has no row: add a shape_*.go file to this package", name)
		}
	}
}

func TestEveryKindSaysWhatItIsFor(t *testing.T) {
	for name, k := range kinds {
		if k.purpose == "" {
			t.Errorf("%s has no purpose", name)
		}
	}
}
