package plain

import (
	"testing"

	"github.com/askform/askform/internal/shapetest"
)

func TestEveryShapeHasARow(t *testing.T) {
	shapetest.Covers(t, shapes)
}
